import { type CallOptions, type Config, createResilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { times } from '../support/rig.ts';

/** Says how long a request takes that arrives now. */
type Server = (path: string) => number;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => {
  vi.useFakeTimers();
  return () => void vi.useRealTimers();
});

/** Five workers that take 100 ms, behind a queue: 50 requests a second. */
function queueing(): Server {
  const freeAt = times(5, () => 0);
  return () => {
    const time = performance.now();
    freeAt.push(Math.max(time, freeAt.shift() as number) + 100);
    return (freeAt.at(-1) as number) - time;
  };
}

/** `AbortSignal.timeout` under fake timers. */
function timeoutSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('too slow', 'TimeoutError')), ms);
  return controller.signal;
}

function setUp(server: Server, config: Config = {}, signalMs?: number) {
  const resilience = createResilience({ bulkhead: { adaptive: true }, timeout: { total: '10s' }, ...config });
  onTestFinished(() => resilience.dispose());
  const limits: unknown[] = [];
  resilience.on('limit', ({ limit }) => limits.push(limit));
  const send = createFetch(resilience, {
    fetch: (input) => sleep(server(new URL(String(input)).pathname)).then(() => new Response(null)),
  });
  async function call(path = '/items', resilience?: CallOptions) {
    const startedAt = performance.now();
    const signal = signalMs ? timeoutSignal(signalMs) : undefined;
    const { ok } = await send(`https://api.test${path}`, { signal, resilience }).catch(() => ({ ok: false }));
    return { path, ok, ms: performance.now() - startedAt };
  }
  /** Starts calls at an even rate, to each of the paths in turn. Their results come later. */
  async function offer(perSecond: number, seconds: number, paths = ['/items'], everySecondCall?: CallOptions) {
    const calls = [];
    for (let index = 0; index < perSecond * seconds; index++) {
      calls.push(call(paths[index % paths.length], index % 2 ? undefined : everySecondCall));
      await vi.advanceTimersByTimeAsync(1000 / perSecond);
    }
    return calls;
  }
  return { call, offer, limits };
}

async function settle<Result>(calls: Promise<Result>[]): Promise<Result[]> {
  await vi.advanceTimersByTimeAsync(61_000);
  return Promise.all(calls);
}

const failures = <Result extends { ok: boolean }>(results: Result[]) => results.filter(({ ok }) => !ok);
const slowest = (results: { ms: number }[]) => Math.max(...results.map(({ ms }) => ms));

test('a slowdown that load does not cause holds no call back', async () => {
  let latencyMs = 50;
  const { offer, limits } = setUp(() => latencyMs, { breaker: false });
  await offer(20, 8);
  latencyMs = 3000;
  const results = await settle(await offer(20, 25));
  expect([failures(results), slowest(results), limits]).toEqual([[], 3000, []]);
});

test.each<CallOptions>([{}, { timeout: { total: '60s' } }, { priority: 'high' }])(
  'a slowdown costs no call when thin traffic surges, and every second call has %j',
  async (options) => {
    let latencyMs = 50;
    const { offer } = setUp(() => latencyMs);
    await offer(2, 30);
    latencyMs = 3000;
    expect(failures(await settle(await offer(12, 30, undefined, options)))).toEqual([]);
  },
);

test('a round that outlasts a blip is not held against a later slowdown', async () => {
  let latencyMs = 50;
  const { call, offer } = setUp(() => latencyMs);
  async function callApart(gapsMs: number[]): Promise<void> {
    for (const gapMs of gapsMs) {
      void call();
      await vi.advanceTimersByTimeAsync(gapMs);
    }
  }
  await offer(2, 30);
  // With these gaps, the answer that ends the blip also ends a round.
  latencyMs = 308;
  await callApart([493, 277, 68, 796, 105, 481, 480]);
  latencyMs = 50;
  await callApart([620, 279, 934, 90, 101, 475]);
  await offer(2, 120);
  latencyMs = 3000;
  expect(failures(await settle(await offer(12, 30)))).toEqual([]);
});

test('a pause costs no call', async () => {
  let resumesAt = 0;
  const { offer } = setUp(() => Math.max(0, resumesAt - performance.now()) + 50);
  await offer(20, 8);
  resumesAt = performance.now() + 5000;
  expect(failures(await settle(await offer(50, 8)))).toEqual([]);
});

test("the caller's own stall costs no call, and sets no limit", async () => {
  const { call, offer, limits } = setUp(() => 50);
  const before = await offer(100, 5);
  // The clock moves on while no timer runs, and then the calls of those three seconds come at once.
  const clock = performance.now.bind(performance);
  const stalled = vi.spyOn(performance, 'now').mockImplementation(() => clock() + 3000);
  onTestFinished(() => stalled.mockRestore());
  const results = await settle([...before, ...times(300, () => call()), ...(await offer(100, 2))]);
  expect([failures(results), limits]).toEqual([[], []]);
});

test('a surge that can drain in time is held, not shed', async () => {
  const { offer, limits } = setUp(queueing());
  await offer(25, 8);
  const results = await settle([...(await offer(125, 4)), ...(await offer(25, 15))]);
  expect(failures(results)).toEqual([]);
  expect(limits[0]).toBeGreaterThan(0);
});

test('an overload that lasts is shed promptly, at full use of the dependency, and the limit ends with it', async () => {
  const { offer, limits } = setUp(queueing());
  await offer(25, 8);
  await offer(100, 15);
  const during = await offer(100, 5);
  await offer(25, 8);
  const results = await settle(during);
  expect(results.length - failures(results).length).toBeGreaterThan(0.95 * 250);
  expect(slowest(results)).toBeLessThan(2000);
  expect(limits).toEqual([expect.any(Number), undefined]);
});

test("a deadline that only the caller's signal knows is learnt from the first call that it ends", async () => {
  const { offer } = setUp(queueing(), { timeout: { total: '30s' } }, 8000);
  await offer(25, 8);
  const results = await settle([...(await offer(62.5, 12)), ...(await offer(25, 10))]);
  // Only the calls that were already at the end of their time are lost.
  expect(failures(results).length).toBeLessThan(40);
});

test('requests that are lost under a limit do not keep its slots', async () => {
  const working = queueing();
  let isLosing = false;
  const { offer } = setUp((path) => (isLosing ? 60_000 : working(path)), { breaker: false, timeout: { total: '30s' } });
  await offer(25, 8);
  await offer(100, 3);
  isLosing = true;
  await offer(25, 1);
  isLosing = false;
  expect(slowest(await settle(await offer(25, 10)))).toBeLessThan(10_000);
});

test('with a maxWait, calls keep their order and are not shed sooner', async () => {
  const { offer } = setUp(queueing(), { bulkhead: { adaptive: true, maxWait: '1m' }, timeout: { total: '1m' } });
  await offer(25, 8);
  const results = await settle(await offer(100, 20));
  expect(failures(results)).toEqual([]);
  expect(results.at(-1)?.ms).toBeGreaterThan(15_000);
});

test('an overloaded route holds back no other', async () => {
  const reports = queueing();
  const { offer } = setUp((path) => (path === '/reports' ? reports(path) : 30));
  await offer(50, 8, ['/reports', '/items']);
  const results = await settle(await offer(200, 12, ['/reports', '/items']));
  const items = results.filter(({ path }) => path === '/items');
  expect(failures(results).length).toBeGreaterThan(100);
  expect([failures(items), slowest(items)]).toEqual([[], 30]);
});

test('a route that slows down leaves slots to the others', async () => {
  let reportMs = 50;
  const { offer } = setUp((path) => (path === '/reports' ? reportMs : 30), {
    bulkhead: { adaptive: true, concurrency: 20, queue: 20 },
  });
  await offer(40, 8, ['/reports', '/items']);
  reportMs = 5000;
  const results = await settle(await offer(40, 30, ['/reports', '/items']));
  const items = results.filter(({ path }) => path === '/items');
  expect([failures(items), slowest(items)]).toEqual([[], 30]);
});
