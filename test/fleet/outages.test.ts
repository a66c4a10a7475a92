import { describe, expect, it } from 'vitest';
import { machineTime } from './judge.ts';
import type { MemberProcess } from './member-process.ts';
import { HAS_REDIS } from './redis-server.ts';
import { eventually, FleetRig, TEST_TIMEOUT_MS } from './rig.ts';

describe.skipIf(!HAS_REDIS)('four processes without Redis', { timeout: TEST_TIMEOUT_MS }, () => {
  const rig = new FleetRig();

  it.each(['stop', 'hang'] as const)('fall back to their shares when it is made to %s, and rejoin', async (fault) => {
    await rig.join(
      rig.config({ api: { bulkhead: { concurrency: 10 } }, rated: { rateLimit: { calls: 20, per: 500 } } }),
    );
    await rig.allReport({ members: 4 });
    const load = async (members: readonly MemberProcess[], callMs: number): Promise<void> => {
      await rig.load(rig.url('api', callMs), 12, members);
      await rig.load(rig.url('rated'), 4, members);
    };
    // The hardest start: one holds everything, and the others want their share at once.
    const [first, ...others] = rig.members;
    await load([first], 300);
    await eventually(() => expect([rig.judge.peak('api'), rig.judge.mostWithin('rated', 500)]).toEqual([10, 20]));
    await rig.redis[fault]();
    await load(others, 60);

    await rig.allReport({ state: 'local' });
    await Promise.all([rig.allServed('api', 5), rig.allServed('rated', 5)]);
    const reports = await Promise.all(rig.members.map((member) => member.ask('report')));
    expect(reports.map(({ limits }) => limits[0]?.localShare).sort()).toEqual([2, 2, 3, 3]);
    expect(reports.map(({ limits }) => limits[1]?.localShare)).toEqual([5, 5, 5, 5]);
    const sharesFrom = machineTime();
    await eventually(() => expect(rig.judge.peak('api', sharesFrom)).toBe(10));

    await rig.redis.start();
    await rig.allReport({ state: 'shared', failures: [] });
    for (const member of rig.members)
      expect((await member.ask('report')).events.slice(-2)).toEqual(['local', 'shared']);
    await Promise.all([rig.allServed('api', 12), rig.allServed('rated', 10)]);
    await rig.allReport({ failures: [] });
    // Sharing again: what the others give up goes to the one that is left.
    await Promise.all(others.map((member) => member.ask('leave')));
    const aloneFrom = machineTime();
    await eventually(() => expect(rig.judge.peak('api', aloneFrom)).toBe(10));
    expect(rig.judge.peak('api')).toBe(10);
    expect(rig.judge.mostWithin('rated', 500)).toBe(20);
  });

  it('tell a Redis that restarted empty of the slots and tokens in use, before anyone takes more', async () => {
    await rig.join(
      rig.config({ api: { bulkhead: { concurrency: 8 } }, rated: { rateLimit: { calls: 8, per: '1m' } } }),
    );
    await rig.allReport({ members: 4 });
    const [first, ...others] = rig.members;
    const held = Promise.all(Array.from({ length: 8 }, () => first.ask('call', rig.url('api', 'held'))));
    await rig.load(rig.url('rated'), 1, [first]);
    await rig.allReport({ limits: [{ inUse: 8 }, { inUse: 8 }] }, [first]);
    await eventually(() => expect(rig.judge.visits('rated')).toHaveLength(8));
    await rig.load(rig.url('api', 20), 4, others);
    await rig.load(rig.url('rated'), 4, others);

    // The one that holds everything comes back last.
    first.signal('SIGSTOP');
    await rig.redis.stop();
    await rig.redis.start();
    await rig.allReport({ events: ['shared', 'local', 'shared'] }, others);
    first.signal('SIGCONT');
    await rig.allReport({ events: ['shared', 'local', 'shared'], limits: [{ leased: 8 }, { leased: 8 }] }, [first]);
    expect(rig.judge.visits('api')).toHaveLength(8);

    rig.judge.answerHeld();
    expect(await held).toEqual(Array(8).fill('ok'));
    await rig.allServed('api', 5, others);
    expect(rig.judge.peak('api')).toBe(8);
    expect(rig.judge.visits('rated')).toHaveLength(8);
  });

  it('keep to the shares of a stated size when they start while it is down', async () => {
    await rig.redis.stop();
    const config = rig.config({ api: { bulkhead: { concurrency: 8 } } });
    await Promise.all(rig.members.map((member) => member.ask('join', config, { name: rig.name, size: 4 })));
    await rig.load(rig.url('api', 60), 8);
    await rig.allServed('api', 6);
    await rig.allReport({ events: ['local'], members: 0, limits: [{ localShare: 2 }] });
    await rig.redis.start();
    await rig.allReport({ events: ['local', 'shared'] });
    await rig.allServed('api', 20);
    expect(rig.judge.peak('api')).toBe(8);
  });
});
