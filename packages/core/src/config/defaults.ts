import type {
  BreakerPolicy,
  BudgetPolicy,
  BulkheadPolicy,
  HedgePolicy,
  RateLimitPolicy,
  RetryPolicy,
} from './policy.ts';

/** Applied by each call, since they give way to the client's own timeout and spare large uploads. */
export const DEFAULT_TIMEOUT: { readonly attempt: number; readonly total: number; readonly idle: number } = {
  attempt: 10_000,
  total: 30_000,
  idle: 60_000,
};

/** The default must not cut short the one long attempt that a config allows. */
export function defaultTotalMs(attemptMs = 0): number {
  return Math.max(DEFAULT_TIMEOUT.total, attemptMs < Infinity ? attemptMs : 0);
}

export const DEFAULT_RETRY: Omit<RetryPolicy, 'budget'> = {
  attempts: 4,
  baseDelay: 100,
  maxDelay: 2000,
  statuses: [408, 429, 500, 502, 503, 504],
  methods: ['GET', 'HEAD', 'PUT', 'DELETE', 'OPTIONS', 'TRACE', 'QUERY'],
};

export const DEFAULT_BUDGET: BudgetPolicy = { max: 20, perSuccess: 1.5, perSecond: 0.5 };

export const DEFAULT_IDEMPOTENCY_HEADER = 'Idempotency-Key';

export const DEFAULT_BREAKER: BreakerPolicy = {
  failureRate: 0.9,
  minimumCalls: 30,
  consecutiveFailures: 20,
  window: 10_000,
  openFor: 1000,
  probes: 1,
  slowCall: Infinity,
};

export const DEFAULT_BULKHEAD: BulkheadPolicy = {
  concurrency: 1024,
  queue: 10_000,
  maxWait: Infinity,
  adaptive: false,
};

/** Off until configured; these fill in the fields that a config leaves out. */
export const DEFAULT_RATE_LIMIT: RateLimitPolicy = { calls: Infinity, per: 1000, adaptive: false };

/** Off until configured; these fill in the fields that a config leaves out. */
export const DEFAULT_HEDGE: HedgePolicy = { after: 'p95', budget: 0.05 };
