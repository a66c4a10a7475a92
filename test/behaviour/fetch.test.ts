import { getEventListeners } from 'node:events';
import axios from 'axios';
import { createResilience, resilienceInfo } from 'keelson';
import { protect } from 'keelson/axios';
import { createFetch } from 'keelson/fetch';
import { hang, sequence, stalledBody } from 'keelson/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { webStream } from '../support/client.ts';
import { freezeClock, until } from '../support/clock.ts';
import { bulkheadOf, IDLE, NO_BACKOFF, sentHeader, serve, stage } from '../support/rig.ts';

async function setUp(...given: Parameters<typeof stage>) {
  const staged = await stage(...given);
  return { ...staged, url: `${staged.server.url}/items`, safeFetch: createFetch(staged.resilience) };
}

describe('inputs', () => {
  test('a prebuilt Request is sent whole on every attempt', async () => {
    const { server, url, safeFetch } = await setUp(sequence(500, 200));
    const headers = { 'content-type': 'application/json', 'idempotency-key': 'k' };
    expect((await safeFetch(new Request(url, { method: 'POST', headers, body: '{"n":1}' }))).status).toBe(200);
    expect(server.attempts.map(({ body }) => body)).toEqual(['{"n":1}', '{"n":1}']);
    expect(sentHeader(server, 'content-type')).toEqual(['application/json', 'application/json']);
    expect(sentHeader(server, 'content-length')).toEqual(['7', '7']);
  });

  test('an init may inherit its fields, and a URL may have a clone method', async () => {
    const { server, url, safeFetch } = await setUp(200);
    class Order {
      readonly body = 'order';
      get method(): string {
        return 'POST';
      }
    }
    await safeFetch(Object.assign(new URL(url), { clone: () => new URL(url) }), new Order());
    expect(server.attempts).toMatchObject([{ method: 'POST', path: '/items', body: 'order' }]);
  });

  test('a Request that holds a stream is sent once', async () => {
    const { server, url, safeFetch } = await setUp(sequence(503, 200));
    const init = { method: 'PUT', body: webStream(new Blob(['streamed']).stream()), duplex: 'half' };
    expect((await safeFetch(new Request(url, init))).status).toBe(503);
    expect(server.attempts).toMatchObject([{ body: 'streamed' }]);
  });

  test('init overrides a Request, also in what is safe to repeat', async () => {
    const { server, url, safeFetch } = await setUp(503);
    const keyed = () => new Request(url, { method: 'POST', headers: { 'idempotency-key': 'k' } });
    await safeFetch(keyed(), { headers: { 'x-other': 'replaces all headers' } });
    await safeFetch(new Request(url), { method: 'POST', body: 'order' });
    expect(server.attempts).toMatchObject([{ method: 'POST' }, { method: 'POST', body: 'order' }]);
  });

  test('a URL object and every form of headers work, and are left unchanged', async () => {
    const { server, url, safeFetch } = await setUp(200, { idempotency: { key: 'generate' } });
    for (const headers of [new Headers({ 'x-a': 'b' }), [['x-a', 'b']], { 'x-a': 'b' }] satisfies HeadersInit[]) {
      await safeFetch(new URL(url), Object.freeze({ method: 'POST', headers }));
      expect([...new Headers(headers)]).toEqual([['x-a', 'b']]);
    }
    expect(sentHeader(server, 'x-a')).toEqual(['b', 'b', 'b']);
  });

  test('a body that the caller changes after the call is still sent as it was', async () => {
    const { server, url, safeFetch } = await setUp(sequence(503, 200));
    const [bytes, params] = [new TextEncoder().encode('a=1'), new URLSearchParams('a=1')];
    const calls = [bytes, params].map((body) => safeFetch(url, { method: 'PUT', body }));
    bytes.fill(120);
    params.set('a', '2');
    await Promise.all(calls);
    expect(server.attempts.map(({ body }) => body)).toEqual(['a=1', 'a=1', 'a=1']);
  });

  test("a Request's own signal aborts, after a garbage collection too", async () => {
    freezeClock();
    const { server, url, safeFetch } = await setUp(sequence(503, hang()));
    const caller = new AbortController();
    const call = safeFetch(new Request(url, { signal: caller.signal }));
    await server.received(2);
    globalThis.gc?.();
    caller.abort('left');
    await expect(call).rejects.toBe('left');
  });

  test.each<RequestInit>([
    { body: 'on a GET' },
    { method: 'CONNECT' },
    { headers: { 'transfer-encoding': 'chunked' } },
    { method: 'PUT', body: 'abc', headers: { 'content-length': '9' } },
  ])('the mistake %j rejects as in fetch, with no retry', async (init) => {
    const { url, safeFetch, events } = await setUp(200, { breaker: { consecutiveFailures: 1 } });
    const bare = await fetch(url, init).catch(String);
    expect(await safeFetch(url, init).catch(String)).toBe(bare);
    expect([events.of('retry'), events.of('breaker')]).toEqual([[], []]);
  });

  test('a data: URL just works', async () => {
    expect(await (await createFetch()('data:text/plain,hello')).text()).toBe('hello');
  });

  test('options that only the inner fetch knows reach it', async () => {
    const inner = vi.fn<typeof fetch>(async () => new Response());
    await createFetch(undefined, { fetch: inner })('http://dependency.test/', {
      next: { revalidate: 5 },
      redirect: 'manual',
    } as RequestInit);
    expect(inner.mock.calls[0]?.[1]).toMatchObject({ next: { revalidate: 5 }, redirect: 'manual' });
  });
});

describe('the Response', () => {
  test('keeps url, redirected, type and statusText, on clones too', async () => {
    const { server, url, safeFetch } = await setUp(
      sequence(503, { status: 302, headers: { location: '/moved' } }, { body: 'here' }),
    );
    const response = await safeFetch(url);
    for (const each of [response.clone().clone(), response]) {
      expect(each).toBeInstanceOf(Response);
      expect([each.url, each.redirected, each.type, each.statusText]).toEqual([
        `${server.url}/moved`,
        true,
        'basic',
        'OK',
      ]);
      expect([await each.text(), resilienceInfo(each)?.attempts]).toEqual(['here', 2]);
    }
  });

  test('is unused until read, even after a predicate has read it, and reads once', async () => {
    const { url, safeFetch } = await setUp(
      { body: { a: 1 } },
      { retry: { when: async ({ response }) => void (await response?.json()) } },
    );
    const response = await safeFetch(url);
    expect([response.bodyUsed, response.body?.locked]).toEqual([false, false]);
    const blob = await response.blob();
    expect([blob.type, await blob.text(), response.bodyUsed]).toEqual(['application/json', '{"a":1}', true]);
    await expect(response.text()).rejects.toBeInstanceOf(TypeError);
  });

  test('can be read into a buffer that the caller brings', async () => {
    const { url, safeFetch } = await setUp({ body: 'abc' });
    const reader = (await safeFetch(url)).body?.getReader({ mode: 'byob' });
    expect((await reader?.read(new Uint8Array(8)))?.value).toEqual(new TextEncoder().encode('abc'));
    expect((await reader?.read(new Uint8Array(8)))?.done).toBe(true);
  });

  test('keeps a null body, each Set-Cookie, and a status outside the standard range', async () => {
    const { url, safeFetch } = await setUp(204);
    expect((await safeFetch(url)).body).toBeNull();
    const odd = new Response('denied', {
      headers: [
        ['set-cookie', 'a=1'],
        ['set-cookie', 'b=2'],
      ],
    });
    Object.defineProperties(odd, { status: { value: 999 }, ok: { value: false } });
    const response = await createFetch({ retry: false }, { fetch: async () => odd })(url);
    expect([response.status, response.ok, response.headers.getSetCookie(), await response.text()]).toEqual([
      999,
      false,
      ['a=1', 'b=2'],
      'denied',
    ]);
  });

  test('of a fallback has the URL that was asked for', async () => {
    const { url, safeFetch } = await setUp(503, { fallback: { response: { body: 'default' } } });
    expect((await safeFetch(url)).url).toBe(url);
  });

  test('that stalls fails with a TimeoutError that resilienceInfo explains', async () => {
    const clock = freezeClock();
    const { url, safeFetch } = await setUp(stalledBody({ body: 'abcdef' }));
    const error = await clock.runUntil(
      (await safeFetch(url)).text().catch((error) => error),
      20_000,
    );
    expect([error.name, resilienceInfo(error)?.reason]).toEqual(['TimeoutError', 'timeout']);
  });
});

describe('nesting', () => {
  test('it can replace the global fetch', async () => {
    const server = await serve(sequence(503, 200));
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal('fetch', createFetch(NO_BACKOFF));
    expect([(await fetch(server.url)).status, server.attempts.length]).toEqual([200, 2]);
  });

  test('a global fetch that is patched later is used', async () => {
    const safeFetch = createFetch();
    const server = await serve(200);
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal('fetch', async () => new Response('patched'));
    expect(await (await safeFetch(server.url)).text()).toBe('patched');
  });

  test("a wrapper of the user's between two layers does not multiply attempts", async () => {
    const { server, url, safeFetch } = await setUp(503);
    const logging: typeof fetch = (input, init) => safeFetch(input, { ...init });
    await createFetch(createResilience(NO_BACKOFF), { fetch: logging })(url);
    expect(server.attempts).toHaveLength(4);
  });

  test('protected axios over a protected fetch does not multiply attempts, or take two slots', async () => {
    const { server, url, safeFetch, resilience } = await setUp(503, { bulkhead: { concurrency: 1, queue: 0 } });
    const api = axios.create({ adapter: 'fetch', env: { fetch: safeFetch }, validateStatus: null });
    protect(api, resilience);
    expect([(await api.get(url)).status, server.attempts.length]).toEqual([503, 4]);
  });

  test('a protected call from inside a hook is protected in its own right', async () => {
    const tokens = await serve(sequence(503, { body: 'fresh' }));
    const { server, url, safeFetch } = await setUp(200, {
      beforeAttempt: async ({ headers }): Promise<void> =>
        headers.set('authorization', await (await safeFetch(tokens.url)).text()),
    });
    await safeFetch(url);
    expect(sentHeader(server, 'authorization')).toEqual(['fresh']);
  });
});

describe('a body that nobody is reading', () => {
  test('fails as soon as its call is aborted', async () => {
    const { url, safeFetch } = await setUp(stalledBody({ body: 'some text' }));
    const controller = new AbortController();
    const reader = (await safeFetch(url, { signal: controller.signal })).body?.getReader();
    await reader?.read();
    controller.abort();
    await expect(reader?.closed).rejects.toBe(controller.signal.reason);
  });

  test('gives up its slot although heartbeats keep coming, and can still be read', async () => {
    const clock = freezeClock();
    const body = new ReadableStream({
      pull: async (controller) =>
        controller.enqueue(await new Promise((beat) => setTimeout(beat, 15_000, Uint8Array.of(1)))),
    });
    const { resilience, url } = await setUp(200);
    const response = await createFetch(resilience, { fetch: async () => new Response(body) })(url);
    await clock.advance(61_000);
    expect(bulkheadOf(resilience)).toEqual(IDLE);
    expect((await response.body?.getReader().read())?.value).toEqual(Uint8Array.of(1));
  });

  test('is closed when its response is collected, while the signal lives on', async () => {
    const clock = freezeClock();
    const { server, url, safeFetch } = await setUp(stalledBody({ body: 'x'.repeat(1_000_000) }));
    const { signal } = new AbortController();
    await safeFetch(url, { signal }).then(({ status }) => status);
    // The signal is heard for a minute, so half of one shows that the collection did it.
    while (clock.elapsedMs < 30_000 && server.open > 0) {
      await clock.advance(500);
      globalThis.gc?.();
    }
    await until(() => server.open === 0);
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });
});

test('a request that a wrapper makes for an attempt whose response has started does not wait for its slot', async () => {
  const resilience = createResilience({ bulkhead: { concurrency: 1, queue: 0 } });
  const inner = createFetch(resilience, { fetch: async () => new Response('page') });
  const lazily: typeof fetch = async (url, init) => {
    const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
      controller.enqueue(new Uint8Array(await (await inner(url, { signal: init?.signal })).arrayBuffer()));
      controller.close();
    };
    return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
  };
  const response = await createFetch(resilience, { fetch: lazily })('https://api.test/pages');
  expect(await response.text()).toBe('page');
});
