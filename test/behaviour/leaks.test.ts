import { execFile } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createResilience, resilienceInfo } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { resilienceHooks } from 'keelson/ky';
import { errorRate, networkError, sequence } from 'keelson/testing';
import ky from 'ky';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import type { Client } from '../support/client.ts';
import { breathe, freezeClock } from '../support/clock.ts';
import { fetchKind } from '../support/fetch-clients.ts';
import { forEachClient, serve, times } from '../support/rig.ts';

const NEVER_DIALLED = 'http://dependency.test/items';
const BATCH = 100;

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'keelson-leaks-'));
  await build({
    input: join(import.meta.dirname, '../support/short-script.ts'),
    platform: 'node',
    tsconfig: join(import.meta.dirname, '../../tsconfig.json'),
    output: { dir: folder, entryFileNames: 'script.mjs', chunkFileNames: '[name].mjs' },
  });
});
afterAll(() => rm(folder, { recursive: true }));

/** Node frees a signal that follows another in finalizers, which run between collections and take several. */
async function heapBytes(): Promise<number> {
  for (let round = 0; round < 12; round++) {
    await breathe();
    globalThis.gc?.();
  }
  return process.memoryUsage().heapUsed;
}

async function retainedBytesPerCall(client: Client, count: number, signal: AbortSignal): Promise<number> {
  const run = async (calls: number) => {
    for (let made = 0; made < calls; made += BATCH)
      await Promise.all(times(BATCH, () => client.call(NEVER_DIALLED, { signal })));
  };
  await run(1000);
  const before = await heapBytes();
  await run(count);
  return ((await heapBytes()) - before) / count;
}

forEachClient((setUp, kind) => {
  test('calls that share one signal leave no listener on it, and raise no warning', async () => {
    const warnings = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warnings.mockRestore());
    const script = errorRate(0.3, {
      fault: errorRate(0.5, { seed: 2, fault: networkError(), healthy: 503 }),
      healthy: { body: 'ok' },
    });
    const { call } = await setUp(script, { bulkhead: { concurrency: 20 } });
    const { signal } = new AbortController();
    await Promise.all(times(100, () => call({ signal })));
    await breathe();
    expect([getEventListeners(signal, 'abort'), warnings.mock.calls]).toEqual([[], []]);
  });

  // All clients share the core, so the cheapest makes the long run.
  const count = kind === fetchKind ? 100_000 : 4000;
  test(`${count} calls on one long-lived signal leave the heap as the bare client does`, {
    timeout: 120_000,
  }, async () => {
    const { signal } = new AbortController();
    const bare = await retainedBytesPerCall(kind.create([], { inMemory: true }), 4000, signal);
    const safe = await retainedBytesPerCall(kind.create([undefined], { inMemory: true }), count, signal);
    // One retained closure or signal per call is several hundred bytes; the rest is the noise of compiled code.
    expect(safe).toBeLessThan(Math.max(bare, 0) + 20 + 600_000 / count);
  });

  test('finished calls leave no timer', async () => {
    const clock = freezeClock();
    const { callInTurn } = await setUp(({ number }) => (number % 2 ? 503 : { body: 'ok' }));
    await callInTurn(30);
    expect(clock.timers).toBe(0);
    // Those that keep no process alive count too. The client's own, for its idle connections, do not grow with calls.
    const timers = vi.getTimerCount();
    await callInTurn(30);
    expect(vi.getTimerCount()).toBe(timers);
  });

  // The script's timeouts and windows last minutes, so a timer left behind would outlast this test.
  test.each([
    ['exits once its 3 calls are done', ''],
    ['lives until its queued calls are done', '1'],
  ])('a script %s', async (_case, callsPerWindow) => {
    const server = await serve(sequence(503, { body: 'ok' }));
    const args = [join(folder, 'script.mjs'), kind.name, server.url, callsPerWindow];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 15_000 });
    expect(stdout).toBe('200,200,200');
  });
});

test('calls to ever new origins and paths do not grow the tables without bound', async () => {
  const resilience = createResilience();
  const client = fetchKind.create([resilience], { inMemory: true });
  const visit = async (from: number) => {
    for (let index = from; index < from + 3000; index++) {
      await client.call(`http://tenant-${index}.test/`);
      await client.call(
        `http://dependency.test/${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)] ?? '')}`,
      );
    }
    return heapBytes();
  };
  const filled = await visit(0);
  expect((await visit(3000)) - filled).toBeLessThan(600_000);
  expect(Object.keys(resilience.snapshot().dependencies).length).toBeLessThan(3000);
  resilience.dispose();
});

test('an origin that is called again and again keeps its open breaker while thousands come and go', async () => {
  const send = createFetch(
    { retry: false, breaker: { consecutiveFailures: 1, openFor: '1h' } },
    { fetch: async (url) => new Response(null, { status: url === NEVER_DIALLED ? 503 : 200 }) },
  );
  await send(NEVER_DIALLED);
  for (let index = 0; index < 5000; index++) {
    await send(`http://tenant-${index}.test/`);
    if (index % 500 === 0) await expect(send(NEVER_DIALLED)).rejects.toThrow('circuit breaker is open');
  }
});

test('a response that has been read keeps neither its request nor its signal alive', async () => {
  const parts: WeakRef<object>[] = [];
  const send = createFetch(undefined, {
    async fetch(_url, init) {
      parts.push(new WeakRef(init?.body as Blob), new WeakRef(init?.signal as AbortSignal));
      return new Response('kept');
    },
  });
  const response = await send(NEVER_DIALLED, { method: 'PUT', body: new Blob(['upload']) });
  expect(await response.text()).toBe('kept');
  await heapBytes();
  expect(parts.map((part) => part.deref())).toEqual([undefined, undefined]);
  expect(resilienceInfo(response)?.attempts).toBe(1);
});

test.each(['read', 'cancelled'])(
  'a response that is %s only after it gave up its slot can be collected',
  async (use) => {
    const clock = freezeClock();
    const send = createFetch(undefined, {
      fetch: async () => new Response(new Blob(times(4, () => new Uint8Array(50_000)))),
    });
    const useLate = async (): Promise<WeakRef<Response>> => {
      const response = await send(NEVER_DIALLED);
      await clock.advance(2000);
      const reader = response.body?.getReader();
      await reader?.read();
      if (use === 'cancelled') await reader?.cancel();
      else while (!(await reader?.read())?.done);
      return new WeakRef(response);
    };
    const dropped = await useLate();
    await heapBytes();
    expect(dropped.deref()).toBeUndefined();
  },
);

test('something that is no signal fails every call, and leaves none under way', async () => {
  const resilience = createResilience();
  const fetch = vi.fn(async () => new Response(null));
  const send = createFetch(resilience, { fetch });
  const init = { method: 'POST', signal: new AbortController() as unknown as AbortSignal };
  for (const _ of [1, 2]) await expect(send(NEVER_DIALLED, init)).rejects.toThrow(TypeError);
  expect([fetch.mock.calls, await resilience.drain({ timeout: 1 })]).toEqual([[], { aborted: 0 }]);
});

test('the winner of a hedge that its caller drops unread is collected, and its body cancelled', async () => {
  const clock = freezeClock();
  const cancel = vi.fn();
  const answers = [() => new Promise<Response>(() => {}), async () => new Response(new ReadableStream({ cancel }))];
  const send = createFetch(
    { hedge: { after: 10 }, timeout: { idle: '1s' } },
    { fetch: () => answers.shift()?.() as Promise<Response> },
  );
  await clock.runUntil(
    send(NEVER_DIALLED).then(() => {}),
    10,
  );
  await clock.advance(5000);
  await heapBytes();
  await heapBytes();
  expect(cancel).toHaveBeenCalledOnce();
});

test.each([undefined, 3])("a response that is dropped unread is collected, with ky's retry at %s", async (retry) => {
  const clock = freezeClock();
  const cancel = vi.fn();
  const fetch = async () => new Response(new ReadableStream({ cancel }));
  const api = ky.create({ fetch, retry, hooks: resilienceHooks({ timeout: { idle: '1s' } }) });
  await api(NEVER_DIALLED).then(() => {});
  await clock.advance(5000);
  for (const _ of [1, 2, 3]) await heapBytes();
  expect(cancel).toHaveBeenCalledOnce();
});
