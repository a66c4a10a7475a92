import type { BeforeAttempt, FallbackHandler, Outbox, RetryPredicate, ScopeReader } from '../hooks.ts';

export type Milliseconds = number;

export type Priority = 'critical' | 'high' | 'normal' | 'low';

/** `undefined` leaves the built-in default, which gives way to the client's own timeout. `Infinity` is off. */
export interface TimeoutPolicy {
  readonly attempt: Milliseconds | undefined;
  readonly total: Milliseconds | undefined;
  readonly idle: Milliseconds | undefined;
}

export interface BudgetPolicy {
  /** Retries in hand at the start, and the most that can be saved up. */
  readonly max: number;
  readonly perSuccess: number;
  readonly perSecond: number;
}

export interface RetryPolicy {
  readonly attempts: number;
  readonly baseDelay: Milliseconds;
  readonly maxDelay: Milliseconds;
  readonly statuses: readonly number[];
  /** Upper case. POST and PATCH are retried only with a key, listed or not. */
  readonly methods: readonly string[];
  readonly budget: BudgetPolicy | false;
  readonly when?: RetryPredicate;
}

export interface IdempotencyPolicy {
  /** `undefined` adds and demands nothing; a caller's own key still counts. */
  readonly key: 'generate' | 'required' | undefined;
  readonly header: string;
}

export interface BreakerPolicy {
  readonly failureRate: number;
  readonly minimumCalls: number;
  /** `Infinity` is off. */
  readonly consecutiveFailures: number;
  readonly window: Milliseconds;
  readonly openFor: Milliseconds;
  readonly probes: number;
  /** An answer slower than this counts as a failure. `Infinity` is off. */
  readonly slowCall: Milliseconds;
}

export interface BulkheadPolicy {
  readonly concurrency: number;
  readonly queue: number;
  /** `Infinity` leaves the wait to the call's deadline. */
  readonly maxWait: Milliseconds;
  readonly adaptive: boolean;
  readonly pool?: string;
}

export interface RateLimitPolicy {
  /** `Infinity` when only `adaptive` is set. */
  readonly calls: number;
  readonly per: Milliseconds;
  readonly adaptive: boolean;
}

export interface HedgePolicy {
  readonly after: Milliseconds | 'p95';
  /** The share of calls that may be hedged, from 0 to 1. */
  readonly budget: number;
}

export interface StalePolicy {
  readonly maxAge: Milliseconds;
  /** A fixed text declares the data the same for every user. */
  readonly scope: string | ScopeReader;
}

export interface DefaultResponse {
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** Text and bytes are sent as they are, anything else as JSON. */
  readonly body?: unknown;
}

export interface FallbackPolicy {
  readonly stale?: StalePolicy;
  readonly handler?: FallbackHandler;
  readonly response?: DefaultResponse;
  readonly outbox?: Outbox;
}

export interface PropagationPolicy {
  /** Send the time left in a request header. */
  readonly deadline: boolean;
  /** Do not retry a failure that the dependency marks as already retried. */
  readonly retries: boolean;
}

/** What one call runs under: every layer merged, defaults filled in, durations in milliseconds. */
export interface Policy {
  readonly timeout: TimeoutPolicy;
  readonly retry: RetryPolicy | false;
  readonly idempotency: IdempotencyPolicy;
  readonly breaker: BreakerPolicy | false;
  readonly bulkhead: BulkheadPolicy | false;
  readonly rateLimit: RateLimitPolicy | false;
  readonly hedge: HedgePolicy | false;
  readonly priority: Priority;
  /** Already narrowed to the method: a write sees only the fallback of its own route or call. */
  readonly fallback: FallbackPolicy | false;
  readonly propagation: PropagationPolicy | false;
  readonly beforeAttempt: BeforeAttempt | false;
}

/** One dependency or route of a config, for either reads or writes. The same object for as long as the config stands. */
export interface Rule {
  /** `undefined` for a URL that matches no dependency, which is then named by its origin. */
  readonly dependency: string | undefined;
  /** The route's `match` in its clean spelling, such as `POST /charges`. */
  readonly route: string | undefined;
  /** The route ends in a wildcard, so it may cover unrelated endpoints. */
  readonly catchAll: boolean;
  /** Which stateful policies the route sets itself, and so does not share with its dependency. */
  readonly owns: { readonly breaker: boolean; readonly bulkhead: boolean; readonly rateLimit: boolean };
  readonly policy: Policy;
}
