import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createFetch } from 'keelson/fetch';
import { cutBody, gate, type Reply, sequence } from 'keelson/testing';
import { expect, test } from 'vitest';
import { freezeClock } from '../support/clock.ts';
import { type Dependency, forEachClient } from '../support/rig.ts';

function staleFor(scope: string | (() => string | undefined) = 'everyone'): Dependency {
  return { retry: false, breaker: false, fallback: { stale: { maxAge: '10m', scope } } };
}

forEachClient((setUp) => {
  /** One good answer has been seen, and the server now fails. */
  async function warmed(reply: Reply = {}, init: object = {}) {
    const clock = freezeClock();
    const rig = await setUp(sequence({ body: 'good', ...reply }, 503), staleFor());
    expect((await rig.call(init)).headers?.has('keelson-fallback')).toBe(false);
    return { ...rig, clock };
  }

  test('the last good response is served with its headers, its Age and its marks, until maxAge', async () => {
    const { call, clock, events } = await warmed({ headers: { etag: '"v1"', age: '5' }, body: { né: 1 } });
    await clock.advance(90_000);
    const { end, text, headers, info } = await call();
    expect([end, text, info?.fallback, info?.reason]).toEqual([200, '{"né":1}', 'stale', 'http']);
    expect(['etag', 'age', 'keelson-fallback'].map((name) => headers?.get(name))).toEqual(['"v1"', '95', 'stale']);
    expect(events.of('fallback')).toMatchObject([{ kind: 'stale' }]);
    expect((await call()).text).toBe('{"né":1}');
    await clock.advance(511_000);
    expect((await call()).end).toBe(503);
  });

  test('it is no cache: a healthy dependency is always asked, and its newest answer kept', async () => {
    const { call, callInTurn } = await setUp(sequence({ body: 'old' }, { body: 'new' }, 503), staleFor());
    await callInTurn(2);
    expect(await call()).toMatchObject({ text: 'new', info: { fallback: 'stale' } });
  });

  test('another path or query has none, and neither has a write', async () => {
    const { call } = await warmed({}, { path: '/items?page=1' });
    for (const init of [{ path: '/items?page=2' }, { path: '/items' }, { path: '/items?page=1', method: 'PUT' }]) {
      expect((await call(init)).end).toBe(503);
    }
    expect((await call({ path: '/items?page=1' })).text).toBe('good');
  });

  test.each([
    ['authorization', {}],
    ['cookie', {}],
    ['x-api-key', {}],
    ['ocp-apim-subscription-key', {}],
    ['x-org-id', {}],
    ['accept-language', { vary: 'Accept-Encoding, Accept-Language' }],
  ])('a request with another %s, or none, does not get it', async (name, headers) => {
    const { call } = await warmed({ headers }, { headers: { [name]: 'one' } });
    expect([(await call({ headers: { [name]: 'two' } })).end, (await call()).end]).toEqual([503, 503]);
    expect((await call({ headers: { [name]: 'one' } })).text).toBe('good');
  });

  test('headers that only trace a call do not keep it apart', async () => {
    const traced = (id: string) => ({ headers: { traceparent: id, 'x-request-id': id, 'x-b3-spanid': id } });
    const { call } = await warmed({}, traced('one'));
    expect((await call(traced('two'))).text).toBe('good');
  });

  test('credentials that beforeAttempt adds keep users apart too', async () => {
    let token = 'ann';
    const beforeAttempt: Dependency['beforeAttempt'] = ({ headers }) => headers.set('authorization', token);
    const { call } = await setUp(sequence({ body: 'for ann' }, 503), { ...staleFor(), beforeAttempt });
    await call();
    token = 'bob';
    expect((await call()).end).toBe(503);
  });

  test.each<Reply>([
    { headers: { 'cache-control': 'no-store' } },
    { headers: { 'cache-control': 'private, NO-STORE' } },
    { headers: { 'cache-control': 'max-age=0, must-revalidate' } },
    { headers: { 'cache-control': 'max-age=0, stale-if-error=30' } },
    { headers: { vary: '*' } },
    { status: 206, headers: { 'content-range': 'bytes 0-3/100' } },
  ])('%j is not served a minute later', async (reply) => {
    const { call, clock } = await warmed(reply);
    await clock.advance(60_000);
    expect((await call()).end).toBe(503);
  });

  test('stale-if-error allows it for that long', async () => {
    const { call, clock } = await warmed({ headers: { 'cache-control': 'max-age=0, stale-if-error=30' } });
    await clock.advance(20_000);
    expect((await call()).text).toBe('good');
  });

  test('a cookie that was set for one caller is not set again for the next', async () => {
    const { call } = await warmed({ headers: { 'set-cookie': 'session=ann' } });
    expect((await call()).headers?.get('set-cookie')).toBeNull();
  });

  test.each([
    ['GET', 401],
    ['GET', 403],
    ['GET', 404],
    ['GET', 410],
    ['PUT', 200],
    ['POST', 201],
    ['DELETE', 204],
  ])('a %s that gets %i drops it', async (method, status) => {
    const { server, call } = await warmed();
    server.play(sequence(status, 503));
    expect([(await call({ method })).end, (await call()).end]).toEqual([status, 503]);
  });

  test('a write that is rejected leaves it', async () => {
    const { server, call } = await warmed();
    server.play(sequence(422, 503));
    await call({ method: 'PUT' });
    expect((await call()).text).toBe('good');
  });

  test('a read that a write overtook is not kept', async () => {
    const read = gate({ body: 'before the write' });
    const { server, call } = await setUp(sequence(read, 200, 503), staleFor());
    const pending = call();
    await server.received(1);
    await call({ method: 'PUT' });
    read.open();
    await pending;
    expect((await call()).end).toBe(503);
  });

  test('a body that was cut is not kept', async () => {
    const { server, call } = await warmed();
    server.play(sequence(cutBody({ body: 'broken' }), 503));
    await call();
    expect((await call()).text).toBe('good');
  });

  test('each scope gets only its own, and no scope gets none', async () => {
    const user = new AsyncLocalStorage<string>();
    const { server, call } = await setUp(
      sequence({ body: 'ann' }, { body: 'bob' }, { body: 'anonymous' }),
      staleFor(() => user.getStore()),
    );
    for (const name of ['ann', 'bob']) await user.run(name, call);
    await call();
    server.play(503);
    const outcomes = await Promise.all([...['ann', 'bob', 'cy'].map((name) => user.run(name, call)), call()]);
    expect(outcomes).toMatchObject([{ text: 'ann' }, { text: 'bob' }, { end: 503 }, { end: 503 }]);
  });

  test('the scope is read when the call starts', async () => {
    let user = 'ann';
    const held = gate({ body: 'for ann' });
    const { server, call } = await setUp(
      sequence(held, 503),
      staleFor(() => user),
    );
    const pending = call();
    await server.received(1);
    user = 'bob';
    held.open();
    await pending;
    expect((await call()).end).toBe(503);
  });

  test('clearStale() forgets what is stored and what is in flight', async () => {
    const { server, call, resilience } = await warmed();
    const held = gate({ body: 'late' });
    server.play(sequence(held, 503));
    const pending = call({ path: '/late' });
    await server.received(2);
    resilience.clearStale();
    held.open();
    expect((await pending).text).toBe('late');
    expect([(await call()).end, (await call({ path: '/late' })).end]).toEqual([503, 503]);
  });
});

test.each([
  { bound: '1,000 entries', bodyBytes: 1, room: 1000 },
  { bound: '32 MiB', bodyBytes: 2_000_000, room: 16 },
])('past $bound, the least used makes way, and one that is replaced counts once', async ({ bodyBytes, room }) => {
  let status = 200;
  const send = createFetch(
    { retry: false, breaker: false, fallback: { stale: { maxAge: '10m', scope: 'everyone' } } },
    { fetch: async () => new Response(new Uint8Array(bodyBytes), { status }) },
  );
  async function get(item: number): Promise<number> {
    const response = await send(`https://api.test/items/${item}`);
    await response.arrayBuffer();
    await nextTurn();
    return response.status;
  }
  for (let item = 0; item < room; item++) await get(item);
  for (const item of [0, 0, 0, room]) await get(item);
  status = 503;
  expect([await get(0), await get(1), await get(2), await get(room)]).toEqual([200, 503, 200, 200]);
});
