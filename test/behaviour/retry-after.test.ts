import { retryAfter, sequence } from 'keelson/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freezeClock } from '../support/clock.ts';
import { DEFAULTS, forEachClient } from '../support/rig.ts';

const NOW = Date.parse('2031-03-05T08:00:00Z');
const FIRST_BACKOFF_MS = 100;

const FIVE_SECONDS: Record<string, Record<string, string>> = {
  seconds: { 'retry-after': '5' },
  'seconds with a fraction': { 'retry-after': '5.0' },
  'a date': { 'retry-after': 'Wed, 05 Mar 2031 08:00:05 GMT' },
  'an RFC 850 date': { 'retry-after': 'Wednesday, 05-Mar-31 08:00:05 GMT' },
  'an asctime date, which names no zone': { 'retry-after': 'Wed Mar  5 08:00:05 2031' },
  'a date from a clock that is behind': {
    date: 'Wed, 05 Mar 2031 07:00:00 GMT',
    'retry-after': 'Wed, 05 Mar 2031 07:00:05 GMT',
  },
  'a date from a clock that is ahead': {
    date: 'Wed, 05 Mar 2031 09:00:00 GMT',
    'retry-after': 'Wed, 05 Mar 2031 09:00:05 GMT',
  },
  'retry-after-ms': { 'retry-after-ms': '5000' },
  'retry-after-ms beside rounded seconds': { 'retry-after-ms': '5000', 'retry-after': '20' },
  'RateLimit-Reset': { 'ratelimit-reset': '5' },
  'X-RateLimit-Reset in seconds': { 'x-ratelimit-reset': '5' },
  'X-RateLimit-Reset as Unix time': { 'x-ratelimit-reset': String(NOW / 1000 + 5) },
  'X-RateLimit-Reset as Unix milliseconds': { 'x-ratelimit-reset': String(NOW + 5000) },
  'X-Rate-Limit-Reset': { 'x-rate-limit-reset': String(NOW / 1000 + 5) },
  'Retry-After beside a later reset': { 'retry-after': '5', 'x-ratelimit-reset': '20' },
};

forEachClient((setUp) => {
  test.each(Object.entries(FIVE_SECONDS))('waits as long as told by %s', async (_form, headers) => {
    const clock = freezeClock();
    vi.setSystemTime(NOW);
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { server, call, events } = await setUp(sequence({ status: 429, headers }, 200), {}, DEFAULTS);
    const pending = call();
    await events.seen('retry');
    await clock.advance(4999);
    expect(server.attempts).toHaveLength(1);
    // Some jitter on top keeps a crowd from returning together.
    await clock.advance(1500);
    expect(events.of('retry')[0]?.delayMs).toBeLessThan(6500);
    expect((await pending).end).toBe(200);
  });

  test.each(['0', 'soon', '-5', '', '1e3', '5 seconds', 'Wed, 05 Mar 1997 08:00:05 GMT'])(
    'Retry-After "%s" waits no longer than the backoff',
    async (value) => {
      const { call, events } = await setUp(
        sequence({ status: 503, headers: { 'retry-after': value } }, 200),
        {},
        DEFAULTS,
      );
      const clock = freezeClock();
      const pending = call();
      expect((await events.seen('retry')).delayMs).toBeLessThanOrEqual(FIRST_BACKOFF_MS);
      await clock.advance(FIRST_BACKOFF_MS);
      expect((await pending).end).toBe(200);
    },
  );

  test.each([31, 9_999_999_999])(
    'a wait of %i s, beyond the deadline, returns that answer at once',
    async (seconds) => {
      const clock = freezeClock();
      const { call, events } = await setUp({
        status: 429,
        headers: { 'retry-after': `${seconds}` },
        body: 'slow down',
      });
      expect(await call()).toMatchObject({
        end: 429,
        text: 'slow down',
        info: { attempts: 1, retryAfterMs: seconds * 1000 },
      });
      expect(events.of('retry-suppressed')).toMatchObject([{ cause: 'deadline' }]);
      expect(clock.timers).toBe(0);
    },
  );

  test('with no deadline, a wait too long for a timer does not fire at once', async () => {
    const clock = freezeClock();
    const { server, call } = await setUp(retryAfter(9_999_999_999), { timeout: false });
    const caller = new AbortController();
    const pending = call({ signal: caller.signal });
    await server.received(1);
    await clock.advance(60_000);
    caller.abort();
    await pending;
    expect(server.attempts).toHaveLength(1);
  });

  test('a 503 is waited out too, beyond maxDelay', async () => {
    const clock = freezeClock();
    const { server, call } = await setUp(sequence(retryAfter(8, { status: 503, as: 'date' }), 200), {}, DEFAULTS);
    expect((await clock.runUntil(call(), 1000)).end).toBe(200);
    expect(server.attempts[1]?.atMs).toBeGreaterThanOrEqual(8000);
  });

  test('a reset header on a 500 with quota left is no advice to wait', async () => {
    freezeClock();
    const headers = { 'x-ratelimit-remaining': '4999', 'x-ratelimit-reset': '3600' };
    const { call } = await setUp(sequence({ status: 500, headers }, 200));
    expect((await call()).end).toBe(200);
  });

  test('Retry-After makes no final status retryable, and no write', async () => {
    freezeClock();
    const { server, call } = await setUp(retryAfter(0, { status: 400 }));
    expect((await call()).end).toBe(400);
    server.play(retryAfter(0));
    expect((await call({ method: 'POST' })).end).toBe(429);
    expect(server.attempts).toHaveLength(2);
  });
});
