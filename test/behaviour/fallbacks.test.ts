import type { CallOptions, FallbackContext } from 'keelson';
import { gate, hang, networkError, type Script, sequence, stalledBody } from 'keelson/testing';
import { describe, expect, test } from 'vitest';
import { freezeClock, until } from '../support/clock.ts';
import { bulkheadOf, type Dependency, forEachClient, IDLE } from '../support/rig.ts';

const DEFAULT = { response: { headers: { 'x-source': 'config' }, body: { items: [] } } };
const ORDER = { method: 'POST', body: 'order' };

forEachClient((setUp) => {
  test.each<[Script, string]>([
    [503, 'http'],
    [429, 'http'],
    [408, 'http'],
    [501, 'http'],
    [networkError(), 'network'],
    [hang(), 'timeout'],
  ])('a default response answers %o, and is marked three ways', async (script, reason) => {
    const clock = freezeClock();
    const { call, events } = await setUp(script, { fallback: DEFAULT });
    const { end, text, headers, info } = await clock.runUntil(call(), 5000);
    expect([end, text, headers?.get('x-source')]).toEqual([200, '{"items":[]}', 'config']);
    expect(headers?.get('content-type')).toMatch(/^application\/json/);
    expect(headers?.get('keelson-fallback')).toBe('response');
    expect(info).toMatchObject({ fallback: 'response', reason });
    expect(events.of('fallback')).toMatchObject([{ kind: 'response', reason }]);
  });

  test("a handler that hangs does not outlast its caller's deadline", async () => {
    const clock = freezeClock();
    const { call } = await setUp(503, { retry: false, fallback: { handler: () => new Promise(() => {}) } });
    const pending = call({ resilience: { deadline: performance.now() + 300 } as CallOptions });
    expect([(await clock.runUntil(pending, 100)).end, clock.elapsedMs]).toEqual([503, 300]);
  });

  test('a fallback comes after the retries, answers refusals too, and does not hide failures from the breaker', async () => {
    const { call } = await setUp(503, { fallback: DEFAULT, breaker: { consecutiveFailures: 4, openFor: '1m' } });
    expect((await call()).info).toMatchObject({ fallback: 'response', attempts: 4 });
    expect(await call()).toMatchObject({ text: '{"items":[]}', info: { reason: 'circuit-open', attempts: 0 } });
  });

  test("a default's status is judged by the client like a real one", async () => {
    const { call } = await setUp(networkError(), { fallback: { response: { status: 503, body: 'closed today' } } });
    expect(await call()).toMatchObject({ end: 503, text: 'closed today', info: { fallback: 'response' } });
    expect(await call({ resilience: { fallback: { response: { status: 204 } } } })).toMatchObject({
      end: 204,
      text: '',
    });
  });

  test('a fallback can be read as a stream, and the failed response is released', async () => {
    const { open, server, resilience } = await setUp(stalledBody({ status: 503, body: 'down' }), { fallback: DEFAULT });
    expect(await (await open()).read()).toBe('{"items":[]}');
    await until(() => server.open === 0);
    expect(bulkheadOf(resilience)).toEqual(IDLE);
  });

  test.each([400, 401, 403, 404, 409, 422])('none answers a %i', async (status) => {
    const { call, events } = await setUp(status, { fallback: { ...DEFAULT, handler: () => ({ body: 'handled' }) } });
    expect([(await call()).end, events.of('fallback')]).toEqual([status, []]);
  });

  test('none answers a cancelled call, or one that turns it off', async () => {
    const { server, call } = await setUp(sequence(hang(), 503), { fallback: DEFAULT });
    const caller = new AbortController();
    const pending = call({ signal: caller.signal });
    await server.received(1);
    caller.abort();
    expect([(await pending).end, (await call({ resilience: { fallback: false } })).end]).toEqual(['cancel', 503]);
  });

  describe('a handler', () => {
    test('is given the last answer, and may return a Response', async () => {
      const { server, call } = await setUp(
        { status: 503, body: { why: 'deploying' } },
        {
          fallback: {
            handler: async ({ method, url, info, response }) =>
              Response.json([method, url, info.attempts, response?.status, await response?.json()], { status: 203 }),
          },
        },
      );
      const { end, text, headers, info } = await call();
      expect(JSON.parse(text ?? '')).toEqual(['GET', `${server.url}/items`, 4, 503, { why: 'deploying' }]);
      expect([end, headers?.get('keelson-fallback'), info?.fallback]).toEqual([203, 'handler', 'handler']);
    });

    test.each(['network', 'circuit-open'])('is given the error that the caller would get, after %s', async (reason) => {
      const given: FallbackContext[] = [];
      const { call, resilience } = await setUp(networkError(), {
        fallback: { handler: (failure) => void given.push(failure) },
      });
      if (reason === 'circuit-open') resilience.forceOpen('api');
      const { end, native } = await call();
      expect([end, given]).toMatchObject(['network', [{ info: { reason } }]]);
      expect(String(given[0]?.error)).toBe(String(native));
    });

    test('that reads the answer and passes leaves it whole for the caller', async () => {
      const handler = async ({ response }: FallbackContext) => void (await response?.text());
      const { call } = await setUp({ status: 503, body: 'down' }, { fallback: { handler } });
      const { end, text, info } = await call();
      expect([end, text, info?.fallback]).toEqual([503, 'down', undefined]);
    });

    test('that throws is reported, and the next fallback or the real failure follows', async () => {
      const { call, events } = await setUp(503, { fallback: { handler: () => Promise.reject(new Error('a bug')) } });
      expect((await call()).end).toBe(503);
      expect((await call({ resilience: { fallback: DEFAULT } })).info?.fallback).toBe('response');
      expect(events.of('fallback-failed')).toMatchObject([{ kind: 'handler' }, { kind: 'handler' }]);
    });

    test('can call the same dependency through a bulkhead of 1', async () => {
      const { call } = await setUp(
        ({ path }) => (path === '/spare' ? { body: 'spare' } : { status: 503, body: 'x'.repeat(500_000) }),
        { bulkhead: { concurrency: 1 } },
      );
      const handler = async () => ({ body: (await call({ path: '/spare' })).text });
      expect((await call({ resilience: { fallback: { handler } } })).text).toBe('spare');
    });
  });

  test('they chain: stale, handler, default', async () => {
    const { call } = await setUp(sequence({ body: 'fresh' }, 503), {
      retry: false,
      fallback: {
        ...DEFAULT,
        stale: { maxAge: '1h', scope: 'everyone' },
        handler: ({ url }) => (url.endsWith('/unhandled') ? undefined : { body: 'handled' }),
      },
    });
    await call();
    const outcomes = [await call(), await call({ path: '/uncached' }), await call({ path: '/unhandled' })];
    expect(outcomes.map(({ info, text }) => [info?.fallback, text])).toEqual([
      ['stale', 'fresh'],
      ['handler', 'handled'],
      ['response', '{"items":[]}'],
    ]);
  });

  describe('a write', () => {
    const OWN: Dependency = { routes: [{ match: 'POST /items', fallback: { response: { status: 202 } } }] };

    test.each(['POST', 'PUT', 'DELETE'])('by %s inherits none', async (method) => {
      const { call, resilience } = await setUp(200, { fallback: DEFAULT });
      resilience.forceOpen('api');
      expect((await call({ method })).end).toBe('network');
      expect((await call({ method: 'HEAD' })).end).toBe(200);
    });

    test('that was not sent gets that of its own route or call', async () => {
      const { server, call } = await setUp(gate(), { ...OWN, bulkhead: { concurrency: 1, queue: 0 } });
      void call();
      await server.received(1);
      expect(await call(ORDER)).toMatchObject({ end: 202, info: { fallback: 'response', delivery: 'not-sent' } });
      expect((await call({ method: 'PATCH', resilience: { fallback: DEFAULT } })).end).toBe(200);
    });

    test.each<[Script, unknown]>([
      [networkError(), 'network'],
      [502, 502],
    ])('whose delivery is unknown after %o gets none', async (script, end) => {
      const { call } = await setUp(script, OWN);
      const resilience = { fallback: { handler: () => ({ body: 'handled' }) } };
      expect(await call({ ...ORDER, resilience })).toMatchObject({ end, info: { delivery: 'unknown' } });
    });
  });
});
