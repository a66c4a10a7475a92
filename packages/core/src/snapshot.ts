import type { BreakerState } from './events.ts';

export interface BreakerSnapshot {
  readonly state: BreakerState;
  /** ISO time of the last change. */
  readonly since: string;
  readonly why?: string;
  readonly nextProbeInMs?: number;
}

export interface BulkheadSnapshot {
  readonly pool: string;
  readonly inFlight: number;
  readonly queued: number;
  /** In force now; below `concurrency` while the adaptive control holds back. */
  readonly limit: number;
  readonly concurrency: number;
}

export interface RateLimitSnapshot {
  readonly queued: number;
  readonly remaining?: number;
  /** Calls per second, while a pace learnt from the dependency is in force. */
  readonly pace?: number;
}

/** Of the latest answered attempts, in milliseconds. */
export interface LatencySnapshot {
  readonly p50: number;
  readonly p95: number;
  readonly p99: number;
}

export interface StateSnapshot {
  readonly breaker?: BreakerSnapshot;
  readonly bulkhead?: BulkheadSnapshot;
  readonly rateLimit?: RateLimitSnapshot;
  readonly latency?: LatencySnapshot;
}

export interface DependencySnapshot extends StateSnapshot {
  /** Retries left. */
  readonly retryBudget?: number;
  readonly override?: { readonly reason?: string; readonly expiresInMs?: number };
  /** Configured routes that have had calls, by their `match`. */
  readonly routes: Readonly<Record<string, StateSnapshot>>;
  /** Learnt path patterns whose breaker is not closed. */
  readonly paths: Readonly<Record<string, StateSnapshot>>;
}

export interface Snapshot {
  readonly draining: boolean;
  readonly dependencies: Readonly<Record<string, DependencySnapshot>>;
}

export interface Pressure {
  /** Calls in flight and waiting, as a share of the limit in force. From 1 up, a new call waits. */
  readonly load: number;
  readonly inFlight: number;
  readonly queued: number;
  /** A new call would go out at once. */
  readonly ready: boolean;
  /** An estimate of how long until it would. */
  readonly waitMs: number;
}
