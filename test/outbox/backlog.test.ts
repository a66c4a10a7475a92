// Minutes and days of an outbox's life, in fake time and against a dependency in memory.
import axios from 'axios';
import * as fc from 'fast-check';
import { type Config, createResilience } from 'keelson';
import { protect } from 'keelson/axios';
import { createFetch } from 'keelson/fetch';
import { resilienceHooks } from 'keelson/ky';
import {
  createOutbox,
  type DurableOutbox,
  type KeyValueStore,
  memoryStore,
  type OutboxOptions,
  viaAxios,
  viaFetch,
  viaKy,
} from 'keelson/outbox';
import ky from 'ky';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';

const DAY_S = 86_400;
const A_DAY_OFF = { status: 429, headers: { 'retry-after': String(DAY_S) } };

type Answer = (body: string) => number | ResponseInit;

interface World {
  readonly outbox: DurableOutbox;
  answer: Answer;
  readonly requests: string[];
  readonly accepted: string[];
  /** Gives the status, or 0 if the client threw. */
  call(body: string | undefined, method?: string, path?: string): Promise<number>;
  /** The same, while time passes. */
  write: World['call'];
}

interface SetUp extends Partial<OutboxOptions> {
  readonly client?: 'fetch' | 'ky' | 'axios';
  readonly config?: Config;
  readonly latencyMs?: number;
}

const pass = (ms: number): Promise<unknown> => vi.advanceTimersByTimeAsync(ms);

/** Keelson's default policies, and an outbox for every write. */
function worldOf(answer: Answer, { client = 'fetch', config, latencyMs = 10, ...options }: SetUp = {}): World {
  const outbox = createOutbox({ store: memoryStore(), scope: () => 'ann', ...options });
  const routes = [{ match: '/**', idempotency: { key: 'generate' }, fallback: { outbox } } as const];
  const resilience = createResilience({ ...config, dependencies: { api: { baseUrl: 'http://api.test', routes } } });
  const fetch = async (input: RequestInfo | URL, init?: RequestInit): Promise<Response> => {
    const body = await new Request(input, init).text();
    const given = world.answer(body);
    const response = new Response(null, typeof given === 'number' ? { status: given } : given);
    world.requests.push(body);
    if (response.ok && body) world.accepted.push(body);
    await new Promise((resolve) => setTimeout(resolve, latencyMs));
    return response;
  };
  let send: (url: string, init: { method: string; body?: string }) => Promise<{ status: number }>;
  if (client === 'axios') {
    const api = axios.create({ adapter: 'fetch', env: { fetch }, validateStatus: null });
    protect(api, resilience);
    outbox.start(resilience, viaAxios(api));
    send = (url, { method, body }) => api({ url, method, data: body });
  } else if (client === 'ky') {
    const api = ky.create({ fetch, hooks: resilienceHooks(resilience), throwHttpErrors: false });
    outbox.start(resilience, viaKy(api));
    send = api;
  } else {
    const api = createFetch(resilience, { fetch });
    outbox.start(resilience, viaFetch(api));
    send = api;
  }
  onTestFinished(() => resilience.dispose());
  const call: World['call'] = (body, method = 'POST', path = '/orders') =>
    send(`http://api.test${path}`, { method, body }).then(
      ({ status }) => status,
      () => 0,
    );
  const world: World = {
    outbox,
    answer,
    requests: [],
    accepted: [],
    call,
    write: (...given) => during(call(...given)),
  };
  return world;
}

async function during<Value>(work: Promise<Value>): Promise<Value> {
  let isDone = false;
  void work.finally(() => {
    isDone = true;
  });
  while (!isDone) await pass(10);
  return work;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'] });
});
afterEach(() => void vi.useRealTimers());

describe.each(['fetch', 'ky', 'axios'] as const)('through %s', (client) => {
  it.each([
    ['by default', {}],
    ['with no retry or breaker', { retry: false, breaker: false } as const],
  ])('a service is over a two-second outage at 60 writes a second within ten more, %s', async (_, config) => {
    const world = worldOf(() => 503, { client, scope: 'billing', latencyMs: 100, config });
    const calls: Promise<number>[] = [];
    for (let index = 0; index < 12 * 60; index++) {
      if (index === 2 * 60) world.answer = () => 201;
      calls.push(world.call(String(index)));
      await pass(1000 / 60);
    }
    expect(await world.outbox.pending()).toEqual([]);
    const statuses = await during(Promise.all(calls));
    expect(new Set(statuses)).toEqual(new Set([201, 202]));
    expect(new Set(statuses.slice(3 * 60))).toEqual(new Set([201]));
    expect(new Set(world.accepted).size).toBe(720);
  });

  describe.each([
    { whose: "a user's", scope: (): string => 'ann' },
    { whose: "a service's", scope: 'billing' },
  ])('of $whose writes', ({ scope }) => {
    it.each([
      ['always gets a 500', 500],
      ['is told to stay away for a day', A_DAY_OFF],
    ])('one that %s holds up only its own resource', async (_, failure) => {
      const world = worldOf((body) => (body === 'bad' ? failure : 200), { client, scope });
      expect(await world.write('bad', 'PUT', '/doc')).toBe(202);
      expect(await world.write('newer', 'PUT', '/doc')).toBe(202);
      for (const body of ['a', 'b', 'c']) await world.write(body);
      await pass(30_000);
      expect(world.accepted).toEqual(['a', 'b', 'c']);
      expect(await world.write('d')).toBe(200);

      world.answer = () => 200;
      await during(world.outbox.flush());
      expect(world.accepted.slice(4)).toEqual(['bad', 'newer']);
    });
  });
});

it('several writes in a row that always fail hold up no other for good', async () => {
  const world = worldOf((body) => (body.startsWith('bad') ? 500 : 201));
  for (const body of ['bad1', 'bad2', 'bad3', 'a', 'b']) await world.write(body);
  await pass(180_000);
  expect(world.accepted).toEqual(['a', 'b']);
});

it('a write that gets a 503 while reads are served is set aside too', async () => {
  const world = worldOf((body) => (body === 'bad' ? 503 : 200));
  for (const body of ['bad', 'a']) await world.write(body);
  for (let second = 0; second < 30; second++) await Promise.all([world.call(undefined, 'GET', '/items'), pass(1000)]);
  expect(world.accepted).toEqual(['a']);
});

it('a stuck write is found also where calls may not turn their retries off', async () => {
  const config: Config = { limits: { alwaysOn: ['retry'] } };
  const world = worldOf((body) => (body === 'bad' ? 500 : 201), { config });
  for (const body of ['bad', 'a']) await world.write(body);
  await pass(120_000);
  expect(world.accepted).toEqual(['a']);
});

it('nothing passes a stuck write under strictOrder', async () => {
  const world = worldOf((body) => (body === 'bad' ? 500 : 201), { strictOrder: true });
  for (const body of ['bad', 'a']) await world.write(body);
  await pass(300_000);
  expect(world.requests).not.toContain('a');
});

it.each([500, 503])("a long outage of %is leaves a user's writes in order", async (status) => {
  const world = worldOf(() => status);
  const bodies = ['a', 'b', 'c', 'd', 'e'];
  for (const body of bodies) await world.write(body);
  await pass(300_000);
  // Recovers right after a probe has failed, so that chance plays no part.
  await during(world.outbox.flush());
  world.answer = () => 201;
  await pass(90_000);
  expect(world.accepted).toEqual(bodies);
});

it("an outage gets few requests from a service's large backlog", async () => {
  const world = worldOf(() => 503, { scope: 'billing', config: { retry: false, breaker: false } });
  await during(Promise.all(Array.from({ length: 300 }, (_, index) => world.call(String(index)))));
  await pass(300_000);
  expect(world.requests.length - 300).toBeLessThan(30);
});

it.each([1, 2, 3, 4])(
  'two processes lose no write and keep the order of each path through random outages (seed %i)',
  async (seed) => {
    const step = fc.record({
      process: fc.nat(1),
      path: fc.constantFrom('/a', '/b', '/c'),
      status: fc.constantFrom(200, 200, 200, 500, 503, 429),
      thenMs: fc.constantFrom(1, 5, 40, 700, 6000),
    });
    const steps = await fc.sample(fc.noBias(step), { seed, numRuns: 40 });
    const applied: string[] = [];
    let status = 200;
    const answer: Answer = (body) => {
      // As a server does that knows the key.
      if (status === 200 && !applied.includes(body)) applied.push(body);
      return status;
    };
    const setUp = { store: memoryStore(), scope: seed % 2 ? 'billing' : (): string => 'ann' };
    const worlds = [worldOf(answer, setUp), worldOf(answer, setUp)];
    const calls: (Promise<number> | undefined)[] = [];
    const bodies = steps.map(({ path }, index) => `${path} ${index}`);
    for (const [index, { process, path, thenMs, ...given }] of steps.entries()) {
      status = given.status;
      calls.push(worlds[process]?.call(bodies[index], 'PUT', path));
      await pass(thenMs);
    }
    status = 200;
    await pass(120_000);
    expect((await Promise.all(calls)).filter((end) => end !== 200 && end !== 202)).toEqual([]);
    const byPath = (all: string[]): string[] => all.toSorted((one, other) => one.charCodeAt(1) - other.charCodeAt(1));
    expect(byPath(applied)).toEqual(byPath(bodies));
  },
);

it('flush() passes an open breaker', async () => {
  const world = worldOf(() => 503, { config: { breaker: { openFor: '1h' } } });
  for (const body of ['a', 'b']) await world.write(body);
  await pass(300_000);
  world.answer = () => 201;
  await pass(60_000);
  expect(world.accepted).toEqual([]);
  await during(world.outbox.flush());
  expect(world.accepted).toEqual(['a', 'b']);
});

describe('a Retry-After', () => {
  it('binds the next run too, until it ends', async () => {
    const store = memoryStore();
    const first = worldOf(() => ({ status: 429, headers: { 'retry-after': '600' } }), { store });
    await first.write('a');
    await first.outbox.close();
    const world = worldOf(() => 201, { store });
    await pass(595_000);
    expect(world.requests).toEqual([]);
    await pass(10_000);
    expect(world.accepted).toEqual(['a']);
  });

  it.each([
    { later: 201, accepted: ['a'], letters: [] },
    { later: A_DAY_OFF, accepted: [], letters: [{ state: 'expired', status: 429 }] },
  ])('that outlasts its write still leaves it one last try', async ({ later, accepted, letters }) => {
    const world = worldOf(() => A_DAY_OFF, { expireAfter: '10m' });
    await world.write('a');
    world.answer = () => later;
    await pass(601_000);
    expect(world.requests).toEqual(['a', 'a']);
    expect(world.accepted).toEqual(accepted);
    expect(await world.outbox.deadLetters()).toMatchObject(letters);
  });
});

describe('the work in the store', () => {
  function metered(): { store: KeyValueStore; meter: { bytes: number; mostRecords: number } } {
    const real = memoryStore();
    const meter = { bytes: 0, mostRecords: 0 };
    const count = <Values extends Iterable<Uint8Array | undefined>>(values: Values): Values => {
      for (const value of values) meter.bytes += value?.length ?? 0;
      return values;
    };
    const store: KeyValueStore = {
      ...real,
      read: async (keys) => count(await real.read(keys)),
      update: (keys, change) =>
        real.update(keys, (values) => {
          const writes = change(count(values));
          count(writes.values());
          meter.mostRecords = Math.max(meter.mostRecords, writes.size);
          return writes;
        }),
    };
    return { store, meter };
  }

  it('is the same for a write behind 10 others as behind 1,000, and a burst is split up', async () => {
    const { store, meter } = metered();
    const world = worldOf(() => A_DAY_OFF, { store, strictOrder: true });
    const costs: number[] = [];
    for (const more of [10, 990]) {
      await during(Promise.all(Array.from({ length: more }, () => world.call('filler'))));
      meter.bytes = 0;
      expect(await world.write('measured')).toBe(202);
      costs.push(meter.bytes);
    }
    expect(costs[1]).toBeLessThan((costs[0] ?? 0) * 1.2);
    expect(meter.mostRecords).toBeLessThan(100);
  });

  it.each([5, 300])('of %i transactions of another process is caught up with', async (count) => {
    const store = memoryStore();
    const reader = createOutbox({ store, scope: 'ann' });
    const world = worldOf(() => A_DAY_OFF, { store, strictOrder: true });
    await world.write('gone');
    const [gone] = await reader.pending();
    await world.outbox.discard(gone?.id ?? '');
    const bodies = Array.from({ length: count }, (_, index) => String(index));
    for (const body of bodies) await world.write(body);
    expect((await reader.pending()).map(({ body }) => new TextDecoder().decode(body))).toEqual(bodies);
  });
});

it('only the latest outbox delivers after its module was reloaded twice', async () => {
  const store = memoryStore();
  const worlds = [1, 2, 3].map(() => worldOf(() => 503, { store, config: { retry: false, breaker: false } }));
  await worlds[2]?.write('a');
  await pass(120_000);
  expect(worlds.map(({ requests }) => requests.length > 0)).toEqual([false, false, true]);

  await during(worlds[2]?.outbox.close() as Promise<void>);
  await pass(10_000);
  expect(worlds.map(({ requests }) => requests.length > 0)).toEqual([false, true, true]);
});
