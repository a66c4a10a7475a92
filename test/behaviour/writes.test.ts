import { closeConnection, hang, networkError, payments, type Script, sequence, staleKeepAlive } from 'keelson/testing';
import { expect, test } from 'vitest';
import { breathe, freezeClock } from '../support/clock.ts';
import { DEFAULTS, forEachClient, sentHeader, serve } from '../support/rig.ts';

const ORDER = { method: 'POST', body: '{"amount":500}' };
const KEYED = { ...ORDER, headers: { 'Idempotency-Key': 'order-1' } };
const GENERATE = { idempotency: { key: 'generate' } } as const;

forEachClient((setUp) => {
  test.each<[string, Script, unknown]>([
    ['a reset', networkError(), 'network'],
    ['a close', closeConnection(), 'network'],
    ['a hang', hang(), 'timeout'],
    ['a 502', 502, 502],
  ])('a POST with no key that is processed and meets %s is sent once', async (_fault, lostAs, end) => {
    const clock = freezeClock();
    const provider = payments({ lostAs });
    const { server, call } = await setUp(provider, {}, DEFAULTS);
    expect(await clock.runUntil(call(ORDER), 5000)).toMatchObject({ end, info: { attempts: 1, delivery: 'unknown' } });
    expect([server.attempts.length, provider.charges.length]).toEqual([1, 1]);
  });

  test.each([303, 307])(
    'a POST that is processed and redirected by %i to a dead port is not called unsent',
    async (status) => {
      const dead = await serve(200);
      const { server, call } = await setUp({ status, headers: { location: dead.url } });
      await dead.stop();
      expect(await call(ORDER)).toMatchObject({ end: 'network', info: { delivery: 'unknown' } });
      expect(server.attempts).toHaveLength(1);
    },
  );

  test.each(['POST', 'PATCH', 'post'])('no setting or predicate repeats a %s with no key', async (method) => {
    const { server, call, events } = await setUp(503, {
      retry: { methods: ['POST', 'PATCH'], when: () => true },
      hedge: { after: 1, budget: 1 },
    });
    expect((await call({ ...ORDER, method })).end).toBe(503);
    expect(sentHeader(server, 'idempotency-key')).toEqual([null]);
    expect(events.of('retry-suppressed')).toMatchObject([{ cause: 'not-idempotent' }]);
  });

  test.each(['undefined', 'null'])(
    'the key %s, which a missing value gives, is refused before sending',
    async (key) => {
      const { server, call } = await setUp(200);
      const { native, info } = await call({ ...ORDER, headers: { 'Idempotency-Key': key } });
      expect([String(native), info?.delivery, server.attempts]).toEqual([
        expect.stringContaining('is missing'),
        'not-sent',
        [],
      ]);
    },
  );

  test('an empty key is no key', async () => {
    const { server, call } = await setUp(503);
    await call({ ...ORDER, headers: { 'Idempotency-Key': '' } });
    expect(server.attempts).toHaveLength(1);
  });

  test('when a kept-alive connection closes as it is reused, a GET recovers and a POST is not sent again', async () => {
    const { server, call } = await setUp(staleKeepAlive());
    await call();
    await breathe();
    expect(await call()).toMatchObject({ end: 200, info: { attempts: 2 } });
    await breathe();
    expect(await call(ORDER)).toMatchObject({ end: 'network', info: { delivery: 'unknown' } });
    expect(server.attempts.filter(({ method }) => method === 'POST')).toMatchObject([{ reusedConnection: true }]);
  });

  test.each([{}, GENERATE])("the caller's own key covers every attempt, under %o", async (dependency) => {
    const provider = payments({ loseResponses: 2 });
    const { server, call } = await setUp(provider, dependency);
    expect(await call(KEYED)).toMatchObject({
      end: 201,
      info: { attempts: 3, idempotencyKey: 'order-1', delivery: 'answered' },
    });
    expect(sentHeader(server, 'idempotency-key')).toEqual(['order-1', 'order-1', 'order-1']);
    expect(provider.charges).toHaveLength(1);
  });

  test('a generated key covers one call, and only writes get one', async () => {
    const provider = payments();
    const { server, call } = await setUp(provider, GENERATE);
    const init = { ...ORDER, headers: { 'content-type': 'application/json' } };
    const [first, second] = [(await call(init)).info?.idempotencyKey, (await call(init)).info?.idempotencyKey];
    expect(provider.charges.map(({ idempotencyKey }) => idempotencyKey)).toEqual([first, second]);
    await call();
    expect(sentHeader(server, 'idempotency-key')).toEqual([first, first, second, null]);
    expect(first).toMatch(/^[\w-]{20,}$/);
    expect(init.headers).toEqual({ 'content-type': 'application/json' });
  });

  test('only the configured header carries a key', async () => {
    const { server, call } = await setUp(503, { idempotency: { header: 'X-Request-Key' } });
    expect((await call(KEYED)).info?.attempts).toBe(1);
    await call({ ...ORDER, resilience: GENERATE });
    expect(new Set(sentHeader(server, 'x-request-key').slice(1))).toEqual(new Set([expect.any(String)]));
    expect(server.attempts).toHaveLength(5);
  });

  test('beforeAttempt cannot make a retry go out under another key, or none', async () => {
    const provider = payments();
    const { call } = await setUp(provider, {
      beforeAttempt: ({ attempt, headers }) => attempt > 1 && headers.delete('idempotency-key'),
    });
    await call(KEYED);
    expect(provider.charges).toHaveLength(1);
  });

  test('a required key that is missing rejects before sending, and no fallback hides it', async () => {
    const { server, call, events } = await setUp(201, { idempotency: { key: 'required' } });
    const { native } = await call({ ...ORDER, resilience: { fallback: { response: {} } } });
    expect(String(native)).toMatch(/Idempotency-Key/i);
    expect([server.attempts, events.of('retry')]).toEqual([[], []]);
    expect([(await call(KEYED)).end, (await call()).end]).toEqual([201, 201]);
  });

  test('a keyed POST that timed out asks again through 409s until the first has finished', async () => {
    const clock = freezeClock();
    const provider = payments({ loseResponses: 0, processingMs: 3000 });
    const { server, call } = await setUp(provider, {
      timeout: { attempt: '1s' },
      retry: { attempts: 20, baseDelay: 500, maxDelay: 1000 },
    });
    expect(await clock.runUntil(call(KEYED), 250)).toMatchObject({ end: 201, text: '{"id":"ch_1"}' });
    expect(server.attempts[1]?.status).toBe(409);
    expect(new Set(sentHeader(server, 'idempotency-key'))).toEqual(new Set(['order-1']));
    expect(provider.charges).toHaveLength(1);
  });

  test.each<[string, Script[], unknown]>([
    ['a 422 after a lost attempt is final', [networkError(), 422, 201], { end: 422, info: { attempts: 2 } }],
    ['a 409 on the first attempt is final', [409, 201], { end: 409, info: { attempts: 1, delivery: 'answered' } }],
    ['a 409 after a 429 is final', [429, 409, 201], { end: 409, info: { attempts: 2, delivery: 'answered' } }],
    [
      '409s to the end leave delivery unknown',
      [networkError(), 409],
      { end: 409, info: { attempts: 4, delivery: 'unknown' } },
    ],
    [
      '429s after a lost attempt leave delivery unknown',
      [networkError(), 429],
      { end: 429, info: { delivery: 'unknown' } },
    ],
    ['a 5xx leaves delivery unknown', [500], { end: 500, info: { delivery: 'unknown' } }],
  ])('with a key, %s', async (_case, steps, outcome) => {
    const { call } = await setUp(sequence(...steps));
    expect(await call(KEYED)).toMatchObject(outcome as object);
  });

  test('delivery is unknown when the breaker opens between two attempts, and not-sent for the next write', async () => {
    const { server, call } = await setUp(networkError(), { breaker: { consecutiveFailures: 1, openFor: '1m' } });
    expect(await call(KEYED)).toMatchObject({ end: 'network', info: { attempts: 1, delivery: 'unknown' } });
    expect((await call(KEYED)).info).toMatchObject({ attempts: 0, reason: 'circuit-open', delivery: 'not-sent' });
    expect(server.attempts).toHaveLength(1);
  });
});
