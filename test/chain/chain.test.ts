import { hang, retryAfter, type Script, sequence } from 'keelson/testing';
import { describe, expect, it } from 'vitest';
import { axiosKind } from '../support/axios-client.ts';
import type { ClientKind } from '../support/client.ts';
import { freezeClock, isPending } from '../support/clock.ts';
import { fetchKind, kyKind } from '../support/fetch-clients.ts';
import { type Dependency, sentHeader, serve } from '../support/rig.ts';
import { DEADLINE, RETRIED, relay } from './service.ts';

const axios = axiosKind('http');
const ORDERS = [
  [axios, kyKind, fetchKind],
  [kyKind, fetchKind, axios],
  [fetchKind, axios, kyKind],
];

// With no budget and no breaker, nothing but the header holds the retries back.
const THREE_ATTEMPTS: Dependency = { retry: { attempts: 3, baseDelay: 0, budget: false }, breaker: false };
const COOPERATING: Dependency = { ...THREE_ATTEMPTS, propagation: { deadline: true, retries: true } };

async function chain(kinds: readonly ClientKind[], script: Script, dependency: Dependency) {
  const bottom = await serve(script);
  let { url } = bottom;
  for (const kind of kinds.toReversed()) url = await relay(kind, url, dependency);
  return { bottom, url };
}

describe.each(ORDERS.map((kinds) => [kinds.map(({ name }) => name).join(' > '), kinds] as const))('%s', (_, kinds) => {
  it('sends a failing bottom 27 requests without propagation', async () => {
    const { bottom, url } = await chain(kinds, 503, THREE_ATTEMPTS);
    expect((await fetch(url)).status).toBe(503);
    expect(bottom.attempts).toHaveLength(27);
    expect(new Set(sentHeader(bottom, DEADLINE))).toEqual(new Set([null]));
  });

  it.each([
    ['503', 503, 503],
    ['500', 500, 502],
    ['429', retryAfter(0), 503],
  ])('sends a bottom that answers %s 3 requests with propagation', async (_name, script, status) => {
    const { bottom, url } = await chain(kinds, script, COOPERATING);
    const response = await fetch(url);
    expect([response.status, response.headers.get(RETRIED)]).toEqual([status, '1']);
    expect(bottom.attempts).toHaveLength(3);
  });

  it('leaves no mark when the nearest layer recovers', async () => {
    const { url } = await chain(kinds, sequence(503, 503, { body: 'fine' }), COOPERATING);
    const response = await fetch(url);
    expect([await response.text(), response.headers.get(RETRIED)]).toEqual(['fine', null]);
  });

  it('sends a write with no key once, and does not claim that it was retried', async () => {
    const { bottom, url } = await chain(kinds, 500, COOPERATING);
    const response = await fetch(url, { method: 'POST' });
    expect([response.status, response.headers.get(RETRIED), bottom.attempts.length]).toEqual([502, null, 1]);
  });

  it('passes on a Retry-After that outlasts the deadline', async () => {
    const { bottom, url } = await chain(kinds, retryAfter(120), COOPERATING);
    const response = await fetch(url);
    expect([response.status, response.headers.get('retry-after'), bottom.attempts.length]).toEqual([503, '120', 1]);
  });

  it('gives each layer less time than the one above, so that the innermost gives up first', async () => {
    const { bottom, url } = await chain(kinds, hang(), COOPERATING);
    const clock = freezeClock();
    const call = fetch(url, { headers: { [DEADLINE]: '1000' } });
    await bottom.received(1);
    // A tenth less at each of three services, in whole milliseconds.
    expect(Number(sentHeader(bottom, DEADLINE)[0])).toBeGreaterThanOrEqual(726);
    expect(Number(sentHeader(bottom, DEADLINE)[0])).toBeLessThanOrEqual(729);
    await clock.advance(725);
    expect(await isPending(call)).toBe(true);
    await clock.advance(5);
    expect((await call).status).toBe(504);
    expect(bottom.attempts).toHaveLength(1);
  });
});

it('retries at the next layer up when a service itself fails', async () => {
  const bottom = await serve(sequence(500, 200));
  const url = await relay(axios, bottom.url, COOPERATING);
  expect((await fetch(url)).status).toBe(200);
});

it('leaves the retries to the layer above when the nearest has none', async () => {
  const bottom = await serve(503);
  const nearest = await relay(kyKind, bottom.url, { ...COOPERATING, retry: false });
  await fetch(await relay(axios, await relay(fetchKind, nearest, COOPERATING), COOPERATING));
  expect(bottom.attempts).toHaveLength(3);
});
