import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { machineTime } from './judge.ts';
import type { MemberProcess } from './member-process.ts';
import { HAS_REDIS } from './redis-server.ts';
import { eventually, FleetRig, TEST_TIMEOUT_MS } from './rig.ts';

/** As documented for the default timeout: a lease, and the beat at which its end is noticed. */
const LEASE_MS = 5000;
const RECOVERY_MS = 5500;
/** For a busy machine to run four processes. */
const SCHEDULING_MS = 1500;

describe.skipIf(!HAS_REDIS)('four processes', { timeout: TEST_TIMEOUT_MS }, () => {
  const rig = new FleetRig();

  it.each([1, 3, 10, 70])('fill a concurrency of %i, never pass it, and all get their turn', async (concurrency) => {
    await rig.join(rig.config({ api: { bulkhead: { concurrency } } }));
    // One takes everything before the others come.
    const [first, ...others] = rig.members;
    const url = rig.url('api', concurrency > 10 ? 250 : 25);
    await rig.load(url, concurrency + 5, [first]);
    await eventually(() => expect(rig.judge.peak('api')).toBe(concurrency));
    await rig.load(url, concurrency + 5, others);
    await rig.allServed('api', 12 + concurrency);
    expect(rig.judge.peak('api')).toBe(concurrency);
    await rig.allReport({ failures: [] });
  });

  it.each([2, 40])('fill a rolling rate of %i, never pass it, and all get their turn', async (calls) => {
    await rig.join(rig.config({ api: { rateLimit: { calls, per: 400 } } }));
    const [first, ...others] = rig.members;
    await rig.load(rig.url('api'), 10, [first]);
    await rig.allServed('api', calls, [first]);
    await rig.load(rig.url('api'), 10, others);
    await rig.allServed('api', calls);
    await eventually(() => expect(rig.judge.mostWithin('api', 400)).toBe(calls));
    await rig.allReport({ failures: [] });
  });

  it('keep the slots of calls that outlast a lease, and get back those of a killed process in time', async () => {
    const config = rig.config({ api: { bulkhead: { concurrency: 4 } }, rated: { rateLimit: { calls: 6, per: '7s' } } });
    await rig.join(config);
    const [victim, ...others] = rig.members;
    await rig.load(rig.url('api', 'held'), 4, [victim]);
    await eventually(() => expect(rig.judge.open('api')).toBe(4));
    await rig.load(rig.url('api', 'held'), 2, others);
    await sleep(RECOVERY_MS + 500);
    expect(rig.judge.visits('api')).toHaveLength(4);

    await Promise.all(Array.from({ length: 6 }, () => victim.ask('call', rig.url('rated'))));
    await victim.kill();
    const killedAt = machineTime();
    await rig.load(rig.url('rated'), 2, others);
    const lastArrival = (path: string): number => rig.judge.visits(path).at(-1)?.arrivedAt ?? Infinity;

    await eventually(() => expect(rig.judge.visits('api')).toHaveLength(8));
    expect(lastArrival('api') - killedAt).toBeLessThan(RECOVERY_MS + SCHEDULING_MS);
    expect(rig.judge.peak('api')).toBe(4);

    // Its tokens were spent, and stay so for their window, which is longer than a lease.
    await eventually(() => expect(rig.judge.visits('rated')).toHaveLength(12));
    expect(lastArrival('rated') - killedAt).toBeLessThan(RECOVERY_MS + 7000 + SCHEDULING_MS);
    expect(rig.judge.mostWithin('rated', 7000)).toBe(6);
  });

  it('do not let a process that was paused use the slots that it has lost', async () => {
    await rig.join(rig.config({ api: { bulkhead: { concurrency: 4 } } }));
    const [sleeper, ...others] = rig.members;
    await rig.load(rig.url('api', 'held'), 8, [sleeper]);
    await eventually(() => expect(rig.judge.open('api')).toBe(4));
    sleeper.signal('SIGSTOP');
    rig.judge.answerHeld();
    const pausedAt = machineTime();
    await rig.load(rig.url('api', 100), 4, others);
    await rig.allServed('api', 2, others);
    await sleep(Math.max(0, pausedAt + LEASE_MS - machineTime()));
    sleeper.signal('SIGCONT');
    await rig.allServed('api', 1, [sleeper]);
    expect(rig.judge.peak('api')).toBe(4);
  });

  it('take a lower limit from the first new process of a deploy, and a higher one once the last old has gone', async () => {
    const configOf = (limit: number) =>
      rig.config({ api: { bulkhead: { concurrency: limit } }, rated: { rateLimit: { calls: limit, per: 300 } } });
    const deploy = async (limit: number, members: readonly MemberProcess[]): Promise<void> => {
      await Promise.all(members.map((member) => member.ask('leave')));
      await rig.join(configOf(limit), members);
      await rig.load(rig.url('api', 60), 16, members);
      await rig.load(rig.url('rated'), 4, members);
    };
    const reach = (limit: number, since: number) =>
      eventually(() =>
        expect([rig.judge.peak('api', since), rig.judge.mostWithin('rated', 300, since)]).toEqual([limit, limit]),
      );
    const [a, b, c, d] = rig.members;
    await deploy(12, rig.members);
    await reach(12, 0);

    await deploy(4, [a]);
    await rig.allReport({ limits: [{ limit: 4 }, { limit: 4 }] });
    await eventually(async () => {
      const reports = await Promise.all(rig.members.map((member) => member.ask('report')));
      const leased = (index: number): number =>
        reports.reduce((sum, { limits }) => sum + (limits[index]?.leased ?? 0), 0);
      expect(Math.max(leased(0), leased(1))).toBeLessThanOrEqual(4);
    });
    const loweredAt = machineTime();
    await rig.allServed('api', 3);
    await Promise.all([b, c, d].map((member) => member.ask('update', configOf(4))));
    await deploy(16, [a, b, c]);
    await rig.allServed('api', 3);
    await reach(4, loweredAt);

    await d.ask('update', configOf(16));
    await reach(16, loweredAt);
  });
});
