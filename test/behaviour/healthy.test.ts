import { ConfigError, createResilience } from 'keelson';
import { gate, latency, sequence } from 'keelson/testing';
import { expect, test, vi } from 'vitest';
import { freezeClock } from '../support/clock.ts';
import { DEFAULTS, endsOf, forEachClient, serve, times } from '../support/rig.ts';

forEachClient((setUp, kind) => {
  test.each([
    { method: 'GET' },
    { method: 'HEAD' },
    { method: 'DELETE' },
    { method: 'POST', body: '{"né":1}', headers: { 'content-type': 'application/json', authorization: 'Bearer t' } },
    { method: 'PUT', body: new URLSearchParams({ a: 'b c' }) },
    { method: 'PATCH', body: new Uint8Array([104, 105]) },
  ])('with no config, a $method goes out once and just as the bare client sends it', async (init) => {
    const server = await serve({ headers: { 'x-reply': 'yes' }, body: 'hello' });
    const bare = await kind.create([]).call(`${server.url}/a%20b?q=1&q=%2F`, init);
    const safe = await kind.create([undefined]).call(`${server.url}/a%20b?q=1&q=%2F`, init);

    const sent = server.attempts.map(({ method, path, body, headers }) => ({
      method,
      path,
      body,
      headers: [...headers],
    }));
    expect(sent).toEqual([sent[0], sent[0]]);
    expect([safe.end, safe.text, [...(safe.headers ?? [])]]).toEqual([200, bare.text, [...(bare.headers ?? [])]]);
    expect(safe.info).toEqual({ dependency: server.url, attempts: 1, delivery: 'answered' });
  });

  test('with no config, a burst of 100 calls goes out at once', async () => {
    const held = gate();
    const { server, call, events } = await setUp(held, {}, DEFAULTS);
    const calls = times(100, () => call());
    await server.received(100);
    held.open();
    expect(await endsOf(calls)).toEqual(times(100, () => 200));
    expect([server.attempts.length, events.of('queued')]).toEqual([100, []]);
  });

  test('with no config, a slow answer is neither hedged nor retried', async () => {
    const clock = freezeClock();
    const { server, call } = await setUp(latency(9000), {}, DEFAULTS);
    expect((await clock.runUntil(call(), 1000)).end).toBe(200);
    expect(server.attempts).toHaveLength(1);
  });

  test('a plain config stands in for an instance', async () => {
    const server = await serve(503);
    const { end } = await kind.create([{ retry: { attempts: 2, baseDelay: 0 } }]).call(server.url);
    expect([end, server.attempts.length]).toEqual([503, 2]);
  });

  test('resilience: false makes one bare call', async () => {
    const { server, call, events } = await setUp(sequence(501, 200), { retry: { statuses: [501] } });
    expect(await call({ resilience: false })).toMatchObject({ end: 501, info: undefined });
    expect([server.attempts.length, events.all]).toEqual([1, []]);
  });

  test('constructing and installing start no timer', () => {
    freezeClock();
    kind.create([
      createResilience({ extends: 'service', dependencies: { api: { baseUrl: 'https://api.example.com' } } }),
    ]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a bad config fails on installing, with the path, the value and the fix', () => {
    const install = (config: object) => () => kind.create([config]);
    expect(install({ retry: { atempts: 3 } })).toThrow(ConfigError);
    expect(install({ retry: { atempts: 3 } })).toThrow(/retry\.atempts.*3.*attempts/);
    expect(
      install({ dependencies: { pay: { baseUrl: 'https://pay.example.com', timeout: { total: 'soon' } } } }),
    ).toThrow(/dependencies\.pay\.timeout\.total.*soon/);
    expect(install({ idempotency: { key: 'generate' } })).toThrow(/idempotency\.key.*generate.*dependency/);
  });

  test('a bad option on a call fails it before anything is sent', async () => {
    const { server, call } = await setUp(200);
    const { native } = await call({ resilience: { retry: { attempts: -1 } } });
    expect(String(native)).toMatch(/retry\.attempts.*-1/);
    expect(server.attempts).toEqual([]);
  });

  test('the nearest setting wins: call, route, dependency, top', async () => {
    const { call, client } = await setUp(
      503,
      { retry: { attempts: 3 }, routes: [{ match: 'GET /orders/:id', retry: { attempts: 5 } }] },
      { retry: { attempts: 2, baseDelay: 0 } },
    );
    const other = await serve(503);
    expect((await client.call(other.url)).info).toMatchObject({ dependency: other.url, attempts: 2 });
    expect((await call()).info).toMatchObject({ dependency: 'api', attempts: 3 });
    expect((await call({ path: '/orders/7' })).info).toMatchObject({ route: 'GET /orders/:id', attempts: 5 });
    expect((await call({ path: '/orders/7', resilience: { retry: false } })).info).toMatchObject({ attempts: 1 });
  });
});
