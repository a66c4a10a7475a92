import axios from 'axios';
import { createResilience, resilienceInfo } from 'keelson';
import { protect } from 'keelson/axios';
import { createFetch } from 'keelson/fetch';
import { resilienceHooks } from 'keelson/ky';
import { gate, hang, networkError, retryAfter, type Script } from 'keelson/testing';
import ky from 'ky';
import { describe, expect, test } from 'vitest';
import type { CallInit, ClientKind, End } from '../support/client.ts';
import { CLIENTS } from '../support/clients.ts';
import { freezeClock, until } from '../support/clock.ts';
import { type Hosts, startHosts, type Three } from '../support/hosts.ts';
import { type Dependency, endsOf, serve, times } from '../support/rig.ts';

const WELL = [200, 200, 200] as const;
const KEYED: CallInit = { method: 'POST', body: 'order', headers: { 'Idempotency-Key': 'k' } };

const withStandbys = ([primary, ...standby]: Three<string>): Dependency => ({ replicas: [primary], standby });

/** The different ways in which `count` calls, made one after another, ended. */
async function inTurn({ call }: Hosts, count: number, init?: Parameters<Hosts['call']>[0]): Promise<End[]> {
  const ends = new Set<End>();
  for (let made = 0; made < count; made++) ends.add((await call(init)).end);
  return [...ends];
}

const statesOf = ({ resilience }: Hosts): string[] =>
  Object.values(resilience.snapshot().dependencies.api?.hosts ?? {}).map(({ state }) => state);

describe.each(CLIENTS)('$name', (kind) => {
  test('replicas share the calls, and each call names its host', async () => {
    freezeClock();
    const hosts = await startHosts(kind, WELL);
    expect(await inTurn(hosts, 45)).toEqual([200]);
    expect(Math.min(...hosts.newRequests())).toBeGreaterThan(0);
    const { info } = await hosts.call();
    const host = hosts.servers[hosts.newRequests().indexOf(1)]?.url;
    expect([info, hosts.events.of('attempt').at(-1), hosts.events.of('call').at(-1)]).toMatchObject(
      times(3, () => ({ dependency: 'api', host })),
    );
    expect(hosts.base.attempts).toEqual([]);
  });

  test("the host's base path takes the place of that of baseUrl, and all else is kept", async () => {
    const { call, servers } = await startHosts(kind, WELL, ([a], base) => ({
      baseUrl: `${base}/v1/`,
      replicas: [`${a}/eu/api/`],
    }));
    await call({ path: '/v1/a%2Fb/?q=$&&r=/v1', method: 'PUT', body: 'text', headers: { authorization: 'Bearer t' } });
    await call({ path: '//v1?q=1' });
    const [put, get] = servers[0].attempts;
    expect(put).toMatchObject({ url: `${servers[0].url}/eu/api/a%2Fb/?q=$&&r=/v1`, method: 'PUT', body: 'text' });
    expect([put?.headers.get('authorization'), get?.url]).toEqual(['Bearer t', `${servers[0].url}/eu/api?q=1`]);
  });

  test('a burst loses nothing to a dead replica, and the breaker stays closed', async () => {
    const hosts = await startHosts(kind, WELL);
    await hosts.servers[0].stop();
    const calls = times(100, (index) => hosts.call(index % 2 ? {} : { method: 'POST', body: 'no key' }));
    expect(new Set(await endsOf(calls))).toEqual(new Set([200]));
    expect(hosts.events.of('host')).toEqual([{ dependency: 'api', host: hosts.servers[0].url, state: 'down' }]);
    expect(hosts.events.of('breaker')).toEqual([]);
  });

  test('a burst moves whole from a failing primary to the first standby', async () => {
    const hosts = await startHosts(kind, [503, 200, 200], withStandbys);
    expect(new Set(await endsOf(times(100, () => hosts.call())))).toEqual(new Set([200]));
    expect(hosts.newRequests().slice(1)).toEqual([100, 0]);
    expect(hosts.events.of('breaker')).toEqual([]);
  });

  test('a hedge goes to another replica, and the call names the winner', async () => {
    const clock = freezeClock();
    let requests = 0;
    const script = () => (requests++ ? 200 : hang());
    const hosts = await startHosts(kind, [script, script, script], (replicas) => ({
      replicas,
      hedge: { after: '1s', budget: 1 },
    }));
    const pending = hosts.call();
    await until(() => requests === 1);
    const first = hosts.newRequests().indexOf(1);
    await clock.advance(1000);
    const { end, info } = await pending;
    const second = hosts.newRequests().indexOf(1);
    expect(second).not.toBe(first);
    expect([end, info?.host]).toEqual([200, hosts.servers[second]?.url]);
  });

  test.each([
    ['a lost answer', networkError()],
    ["a gateway's error", 502],
  ])('after %s, a keyed write never moves to a standby', async (_, fault) => {
    const hosts = await startHosts(kind, [fault, 200, 200], withStandbys);
    expect((await hosts.call(KEYED)).info?.delivery).toBe('unknown');
    expect(hosts.newRequests()).toEqual([hosts.events.of('attempt').length, 0, 0]);
  });

  test('a write that never left moves to a standby, and stays there once its fate is unknown', async () => {
    const hosts = await startHosts(kind, [200, 502, 200], withStandbys);
    await hosts.servers[0].stop();
    await hosts.call(KEYED);
    expect(hosts.newRequests()).toEqual([0, hosts.events.of('attempt').length - 1, 0]);
    expect(hosts.servers[1].attempts.length).toBeGreaterThan(1);
  });

  test('a retry follows an update of the list', async () => {
    const failure = gate(503);
    const hosts = await startHosts(kind, [failure, 200, 200], ([a]) => ({ replicas: [a] }));
    const [a, b] = hosts.servers;
    const pending = hosts.call();
    await a.received(1);
    hosts.reconfigure({ replicas: [b.url] });
    failure.open();
    expect(await pending).toMatchObject({ end: 200, info: { host: b.url, attempts: 2 } });
    expect(hosts.resilience.snapshot().dependencies.api?.hosts).toEqual({
      [b.url]: { state: 'up', standby: false, inFlight: 0 },
    });
  });
});

describe('the choice of a host', () => {
  const kind = CLIENTS[0] as ClientKind;

  test('a retry tries each replica once, without waiting for the Retry-After of another', async () => {
    freezeClock();
    const busy = retryAfter(20, { status: 503 });
    const hosts = await startHosts(kind, [busy, busy, busy], (replicas) => ({ replicas, retry: { attempts: 3 } }));
    expect((await hosts.call()).end).toBe(503);
    expect(hosts.newRequests()).toEqual([1, 1, 1]);
  });

  test('a host that fails quickly is left out, is probed only by reads, and comes back gradually', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, [503, 200, 200]);
    while (statesOf(hosts)[0] === 'up') expect(await inTurn(hosts, 10)).toEqual([200]);
    expect(hosts.newRequests()[0]).toBe(3);

    hosts.servers[0].play(200);
    await clock.advance(1000);
    await inTurn(hosts, 30, { method: 'POST' });
    expect(hosts.newRequests()[0]).toBe(0);
    await hosts.call();
    expect([hosts.newRequests()[0], statesOf(hosts)[0]]).toEqual([1, 'up']);

    await inTurn(hosts, 200);
    expect(hosts.newRequests()[0]).toBeLessThan(30);
    await clock.advance(5000);
    await inTurn(hosts, 200);
    expect(hosts.newRequests()[0]).toBeGreaterThan(30);
  });

  test('with nothing but writes, few are risked on probes, and the primary still gets its traffic back', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, [503, 200, 200], withStandbys);
    await inTurn(hosts, 3, { method: 'POST' });
    await clock.advance(60_000);
    hosts.servers[0].play(200);
    hosts.newRequests();
    await inTurn(hosts, 25, { method: 'POST' });
    expect(hosts.newRequests()).toEqual([6, 19, 0]);
  });

  test('a primary that has gone silent is left before any request times out', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, WELL, withStandbys);
    await inTurn(hosts, 5);
    hosts.servers[0].play(hang());
    times(3, () => hosts.call({ method: 'POST' }));
    await hosts.servers[0].received(8);
    await clock.advance(1001);
    expect((await hosts.call({ method: 'POST' })).info?.host).toBe(hosts.servers[1].url);
  });

  test('neither a few slow requests, nor a hedge, nor callers that give up bring a standby in', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, WELL, (urls) => ({ ...withStandbys(urls), hedge: { after: 500, budget: 1 } }));
    await inTurn(hosts, 5);
    hosts.servers[0].play(hang());
    for (let number = 6; number < 10; number++) {
      const caller = new AbortController();
      const pending = hosts.call({ signal: caller.signal });
      await hosts.servers[0].received(number);
      caller.abort();
      await pending;
    }
    void hosts.call();
    await hosts.servers[0].received(10);
    await clock.advance(1500);
    expect([hosts.newRequests(), statesOf(hosts)]).toEqual([
      [11, 0, 0],
      ['up', 'up', 'up'],
    ]);
  });

  test('a pause of every host loses no write', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, WELL, ([a]) => ({ replicas: [a] }));
    await inTurn(hosts, 5);
    const pause = gate(200);
    hosts.servers[0].play(pause);
    const calls = times(3, () => hosts.call({ method: 'POST' }));
    await hosts.servers[0].received(8);
    await clock.advance(1001);
    expect(statesOf(hosts)).toEqual(['down']);
    calls.push(hosts.call({ method: 'POST' }));
    await hosts.servers[0].received(9);
    await clock.advance(3000);
    pause.open();
    expect([await endsOf(calls), statesOf(hosts)]).toEqual([[200, 200, 200, 200], ['up']]);
  });

  test('standbys are used in order, and traffic returns by itself', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, [503, 503, 200], withStandbys);
    expect(await inTurn(hosts, 10)).toEqual([200]);
    expect(hosts.newRequests()).toEqual([3, 3, 10]);
    for (const index of [1, 0]) {
      hosts.servers[index]?.play(200);
      await clock.advance(10_000);
      await inTurn(hosts, 3);
      hosts.newRequests();
      await inTurn(hosts, 5);
      expect(hosts.newRequests()[index]).toBe(5);
    }
  });

  test('when all look bad the breaker takes over, and any host that recovers is found', async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, [503, 503, 503]);
    await clock.runUntil(Promise.all(times(30, () => hosts.call())), 500);
    expect(statesOf(hosts)).toEqual(['down', 'down', 'down']);
    expect(hosts.events.of('breaker')[0]?.state).toBe('open');
    hosts.servers[1].play(200);
    while ((await clock.runUntil(hosts.call(), 500)).end !== 200) await clock.advance(1000);
    expect(statesOf(hosts)).toEqual(['down', 'up', 'down']);
  });

  test('a write of unknown fate that its caller sends again stays off the standby too', async () => {
    const hosts = await startHosts(kind, [502, 200, 200], withStandbys);
    await hosts.call(KEYED);
    expect((await hosts.call()).info?.host).toBe(hosts.servers[1].url);
    hosts.newRequests();
    await hosts.call({ ...KEYED, resilience: { retry: false } });
    await hosts.call({ ...KEYED, headers: { 'Idempotency-Key': 'another' } });
    expect(hosts.newRequests()).toEqual([1, 1, 0]);
  });

  test("a write of unknown fate stays on its standby when the mode turns to 'off'", async () => {
    const clock = freezeClock();
    const hosts = await startHosts(kind, [502, 200, 200], withStandbys, {});
    const [, standby] = hosts.servers;
    await inTurn(hosts, 3, { resilience: { retry: false } });
    hosts.newRequests();
    standby.play(500);
    const write = hosts.call(KEYED);
    await hosts.events.seen('retry');
    standby.play(200);
    hosts.reconfigure({ mode: 'off' });
    expect([(await clock.runUntil(write, 100)).end, hosts.newRequests()]).toEqual([200, [0, 2, 0]]);
  });

  test('an endpoint that is broken on every host takes no host out, and gets its own breaker', async () => {
    freezeClock();
    const script: Script = ({ url }) => (url.endsWith('/broken') ? 500 : 200);
    const hosts = await startHosts(kind, [script, script, script], (replicas) => ({
      replicas,
      breaker: { rideOut: false },
      routes: [{ match: '/broken' }],
    }));
    await hosts.call({ path: '/broken' });
    for (let round = 0; round < 10; round++) {
      await inTurn(hosts, 4, { path: '/broken', method: 'POST' });
      expect(await inTurn(hosts, 1)).toEqual([200]);
    }
    expect(hosts.events.of('host')).toEqual([]);
    expect(hosts.events.of('breaker')).toMatchObject([{ route: '/broken', state: 'open' }]);
  });

  test("a mirror that beforeAttempt picks for retries serves a whole burst, past the primary's breaker", async () => {
    const hosts = await startHosts(kind, WELL, ([mirror], base) => ({
      beforeAttempt: (draft) => {
        if (draft.attempt > 1) draft.url = draft.url.replace(base, mirror);
      },
    }));
    hosts.base.play(503);
    expect(new Set(await endsOf(times(100, () => hosts.call())))).toEqual(new Set([200]));
  });

  test('without replicas, baseUrl is the primary; a route or a call can do without the standbys', async () => {
    freezeClock();
    const hosts = await startHosts(kind, WELL, ([a]) => ({
      standby: [a],
      retry: { attempts: 2 },
      routes: [{ match: '/orders', standby: false }],
    }));
    hosts.base.play(503);
    expect((await hosts.call({ path: '/orders' })).end).toBe(503);
    expect((await hosts.call()).info?.host).toBe(hosts.servers[0].url);
    expect(hosts.newRequests()).toEqual([1, 0, 0]);
    expect((await hosts.call({ resilience: { standby: false, retry: false } })).end).toBe(503);
  });

  test('health follows the host that beforeAttempt chose, and an unlisted one is left alone', async () => {
    freezeClock();
    const mirror = await serve(503);
    let target = '';
    const hosts = await startHosts(kind, [200, 503, 200], (replicas) => ({
      replicas,
      retry: false,
      beforeAttempt: (draft) => {
        draft.url = `${target}/items?token=t`;
      },
    }));
    for (target of [mirror.url, hosts.servers[1].url]) expect(await inTurn(hosts, 3)).toEqual([503]);
    expect([mirror.attempts.length, hosts.newRequests(), statesOf(hosts)]).toEqual([
      3,
      [0, 3, 0],
      ['up', 'down', 'up'],
    ]);
    target = hosts.base.url;
    expect((await hosts.call()).end).toBe(200);
  });

  test('stale data from one host stands in for a failure of another', async () => {
    const stale = { maxAge: '1m', scope: 'all' } as const;
    const hosts = await startHosts(kind, [{ body: 'kept' }, 503, 200], ([a]) => ({
      replicas: [`${a}/one`],
      fallback: { stale },
    }));
    await hosts.call();
    hosts.reconfigure({ replicas: [`${hosts.servers[1].url}/two`], fallback: { stale } });
    expect(await hosts.call()).toMatchObject({ text: 'kept', info: { fallback: 'stale' } });
  });
});

test("a lone read leaves a hung replica in time, also under axios's own timeout", async () => {
  const clock = freezeClock();
  const { servers, base, resilience } = await startHosts(CLIENTS[0] as ClientKind, WELL);
  const api = axios.create({ baseURL: base.url, timeout: 3000, params: { page: 2 } });
  protect(api, resilience);
  await api.get('/items');
  let requests = 0;
  for (const server of servers) server.play(({ url }) => (requests++ ? { body: url } : hang()));
  const response = await clock.runUntil(api.get('/items'), 100);
  expect([response.data, requests]).toEqual([`${resilienceInfo(response)?.host}/items?page=2`, 2]);
  expect(clock.elapsedMs).toBeLessThan(2000);
});

describe('a request on another host', () => {
  const start = (script: Script = 200) =>
    startHosts(CLIENTS[0] as ClientKind, [script, 200, 200], ([a]) => ({ replicas: [a] }));

  test("keeps the credentials in axios's URL, its query and its params", async () => {
    const { base, resilience, servers } = await start();
    const api = axios.create({ baseURL: base.url.replace('//', () => '//ann:$&@'), params: { to: 'a@b' } });
    protect(api, resilience);
    await api.get('/items?from=c@d');
    const [sent] = servers[0].attempts;
    expect([sent?.url, sent?.headers.get('authorization')]).toEqual([
      `${servers[0].url}/items?from=c@d&to=a%40b`,
      `Basic ${btoa('ann:$&')}`,
    ]);
  });

  const OPTIONS = {
    method: 'PUT',
    cache: 'no-store',
    credentials: 'omit',
    integrity: 'sha256-x',
    keepalive: true,
    mode: 'same-origin',
    redirect: 'manual',
    referrerPolicy: 'origin',
  } as const;

  test.each(['fetch', 'ky'])('keeps all that its Request holds, through %s', async (client) => {
    const { base, resilience, servers } = await start();
    const fetch = async (input: RequestInfo | URL, init?: RequestInit) => {
      const request = new Request(input, init);
      const held = Object.keys(OPTIONS).map((key) => [key, Reflect.get(request, key)]);
      return Response.json([request.url, request.headers.get('x-tag'), await request.text(), Object.fromEntries(held)]);
    };
    // ky 2.0 resets the referrer policy of a Request that it is given, before any hook sees it.
    const throughKy = ky.create({ fetch, referrerPolicy: OPTIONS.referrerPolicy, hooks: resilienceHooks(resilience) });
    const send = client === 'ky' ? throughKy : createFetch(resilience, { fetch });
    const response = await send(
      new Request(`${base.url}/items`, { ...OPTIONS, headers: { 'x-tag': 'a' }, body: 'text' }),
    );
    expect(await response.json()).toEqual([`${servers[0].url}/items`, 'a', 'text', OPTIONS]);
  });

  test('is still a Request for a fetch that reads nothing else', async () => {
    const { base, resilience, servers } = await start();
    const send = createFetch(resilience, { fetch: (request) => fetch(request) });
    await send(new Request(`${base.url}/items`, { method: 'DELETE', headers: { authorization: 'Bearer t' } }));
    const [sent] = servers[0].attempts;
    expect([sent?.method, sent?.headers.get('authorization')]).toEqual(['DELETE', 'Bearer t']);
  });

  test("stays among the replicas when ky's retry sends it again unchanged", async () => {
    const hosts = await startHosts(CLIENTS[0] as ClientKind, [503, 200, 200], ([a], base) => ({
      baseUrl: `${base}/v1`,
      replicas: [a],
    }));
    const api = ky.create({ retry: 1, hooks: resilienceHooks(hosts.resilience) });
    await expect(api.get(`${hosts.base.url}//v1/items`)).rejects.toThrow(/503/);
    expect([hosts.newRequests(), hosts.base.attempts]).toEqual([[2, 0, 0], []]);
  });

  test("has the URL that ky's beforeRetry gave it", async () => {
    const { base, resilience, servers } = await start(({ url }) => (url.endsWith('old') ? 503 : 200));
    const api = ky.create({ hooks: resilienceHooks(resilience) });
    await api.get(`${base.url}/items?token=old`, {
      hooks: { beforeRetry: [({ request }) => new Request(request.url.replace('old', 'new'))] },
    });
    expect(servers[0].attempts.map(({ url }) => url.slice(-3))).toEqual(['old', 'new']);
  });
});

test('a write that has an outbox stays off the standbys', async () => {
  const outbox = { scope: () => 'user', enqueue: <Send>(next: Send) => next };
  const hosts = await startHosts(CLIENTS[0] as ClientKind, WELL, (urls) => ({
    ...withStandbys(urls),
    routes: [{ match: 'POST /items', fallback: { outbox } }],
  }));
  await hosts.servers[0].stop();
  expect([(await hosts.call(KEYED)).end, hosts.newRequests()]).toEqual(['network', [0, 0, 0]]);
});

describe('the config', () => {
  const create = (api: Dependency) =>
    createResilience({ dependencies: { api: { baseUrl: 'https://api.test', ...api } } });

  test.each<[Dependency, RegExp]>([
    [{ replicas: [] }, /api\.replicas.*is empty/s],
    [{ standby: [''] }, /api\.standby.*expected a URL/s],
    [{ replicas: ['a.test'] }, /expected a URL/],
    [{ replicas: ['https://user:secret@a.test'] }, /no credentials/],
    [{ replicas: ['https://a.test', 'https://A.test:443/'] }, /listed twice/],
    [{ replicas: ['https://a.test'], standby: ['https://a.test'] }, /api\.standby.*listed twice/s],
    [{ standby: ['https://api.test'] }, /listed twice/],
    [{ replicas: ['http://a.test'] }, /must be https/],
    [{ routes: [{ match: '/x', replicas: ['https://a.test'] }] }, /belongs on a dependency/],
  ])('%j is refused', (dependency, message) => {
    expect(() => create(dependency)).toThrow(message);
  });

  test('a list for every dependency is refused', () => {
    expect(() => createResilience({ replicas: ['https://a.test'] })).toThrow(/belongs on a dependency/);
  });

  test('explain names the hosts', () => {
    const { policy } = create({ replicas: ['https://a.test/v2/'], standby: ['https://b.test'] }).explain(
      'GET',
      'https://api.test/x',
    );
    expect(policy).toMatchObject({ replicas: ['https://a.test/v2'], standby: ['https://b.test'] });
  });
});
