import { AsyncLocalStorage } from 'node:async_hooks';
import { createResilience } from 'keelson';
import { hang } from 'keelson/testing';
import { expect, it } from 'vitest';
import { freezeClock, until } from '../support/clock.ts';
import { bulkheadOf, forEachClient } from '../support/rig.ts';

forEachClient((setUp) => {
  it('reports a waiting call that is turned away in its own async context', async () => {
    const { call, server, resilience } = await setUp(hang(), { bulkhead: { concurrency: 1, queue: 1 } });
    const user = new AsyncLocalStorage<string>();
    const seen: unknown[] = [];
    resilience.on('refused', ({ priority }) => seen.push([priority, user.getStore()]));
    void call();
    await server.received(1);
    const low = user.run('ann', call, { resilience: { priority: 'low' } });
    await until(() => bulkheadOf(resilience)?.queued === 1);
    const high = user.run('bob', call, { resilience: { priority: 'high' } });
    await low;
    user.run('operator', () => resilience.dispose());
    await high;
    expect(seen).toEqual([
      ['low', 'ann'],
      ['high', 'bob'],
    ]);
  });

  it('refuses at once, with the true wait, a call whose rate limit outlasts `maxWait`', async () => {
    const { call } = await setUp(200, { rateLimit: { calls: 1, per: '10s' }, bulkhead: { maxWait: '1s' } });
    freezeClock();
    await call();
    expect((await call()).info).toMatchObject({ reason: 'rate-limited', retryAfterMs: 10_000 });
  });

  it('does not count a call that is shed from the line into its own advice', async () => {
    const { call, resilience } = await setUp(200, { rateLimit: { calls: 1, per: '10s' }, bulkhead: { queue: 1 } });
    const clock = freezeClock();
    await call();
    const low = call({ resilience: { priority: 'low' } });
    await until(() => resilience.snapshot().dependencies.api?.rateLimit?.queued === 1);
    const high = call({ resilience: { priority: 'high' } });
    // One window until the other call goes, and one more for its token.
    expect((await low).info).toMatchObject({ reason: 'shed', retryAfterMs: 20_000 });
    await clock.runUntil(high, 10_000);
  });
});

it.each([{ duration: '1s' }, '1s', 1000])('does not take %j for a forceOpen with no end', (options) => {
  const resilience = createResilience({ dependencies: { api: { baseUrl: 'https://api.example' } } });
  expect(() => resilience.forceOpen('api', options as never)).toThrow('{ for, reason }');
  expect(resilience.pressure('api').ready).toBe(true);
});
