import { type Config, logEvents, type Resilience, type ResilienceInfo } from 'keelson';
import { instrument } from 'keelson/otel';
import type { Call, RequestOptions } from './clients.ts';
import type { Work } from './race.ts';
import { STUB_URL } from './section.ts';
import { cycling, SMALL_JSON, type Stub } from './stub.ts';
import { realSdk } from './telemetry-sdk.ts';

export interface Feature {
  readonly config?: Config;
  readonly stub?: () => Stub;
  readonly request?: RequestOptions;
  extend?(resilience: Resilience): void;
  /** In place of one plain call. Resolves to the response that `shows` judges. */
  work?(call: Call): Work;
  /** Whether a call went the way that is meant to be timed. By default, in one attempt. */
  shows?(info: ResilienceInfo): boolean;
}

const baseUrl = new URL(STUB_URL).origin;
const stale = { maxAge: '1h', scope: () => 'user' } as const;

/** With no retry and no breaker, each call reaches the stub once and then falls back. */
const failing = (fallback: Config['fallback']): Config => ({ retry: false, breaker: false, fallback });

function downAfterFirst(): Stub {
  let requests = 0;
  return { status: () => (requests++ === 0 ? 200 : 503), body: SMALL_JSON };
}

/** Each call's first request hangs until it is aborted, and its second is answered. */
function answeringOnlyHedges(): Stub {
  let requests = 0;
  return {
    body: SMALL_JSON,
    status: (signal) =>
      requests++ % 2 === 1 ? 200 : new Promise((_, reject) => signal?.addEventListener?.('abort', reject)),
  };
}

export const FEATURES: Readonly<Record<string, Feature>> = {
  'default config': {},
  'with a long-lived signal': { request: { signal: new AbortController().signal } },
  'per-call override': { request: { resilience: { retry: { attempts: 2 } } } },
  '`service` preset': { config: { extends: 'service' } },
  'event listeners': {
    extend(resilience) {
      resilience.on('call', () => {});
      resilience.on('attempt', () => {});
    },
  },
  'log listener': { extend: (resilience) => void logEvents(resilience) },
  'telemetry on, with no async context': { extend: (resilience) => void instrument(resilience, realSdk()) },
  '`beforeAttempt`': { config: { beforeAttempt: (draft) => draft.headers.set('authorization', 'Bearer token') } },
  '`retry.when`': { config: { retry: { when: ({ response }) => response?.status === 202 } } },
  'POST with a generated key': {
    config: { dependencies: { api: { baseUrl, idempotency: { key: 'generate' } } } },
    request: { method: 'POST', body: SMALL_JSON },
    shows: (info) => info.idempotencyKey !== undefined,
  },
  'rate limit, not reached': { config: { rateLimit: { calls: 100_000, per: '100ms' } } },
  'two calls, one of them queued': {
    config: { bulkhead: { concurrency: 1 } },
    work: (call) => async () => (await Promise.all([call(STUB_URL), call(STUB_URL)]))[1],
  },
  'retried once': {
    config: { retry: { baseDelay: 0 } },
    stub: () => cycling(503, 200),
    shows: (info) => info.attempts === 2,
  },
  'hedge armed, not needed': { config: { hedge: { after: '1s' } } },
  'hedged after 1 ms, and won': {
    config: { hedge: { after: 1, budget: 1 } },
    stub: answeringOnlyHedges,
    shows: (info) => info.attempts === 2,
  },
  'stale copy stored': { config: { fallback: { stale } } },
  'stale copy served': { config: failing({ stale }), stub: downAfterFirst, shows: (info) => info.fallback === 'stale' },
  'handler fallback': {
    config: failing({ handler: () => ({ body: [] }) }),
    stub: () => cycling(503),
    shows: (info) => info.fallback === 'handler',
  },
  'default response': {
    config: failing({ response: { body: [] } }),
    stub: () => cycling(503),
    shows: (info) => info.fallback === 'response',
  },
};
