import { describe, expect, it } from 'vitest';
import { HAS_REDIS } from './redis-server.ts';
import { eventually, FleetRig, TEST_TIMEOUT_MS } from './rig.ts';

describe.skipIf(!HAS_REDIS)('breakers in a fleet of four', { timeout: TEST_TIMEOUT_MS }, () => {
  const rig = new FleetRig();
  const config = () => rig.config({ api: {}, other: {} });
  const allGet = (result: string, dependency = 'api', members = [...rig.members]) =>
    eventually(async () => {
      for (const member of members) expect(await member.ask('call', rig.url(dependency))).toBe(result);
    });

  it('are forced open everywhere, in a process that starts later too, until any process releases them', async () => {
    const [a, b, c, late] = rig.members;
    await rig.join(config(), [a, b, c]);
    await a.ask('forceOpen', 'api', { reason: 'maintenance' });
    expect(await a.ask('call', rig.url('api'))).toBe('circuit-open');
    await rig.allReport({ dependencies: { api: { override: { reason: 'maintenance' } } } }, [b, c]);
    await late.ask('join', config(), { name: rig.name });
    expect(await late.ask('call', rig.url('api'))).toBe('circuit-open');
    await allGet('circuit-open');
    await allGet('ok', 'other');
    expect(rig.judge.visits('api')).toEqual([]);

    await late.ask('release', 'api');
    await allGet('ok');
  });

  it('end a timed order everywhere', async () => {
    await rig.join(config());
    await rig.members[0].ask('forceOpen', 'api', { for: '2s' });
    await rig.allReport({ dependencies: { api: { override: { expiresInMs: expect.any(Number) } } } });
    await allGet('ok');
  });

  it('keep their orders through an empty restart, and bring those of the meantime to a process that was away', async () => {
    const [a, b, away, late] = rig.members;
    await rig.join(config(), [a, b, away]);
    await a.ask('forceOpen', 'api', {});
    await a.ask('forceOpen', 'other', {});
    await allGet('circuit-open', 'other', [a, b, away]);
    away.signal('SIGSTOP');
    await rig.redis.stop();
    await expect(a.ask('release', 'other')).rejects.toThrow(/did not confirm the order for other/);
    await rig.redis.start();
    await rig.allReport({ events: ['shared', 'local', 'shared'] }, [a, b]);
    await b.ask('release', 'other');
    await b.ask('forceOpen', 'api', { reason: 'still down' });

    away.signal('SIGCONT');
    await rig.allReport({ dependencies: { api: { override: { reason: 'still down' } } } }, [away]);
    await rig.join(config(), [late]);
    await allGet('ok', 'other');
    await allGet('circuit-open');
  });

  it('keep their statistics to themselves', async () => {
    const [sick, ...others] = rig.members;
    await rig.join(config(), others);
    await rig.join(
      rig.config({ api: { timeout: { attempt: 1 }, breaker: { consecutiveFailures: 2, openFor: '1m' } } }),
      [sick],
    );
    await eventually(async () => expect(await sick.ask('call', rig.url('api', 'held'))).toBe('circuit-open'));
    for (const member of others) expect(await member.ask('call', rig.url('api'))).toBe('ok');
  });
});
