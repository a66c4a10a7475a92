import axios from 'axios';
import { http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startFaultServer } from './fault-server.ts';
import { mockEndpoint } from './mock-endpoint.ts';
import { gate, latency, outage, sequence } from './patterns.ts';
import { payments } from './payments.ts';
import type { Script } from './script.ts';
import { closeConnection, cutBody, hang, networkError, retryAfter, slowBody, stalledBody } from './steps.ts';

const msw = setupServer();

const drivers = {
  msw: async (script: Script) => {
    const endpoint = mockEndpoint(script);
    msw.use(http.all('http://dependency.test/*', endpoint.resolver));
    return Object.assign(endpoint, { url: 'http://dependency.test' });
  },
  'a real server': async (script: Script) => {
    const server = await startFaultServer(script);
    onTestFinished(() => server.stop());
    return server;
  },
};

const fakeTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
afterEach(() => void vi.useRealTimers());

describe.each(['msw', 'a real server'] as const)('played through %s', (driver) => {
  const start = drivers[driver];
  if (driver === 'msw') {
    beforeAll(() => void msw.listen());
    afterAll(() => void msw.close());
  }

  test('text, bytes and JSON arrive with their status and headers', async () => {
    const { url } = await start(
      sequence({ status: 201, headers: { 'x-a': 'b' }, body: { a: 1 } }, { body: 'né' }, { body: Buffer.from('raw') }),
    );
    const json = await fetch(`${url}/`);
    expect([json.status, json.headers.get('x-a'), await json.json()]).toEqual([201, 'b', { a: 1 }]);
    expect(json.headers.get('content-type')).toBe('application/json');
    expect(await (await fetch(`${url}/`)).text()).toBe('né');
    expect((await axios.get(`${url}/`)).data).toBe('raw');
  });

  test('a 204 and an answer to HEAD carry no body', async () => {
    const { url } = await start(sequence({ status: 204, body: 'no' }, cutBody({ body: 'no' })));
    expect((await fetch(`${url}/`)).status).toBe(204);
    expect(await (await fetch(`${url}/`, { method: 'HEAD' })).text()).toBe('');
  });

  test('the record holds each request and its end', async () => {
    const endpoint = await start(sequence(networkError(), 202));
    await fetch(`${endpoint.url}/a?b=1`, { method: 'POST', body: 'né', headers: { 'x-key': 'k' } }).catch(() => {});
    await axios.put(`${endpoint.url}/c`, { n: 1 });
    expect(endpoint.attempts).toMatchObject([
      { number: 1, atMs: 0, method: 'POST', path: '/a?b=1', body: 'né', bodyBytes: 3, state: 'dropped' },
      { number: 2, method: 'PUT', url: `${endpoint.url}/c`, body: '{"n":1}', state: 'answered', status: 202 },
    ]);
    expect(endpoint.attempts[0]?.headers.get('x-key')).toBe('k');
  });

  test('a large upload is counted whole and recorded in part', async () => {
    const endpoint = await start(200);
    await fetch(`${endpoint.url}/`, { method: 'PUT', body: 'x'.repeat(3_000_000) });
    expect(endpoint.attempts.map(({ body, bodyBytes }) => [body.length, bodyBytes])).toEqual([[2 ** 20, 3_000_000]]);
  });

  test.each([networkError(), closeConnection()])('%o fails fetch and axios with no response', async (step) => {
    const { url } = await start(step);
    await expect(fetch(`${url}/`)).rejects.toBeInstanceOf(TypeError);
    await expect(axios.get(`${url}/`)).rejects.toSatisfy((error) => axios.isAxiosError(error) && !error.response);
  });

  test('a hang lasts until the client leaves', async () => {
    const endpoint = await start(hang());
    const caller = new AbortController();
    const call = fetch(`${endpoint.url}/`, { signal: caller.signal });
    const attempt = await endpoint.received(1);
    expect([attempt.state, endpoint.open]).toEqual(['open', 1]);
    globalThis.gc?.();
    caller.abort();
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    await expect.poll(() => [attempt.state, endpoint.open]).toEqual(['abandoned', 0]);
  });

  test('a cut body gives its first half, then an error', async () => {
    const { url } = await start(cutBody({ body: 'abcdef' }));
    const response = await fetch(`${url}/`);
    expect(response.status).toBe(200);
    await expect(response.text()).rejects.toBeInstanceOf(TypeError);
    await expect(axios.get(`${url}/`)).rejects.toSatisfy(axios.isAxiosError);
  });

  test('a stalled body gives its first half, and fails when the client aborts', async () => {
    const { url } = await start(stalledBody({ body: 'abcdef' }));
    const caller = new AbortController();
    const reader = (await fetch(`${url}/`, { signal: caller.signal })).body?.getReader();
    expect(new TextDecoder().decode((await reader?.read())?.value)).toBe('abc');
    const rest = reader?.read();
    caller.abort();
    await expect(rest).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('a gate holds attempts open together', async () => {
    const held = gate(201);
    const endpoint = await start(held);
    const calls = [1, 2, 3].map(() => fetch(`${endpoint.url}/`));
    await endpoint.received(3);
    held.open();
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([201, 201, 201]);
    expect([endpoint.open, endpoint.peakOpen]).toEqual([0, 3]);
  });

  test('play() swaps the script and keeps the record', async () => {
    const endpoint = await start(500);
    await fetch(`${endpoint.url}/`);
    endpoint.play(200);
    await fetch(`${endpoint.url}/`);
    expect(endpoint.attempts.map(({ status }) => status)).toEqual([500, 200]);
  });

  test('a payment whose response is lost is charged once under its key', async () => {
    const script = payments();
    const { url } = await start(script);
    const pay = () => axios.post(`${url}/charges`, { amount: 5 }, { headers: { 'Idempotency-Key': 'k' } });
    await expect(pay()).rejects.toSatisfy(axios.isAxiosError);
    expect(await pay()).toMatchObject({ status: 201, data: { id: 'ch_1' } });
    expect(script.charges).toEqual([{ id: 'ch_1', idempotencyKey: 'k', body: '{"amount":5}' }]);
  });

  describe('under fake timers', () => {
    test('latency waits for the fake clock', async () => {
      fakeTime();
      const endpoint = await start(latency(60_000, 201));
      const call = axios.get(`${endpoint.url}/`);
      const attempt = await endpoint.received(1);
      await vi.advanceTimersByTimeAsync(59_999);
      expect(attempt.status).toBeUndefined();
      await vi.advanceTimersByTimeAsync(1);
      expect((await call).status).toBe(201);
    });

    test('a slow body comes piece by piece', async () => {
      fakeTime();
      const { url } = await start(slowBody({ body: 'aabbcc' }, { chunks: 3, gapMs: 5000 }));
      const reader = (await fetch(`${url}/`)).body?.getReader();
      for (const piece of ['aa', 'bb', 'cc']) {
        expect(new TextDecoder().decode((await reader?.read())?.value)).toBe(piece);
        await vi.advanceTimersByTimeAsync(5000);
      }
      expect(await reader?.read()).toMatchObject({ done: true });
    });

    test('an outage begins and ends by the fake clock', async () => {
      fakeTime();
      const endpoint = await start(outage({ afterMs: 1000, forMs: 2000 }));
      for (const stepMs of [999, 1, 1999, 1, 0]) {
        await fetch(`${endpoint.url}/`);
        await vi.advanceTimersByTimeAsync(stepMs);
      }
      expect(endpoint.attempts.map(({ atMs, status }) => `${atMs}: ${status}`)).toEqual([
        '0: 200',
        '999: 200',
        '1000: 503',
        '2999: 503',
        '3000: 200',
      ]);
    });

    test('Retry-After comes as seconds, or as a date by the fake clock', async () => {
      fakeTime().setSystemTime('2030-01-01T00:00:00Z');
      const { url } = await start(sequence(retryAfter(7), retryAfter(7, { as: 'date', status: 503 })));
      const [seconds, date] = [await fetch(`${url}/`), await fetch(`${url}/`)];
      expect([seconds.status, seconds.headers.get('retry-after')]).toEqual([429, '7']);
      expect([date.status, date.headers.get('date'), date.headers.get('retry-after')]).toEqual([
        503,
        'Tue, 01 Jan 2030 00:00:00 GMT',
        'Tue, 01 Jan 2030 00:00:07 GMT',
      ]);
    });

    test.runIf(driver === 'msw')('the default set of fake timers works too', async () => {
      vi.useFakeTimers();
      const endpoint = await start(latency(1000, { body: 'late' }));
      const calls = [fetch(`${endpoint.url}/`).then((response) => response.text()), axios.get(`${endpoint.url}/`)];
      await endpoint.received(2);
      await vi.advanceTimersByTimeAsync(1000);
      expect(await Promise.all(calls)).toMatchObject(['late', { data: 'late' }]);
    });
  });
});
