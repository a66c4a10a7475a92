import { retryAfter, sequence } from 'keelson/testing';
import { expect, test, vi } from 'vitest';
import { freezeClock, isPending } from '../support/clock.ts';
import { endsOf, forEachClient, times } from '../support/rig.ts';

const MINUTE_MS = 60_000;

forEachClient((setUp) => {
  test('no rolling minute holds more than 60, with bursts on both sides of a minute', async () => {
    const clock = freezeClock();
    const { server, call } = await setUp(200, { rateLimit: { calls: 60, per: '1m' }, timeout: false });
    await call();
    await clock.advance(59_000);
    await Promise.all(times(59, () => call()));
    await clock.advance(2000);
    const late = times(60, () => call());
    await Promise.race(late);
    await clock.advance(57_999);
    expect(server.attempts).toHaveLength(61);
    await clock.advance(2);
    expect(await endsOf(late)).toEqual(times(60, () => 200));

    const sentAt = server.attempts.map(({ atMs }) => atMs);
    expect(Math.min(...sentAt.slice(60).map((atMs, index) => atMs - (sentAt[index] as number)))).toBeGreaterThanOrEqual(
      MINUTE_MS,
    );
    expect(clock.timers).toBe(0);
  });

  test('a tenant that is throttled holds back only the calls below its own path', async () => {
    freezeClock();
    const { call } = await setUp(({ path }) => (path.startsWith('/tenants/13/') ? retryAfter(60) : 200), {
      rateLimit: { adaptive: true },
      retry: false,
    });
    for (let count = 0; count < 3; count++) await call({ path: `/tenants/13/items/${count}` });
    expect((await call({ path: '/tenants/13/items/9' })).info?.reason).toBe('rate-limited');
    expect((await call({ path: '/tenants/14/items/9' })).end).toBe(200);
  });

  test('a quota that four tenants have met holds back the others too', async () => {
    freezeClock();
    const { call } = await setUp(retryAfter(60), { rateLimit: { adaptive: true }, retry: false });
    for (let tenant = 1; tenant <= 4; tenant++) await call({ path: `/tenants/${tenant}/items` });
    expect((await call({ path: '/tenants/5/items' })).info).toMatchObject({ reason: 'rate-limited', attempts: 0 });
  });

  test('a retry takes a token too', async () => {
    const clock = freezeClock();
    const { server, call } = await setUp(sequence(503, 200), { rateLimit: { calls: 1, per: '2s' } });
    const pending = call();
    await server.received(1);
    expect((await clock.runUntil(pending, 500)).end).toBe(200);
    expect(server.attempts[1]?.atMs).toBeGreaterThanOrEqual(2000);
  });

  test('a call that cannot get a token before its deadline is refused at once', async () => {
    freezeClock();
    const { call } = await setUp(200, { rateLimit: { calls: 1, per: '1m' } });
    await call();
    const refused = call();
    expect(await isPending(refused)).toBe(false);
    expect(await refused).toMatchObject({
      end: 'network',
      info: { reason: 'rate-limited', delivery: 'not-sent', retryAfterMs: MINUTE_MS },
    });
    expect((await call({ resilience: { rateLimit: false } })).end).toBe(200);
  });

  test.each([1, -1])('a wall clock that jumps by %i day causes no burst and no stall', async (days) => {
    const clock = freezeClock();
    const { server, call, callInTurn } = await setUp(200, {
      rateLimit: { calls: 2, per: '5s' },
      bulkhead: { concurrency: 1 },
    });
    await callInTurn(2);
    vi.setSystemTime(Date.now() + days * 86_400_000);
    const waiting = times(2, () => call());
    await clock.advance(4999);
    expect(server.attempts).toHaveLength(2);
    await clock.advance(2);
    expect(await endsOf(waiting)).toEqual([200, 200]);
  });
});
