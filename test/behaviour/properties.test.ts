import * as fc from 'fast-check';
import { createResilience } from 'keelson';
import {
  cutBody,
  hang,
  latency,
  mockEndpoint,
  networkError,
  retryAfter,
  type Script,
  slowBody,
  stalledBody,
} from 'keelson/testing';
import { http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { ClientKind, Outcome } from '../support/client.ts';
import { CLIENTS } from '../support/clients.ts';
import { type FrozenClock, freezeClock } from '../support/clock.ts';
import { EventLog } from '../support/event-log.ts';
import { bulkheadOf, endsOf, IDLE, times } from '../support/rig.ts';

const BASE_URL = 'http://dependency.test';
const TICK_MS = 100;
const BODY = 'whole body';
// A wider search: KEELSON_SEED=7 KEELSON_RUNS=500
const SEARCH = { seed: Number(process.env.KEELSON_SEED ?? 2027), numRuns: Number(process.env.KEELSON_RUNS ?? 25) };

const FAULTS = {
  ok: { body: BODY },
  '404': 404,
  '409': 409,
  '503': { status: 503, body: 'down' },
  '429': retryAfter(1),
  reset: networkError(),
  hang: hang(),
  cut: cutBody({ body: BODY }),
  stall: stalledBody({ body: BODY }),
  drip: slowBody({ body: BODY }, { chunks: 3, gapMs: TICK_MS }),
} satisfies Record<string, Script>;

// Coarse times make aborts, timeouts and answers fall on the same instant, where the races are.
const ticks = (min: number, max: number) => fc.integer({ min, max }).map((count) => count * TICK_MS);
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });

const plans = fc.record({
  concurrency: fc.integer({ min: 1, max: 3 }),
  queue: fc.integer({ min: 0, max: 8 }),
  attempts: fc.integer({ min: 1, max: 4 }),
  attemptMs: ticks(1, 4),
  totalMs: ticks(4, 15),
  hedgeAfterMs: maybe(ticks(1, 2)),
  consecutiveFailures: fc.integer({ min: 2, max: 12 }),
  callsPerWindow: maybe(fc.integer({ min: 2, max: 6 })),
  calls: fc.array(
    fc.record({
      method: fc.constantFrom('GET', 'GET', 'PUT', 'POST', 'PATCH'),
      keyed: fc.boolean(),
      priority: fc.constantFrom('low', 'normal', 'critical'),
      startMs: ticks(0, 4),
      abortAfterMs: maybe(ticks(0, 5)),
      steps: fc.array(
        fc.record({
          fault: fc.constantFrom(...(Object.keys(FAULTS) as (keyof typeof FAULTS)[])),
          afterMs: ticks(0, 3),
        }),
        { minLength: 1, maxLength: 4 },
      ),
    }),
    { minLength: 3, maxLength: 10, size: 'max' },
  ),
});

type Plan = typeof plans extends fc.Arbitrary<infer Value> ? Value : never;

const msw = setupServer();
beforeAll(() => void msw.listen({ onUnhandledFrame: 'error' }));
afterAll(() => void msw.close());

/** Counts requests from when the transport gets them until it settles them or they are aborted. */
class InFlight {
  now = 0;
  peak = 0;

  readonly watch = (signal: AbortSignal | undefined): (() => void) => {
    this.peak = Math.max(this.peak, ++this.now);
    let open = true;
    const end = (): void => {
      if (open) this.now--;
      open = false;
    };
    signal?.addEventListener('abort', end);
    return end;
  };
}

async function play(kind: ClientKind, clock: FrozenClock, plan: Plan) {
  const sentBy = (index: number) => endpoint.attempts.filter(({ headers }) => headers.get('x-call') === `${index}`);
  const endpoint = mockEndpoint(({ headers }): Script => {
    const index = Number(headers.get('x-call'));
    const step = plan.calls[index]?.steps[sentBy(index).length - 1] ?? { fault: 'ok', afterMs: 0 };
    return step.afterMs ? latency(step.afterMs, FAULTS[step.fault]) : FAULTS[step.fault];
  });
  msw.resetHandlers(http.all('*', endpoint.resolver));
  const resilience = createResilience({
    timeout: { attempt: plan.attemptMs, total: plan.totalMs, idle: 2 * TICK_MS },
    retry: { attempts: plan.attempts, baseDelay: 0 },
    hedge: plan.hedgeAfterMs && plan.hedgeAfterMs < plan.attemptMs ? { after: plan.hedgeAfterMs, budget: 1 } : false,
    breaker: { consecutiveFailures: plan.consecutiveFailures, openFor: 2 * TICK_MS },
    bulkhead: { concurrency: plan.concurrency, queue: plan.queue },
    rateLimit: plan.callsPerWindow ? { calls: plan.callsPerWindow, per: 3 * TICK_MS } : false,
    dependencies: { api: { baseUrl: BASE_URL } },
  });
  const events = new EventLog(resilience);
  const inFlight = new InFlight();
  const client = kind.create([resilience], inFlight);
  const calls = plan.calls.map(async ({ method, keyed, priority, startMs, abortAfterMs }, index): Promise<Outcome> => {
    await new Promise((resolve) => setTimeout(resolve, startMs));
    const caller = new AbortController();
    const abort = abortAfterMs === undefined ? undefined : setTimeout(() => caller.abort(), abortAfterMs);
    const headers = { 'x-call': `${index}`, ...(keyed && { 'idempotency-key': `key-${index}` }) };
    const init = { method, headers, signal: caller.signal, resilience: { priority } };
    return client.call(`${BASE_URL}/items`, init).finally(() => clearTimeout(abort));
  });
  const outcomes = await clock.runUntil(Promise.all(calls), TICK_MS);
  await clock.advance(20 * TICK_MS);
  return { outcomes, endpoint, sentBy, resilience, events, inFlight, client };
}

test.each(CLIENTS)(
  '$name keeps its promises under any mix of faults, aborts and timeouts',
  { timeout: SEARCH.numRuns * 4000 },
  async (kind) => {
    const clock = freezeClock();
    const ends = new Set<unknown>();
    const property = fc.property(plans, async (plan) => {
      const { outcomes, endpoint, sentBy, resilience, events, inFlight, client } = await play(kind, clock, plan);

      const settled = events.of('call');
      // A client may turn away a call that is aborted as it starts, before Keelson sees it.
      const reachedKeelson = plan.calls.filter(({ abortAfterMs }) => abortAfterMs !== 0).length;
      expect(settled.length, 'every call settles once').toBeGreaterThanOrEqual(reachedKeelson);
      expect(settled.length, 'every call settles once').toBeLessThanOrEqual(plan.calls.length);
      expect(inFlight.peak, 'the limit is never passed').toBeLessThanOrEqual(plan.concurrency);
      expect([inFlight.now, bulkheadOf(resilience) ?? IDLE, clock.timers], 'nothing is left').toEqual([0, IDLE, 0]);

      for (const [index, { method, keyed }] of plan.calls.entries()) {
        const { end, text, info } = outcomes[index] as Outcome;
        const sent = sentBy(index).length;
        const isUnkeyedWrite = !keyed && (method === 'POST' || method === 'PATCH');
        ends.add(end);
        expect(`${end}`, "errors are the client's own").not.toMatch(/^other/);
        if (end === 200) expect(text, 'a body is whole').toBe(BODY);
        if (isUnkeyedWrite) expect(sent, 'a write with no key is sent once').toBeLessThanOrEqual(1);
        if (method !== 'GET') expect(sent, 'attempts are bounded').toBeLessThanOrEqual(plan.attempts);
        if (info?.delivery === 'not-sent') expect(sent, 'not-sent is true').toBe(0);
      }

      endpoint.play(latency(TICK_MS));
      inFlight.peak = 0;
      const unguarded = { breaker: false, rateLimit: false, timeout: false, hedge: false } as const;
      const fill = times(plan.concurrency, () => client.call(`${BASE_URL}/items`, { resilience: unguarded }));
      expect(await clock.runUntil(endsOf(fill), TICK_MS)).toEqual(times(plan.concurrency, () => 200));
      expect(inFlight.peak, 'no slot is lost').toBe(plan.concurrency);
      resilience.dispose();
    });
    await fc.assert(property, SEARCH);
    expect([...ends]).toEqual(expect.arrayContaining([200, 503, 'cancel', 'timeout', 'network']));
  },
);
