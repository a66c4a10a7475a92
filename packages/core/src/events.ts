import type { Priority } from './config/policy.ts';
import type { FallbackKind, Reason, RefusalReason, ResilienceInfo } from './info.ts';

export type BreakerState = 'closed' | 'open' | 'half-open';

export type TimeoutPhase = 'attempt' | 'total' | 'idle';

export type SuppressionCause =
  'attempts' | 'not-idempotent' | 'one-shot-body' | 'budget' | 'deadline' | 'circuit-open' | 'retried-below';

/** Every event about a call. `dependency` is a configured name, or an origin; `route` is a configured `match`. */
export interface CallEvent {
  readonly dependency: string;
  readonly route?: string;
  readonly method: string;
}

/** `error` is a bug of the caller, such as a bad URL or a hook that threw. */
export type Result = 'success' | 'failure' | 'refused' | 'cancelled' | 'error';

export interface Settled {
  readonly result: Result;
  readonly status?: number;
  readonly reason?: Reason;
  readonly durationMs: number;
}

/** Event names and their payloads: plain data, with no URL, header or body. */
export interface ResilienceEvents {
  /** A call settled. */
  call: CallEvent & ResilienceInfo & Settled;
  /** One request settled. */
  attempt: CallEvent & Settled & { readonly attempt: number; readonly hedge: boolean };
  /** `attempt` failed, and another follows after `delayMs`. */
  retry: CallEvent & {
    readonly attempt: number;
    readonly delayMs: number;
    readonly reason: Reason;
    readonly status?: number;
  };
  'retry-suppressed': CallEvent & { readonly cause: SuppressionCause };
  timeout: CallEvent & { readonly phase: TimeoutPhase };
  hedge: CallEvent & { readonly afterMs: number };
  'hedge-won': CallEvent;
  queued: CallEvent & { readonly priority: Priority; readonly depth: number };
  /** A call left the line, to be sent or not. */
  dequeued: CallEvent & { readonly waitMs: number; readonly admitted: boolean };
  refused: CallEvent & { readonly reason: RefusalReason; readonly priority: Priority; readonly retryAfterMs: number };
  fallback: CallEvent & { readonly kind: FallbackKind; readonly reason?: Reason };
  /** A handler threw or the outbox could not store, so the call went on to the next fallback or its real failure. */
  'fallback-failed': CallEvent & { readonly kind: FallbackKind };
  /** With neither `route` nor `path`, the whole dependency's breaker. `path` is a learnt pattern, with ids masked. */
  breaker: {
    readonly dependency: string;
    readonly route?: string;
    readonly path?: string;
    readonly state: BreakerState;
    readonly previous: BreakerState;
    readonly why: string;
  };
  /** An adaptive control cut its limit or lifted it altogether (`limit` is then absent). A rate is per second. */
  limit: { readonly name: string; readonly kind: 'concurrency' | 'rate'; readonly limit?: number };
  /** `forceOpen` was called (`forMs` is set, unless it has no end) or released on this instance. */
  override: {
    readonly dependency: string;
    readonly active: boolean;
    readonly forMs?: number;
    readonly reason?: string;
  };
  config: { readonly applied: boolean; readonly problem?: string };
  outbox: {
    readonly dependency: string;
    readonly idempotencyKey: string;
    readonly state: 'queued' | 'delivered' | 'rejected' | 'expired';
    readonly status?: number;
  };
  /** This process lost the fleet's shared limits and runs on its local share, or rejoined. */
  fleet: { readonly state: 'local' | 'shared'; readonly why: string };
}

export type EventName = keyof ResilienceEvents;

export type Listener<Name extends EventName> = (event: ResilienceEvents[Name]) => unknown;
