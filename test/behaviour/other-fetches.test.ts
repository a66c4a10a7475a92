import NodeFormData from 'form-data';
import { createFetch, type Fetch } from 'keelson/fetch';
import { sequence, stalledBody } from 'keelson/testing';
import nodeFetch, { Request as NodeRequest } from 'node-fetch';
import * as undici from 'undici';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { breathe, freezeClock, until } from '../support/clock.ts';
import { bulkheadOf, IDLE, NO_BACKOFF, sentHeader, serve, stage } from '../support/rig.ts';

async function over(inner: unknown, ...given: Parameters<typeof stage>) {
  const staged = await stage(...given);
  return { ...staged, url: staged.server.url, safeFetch: createFetch(staged.resilience, { fetch: inner as Fetch }) };
}

const proxiedFetch: Fetch = async (input, init) =>
  new Proxy(await fetch(input, init), {
    get: (response, key) => {
      const value = Reflect.get(response, key);
      return typeof value === 'function' ? value.bind(response) : value;
    },
  });

const sealedFetch: Fetch = async (input, init) => Object.preventExtensions(await fetch(input, init));

describe.each([
  ['node-fetch', nodeFetch],
  ['undici', undici.fetch],
  ['a fetch that returns proxies', proxiedFetch],
  ['a fetch that seals its responses', sealedFetch],
])('over %s', (_name, inner) => {
  test('a discarded response is closed, and the next is read whole', async () => {
    const stalled = stalledBody({ status: 503, body: 'some text' });
    const { server, resilience, url, safeFetch } = await over(inner, sequence(stalled, { body: 'good' }));
    expect(await (await safeFetch(url)).text()).toBe('good');
    await until(() => server.open === 0);
    expect(bulkheadOf(resilience)).toEqual(IDLE);
  });

  test('an abort ends a body that has started', async () => {
    const { url, safeFetch } = await over(inner, stalledBody({ body: 'some text' }));
    const controller = new AbortController();
    const text = (await safeFetch(url, { signal: controller.signal })).text();
    controller.abort();
    await expect(text).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test("node-fetch's body gets the idle timeout", async () => {
  const clock = freezeClock();
  const { url, safeFetch } = await over(nodeFetch, stalledBody({ body: 'some text' }));
  const text = (await safeFetch(url)).text();
  await expect(clock.runUntil(text, 30_000)).rejects.toThrow();
  expect(clock.elapsedMs).toBe(60_000);
});

test('a form-data object goes through node-fetch', async () => {
  const { server, url, safeFetch } = await over(nodeFetch, 200);
  const form = new NodeFormData();
  form.append('name', 'value');
  await safeFetch(url, { method: 'POST', body: form as unknown as BodyInit });
  expect(server.attempts[0]?.body).toContain('value');
});

test.each([
  ['node-fetch', nodeFetch, NodeRequest],
  ['undici', undici.fetch, undici.Request],
])("%s's own Request keeps its length, and is sent once", async (_name, inner, OwnRequest) => {
  const { server, url, safeFetch } = await over(inner, 503);
  const request = new OwnRequest(url, { method: 'PUT', body: 'abc' });
  expect((await safeFetch(request as unknown as Request)).status).toBe(503);
  expect([server.attempts[0]?.body, sentHeader(server, 'content-length')]).toEqual(['abc', ['3']]);
});

test("a test's stand-in with a body comes back as it is", async () => {
  const body = { getReader: () => ({ read: async () => ({ done: true }) }) };
  const standIn = { ok: true, status: 200, body };
  const { url, safeFetch } = await over(async () => standIn, 200);
  const response = await safeFetch(url);
  await breathe();
  expect([response === (standIn as unknown), Object.getPrototypeOf(response)]).toEqual([true, Object.prototype]);
});

test('a subclass of Response keeps the methods that it overrides', async () => {
  class Unwrapping extends Response {
    override async json(): Promise<unknown> {
      return (await super.json()).data;
    }
  }
  const { url, safeFetch } = await over(async () => new Unwrapping('{"data":7}'), 200);
  expect(await (await safeFetch(url)).json()).toBe(7);
});

test('as the global fetch, it lies under a later patch that rebuilds requests', async () => {
  const server = await serve(sequence(503, 200));
  onTestFinished(() => void vi.unstubAllGlobals());
  const safeFetch = createFetch(NO_BACKOFF);
  vi.stubGlobal('fetch', safeFetch);
  await breathe();
  const patch = vi.fn<Fetch>(async (input, init) => safeFetch(new Request(input, init)));
  vi.stubGlobal('fetch', patch);
  expect([(await fetch(server.url)).status, patch.mock.calls.length]).toEqual([200, 1]);
});

test('a patch of the global fetch stays in use after a task of its own has called the same URL', async () => {
  const { url } = await serve({ body: 'real' });
  onTestFinished(() => void vi.unstubAllGlobals());
  const safeFetch = createFetch();
  const answered = Promise.withResolvers<void>();
  let refresh: Promise<Response> | undefined;
  vi.stubGlobal('fetch', async () => {
    refresh ??= answered.promise.then(() => safeFetch(url));
    return new Response('patched');
  });
  await safeFetch(url);
  answered.resolve();
  await refresh;
  expect(await (await safeFetch(url)).text()).toBe('patched');
});
