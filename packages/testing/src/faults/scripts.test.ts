import { afterEach, describe, expect, test, vi } from 'vitest';
import { type MockEndpoint, mockEndpoint } from './mock-endpoint.ts';
import { errorRate, latency, outage, sequence } from './patterns.ts';
import { payments } from './payments.ts';
import type { Script } from './script.ts';
import { retryAfter, slowBody } from './steps.ts';

const send = ({ resolver }: MockEndpoint, init?: RequestInit) =>
  resolver({ request: new Request('http://dependency.test/', init) });

async function statuses(script: Script, count: number): Promise<number[]> {
  const endpoint = mockEndpoint(script);
  const seen = [];
  while (seen.length < count) seen.push((await send(endpoint)).status);
  return seen;
}

afterEach(() => void vi.useRealTimers());

test('a sequence repeats its last step, and counts only its own attempts', async () => {
  expect(await statuses(sequence(500, sequence(502, 503, 200)), 5)).toEqual([500, 502, 503, 200, 200]);
});

describe('errorRate', () => {
  test('fails about that share', async () => {
    const failures = (await statuses(errorRate(0.3), 1000)).filter((status) => status === 503).length;
    expect(Math.abs(failures - 300)).toBeLessThan(45);
  });

  test('repeats under one seed and differs under another', async () => {
    const run = (seed: number) => statuses(errorRate(0.5, { seed }), 40);
    expect(await run(7)).toEqual(await run(7));
    expect(await run(7)).not.toEqual(await run(8));
  });

  test('is never and always at 0 and 1', async () => {
    expect(new Set(await statuses(errorRate(0, { healthy: 201 }), 50))).toEqual(new Set([201]));
    expect(new Set(await statuses(errorRate(1, { fault: 500 }), 50))).toEqual(new Set([500]));
  });
});

describe('payments', () => {
  const pay = (endpoint: MockEndpoint, key?: string, body = 'order 1') =>
    send(endpoint, { method: 'POST', body, headers: key ? { 'idempotency-key': key } : {} });

  test('charges every attempt that has no key', async () => {
    const script = payments({ lostAs: 502 });
    const endpoint = mockEndpoint(script);
    expect([(await pay(endpoint)).status, (await pay(endpoint)).status]).toEqual([502, 201]);
    expect(script.charges.map(({ id }) => id)).toEqual(['ch_1', 'ch_2']);
  });

  test('answers a key in progress with 409, a finished one with its charge, and another body with 422', async () => {
    vi.useFakeTimers();
    const script = payments({ loseResponses: 0, processingMs: 1000 });
    const endpoint = mockEndpoint(script);
    const first = pay(endpoint, 'k');
    await endpoint.received(1);
    expect((await pay(endpoint, 'k')).status).toBe(409);
    await vi.advanceTimersByTimeAsync(1000);
    expect(await (await first).json()).toEqual({ id: 'ch_1' });
    const replay = await pay(endpoint, 'k');
    expect([replay.headers.get('idempotent-replayed'), await replay.json()]).toEqual(['true', { id: 'ch_1' }]);
    expect((await pay(endpoint, 'k', 'order 2')).status).toBe(422);
    expect(script.charges).toHaveLength(1);
  });

  test('reads the key from the header it is given', async () => {
    const script = payments({ header: 'X-Request-Id', loseResponses: 2, lostAs: 504 });
    const endpoint = mockEndpoint(script);
    for (const status of [504, 504, 201]) {
      expect((await send(endpoint, { method: 'POST', headers: { 'x-request-id': 'r' } })).status).toBe(status);
    }
    expect(script.charges).toHaveLength(1);
  });
});

test.each<[() => unknown, string]>([
  [() => sequence(), 'at least one step'],
  [() => errorRate(30), 'rate must be a number, from 0 to 1, but is 30'],
  [() => latency('2s' as never), 'but is "2s"'],
  [() => latency(Infinity), 'delayMs must be'],
  [() => outage({ forMs: Number.NaN }), 'forMs must be'],
  [() => retryAfter(1.5), 'seconds must be a whole number'],
  [() => slowBody({}, { chunks: 0, gapMs: 1 }), 'chunks must be'],
  [() => mockEndpoint(5003), 'status must be a number, from 200 to 599, but is 5003'],
  [() => mockEndpoint({ price: 12 } as never), 'no "price". Put data under body'],
  [() => send(mockEndpoint(() => undefined as never)), 'but gave undefined'],
  [() => send(mockEndpoint(() => new Response() as never)), 'but gave [object Response]'],
])('a mistake in a script names its cause: %s', async (mistake, message) => {
  await expect(async () => mistake()).rejects.toThrow(message);
});
