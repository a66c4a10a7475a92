import type { Attempt } from '../../call/attempt.ts';
import type { Call } from '../../call/call.ts';
import type { Outcome } from '../../call/outcome.ts';
import { viewOf } from '../../call/response-view.ts';
import type { RetryPolicy } from '../../config/policy.ts';
import type { SuppressionCause } from '../../events.ts';
import type { RetryContext } from '../../hooks.ts';
import { now } from '../../time/alarm.ts';
import { breakerWaitMs } from '../breaker/layer.ts';
import { wasRetriedBelow } from '../propagation.ts';
import { backoffMs } from './backoff.ts';

/** Every wait ends: a call with no deadline does not obey a Retry-After of days. */
const MAX_OPEN_ENDED_WAIT_MS = 5 * 60_000;

/** Whether the outcome is worth another try, safe or not. */
export function looksTransient(call: Call, retry: RetryPolicy, outcome: Outcome): boolean {
  if (outcome.kind === 'answered') {
    // After a keyed attempt of unknown fate, a 409 means that it is still being worked on.
    return outcome.status === 409 ? !!call.key && call.doubts > 0 : retry.statuses.includes(outcome.status);
  }
  return outcome.kind === 'timeout'
    ? outcome.phase !== 'total'
    : outcome.kind === 'failed' && outcome.reason === 'network';
}

/** `undefined` for an outcome on which `retry.when` has no say. */
export function contextFor({ call, number }: Attempt, outcome: Outcome): RetryContext | undefined {
  const request = { method: call.method, url: call.transport.fullUrl(), attempt: number };
  if (outcome.kind === 'answered') return { ...request, response: viewOf(call.transport, outcome) };
  if (outcome.kind === 'failed' && outcome.reason === 'network') return { ...request, error: outcome.error };
  if (outcome.kind === 'timeout' && outcome.phase !== 'total') {
    return { ...request, error: call.transport.makeError(outcome) };
  }
  return undefined;
}

/** The wait before the next attempt, paid for from the budget; or why there will be none. */
export function planRetry({ call, number }: Attempt, retry: RetryPolicy, outcome: Outcome): number | SuppressionCause {
  if (!call.isRepeatable) return call.transport.body === 'stream' ? 'one-shot-body' : 'not-idempotent';
  if (number >= retry.attempts) return 'attempts';
  if (wasRetriedBelow(call, outcome)) return 'retried-below';
  const time = now();
  const advisedMs = outcome.kind === 'answered' ? call.advisedWaitMs(outcome) : undefined;
  const delayMs = Math.max(advisedMs ?? 0, backoffMs(retry, number, Math.random()));
  if (time + delayMs >= (call.deadline < Infinity ? call.deadline : time + MAX_OPEN_ENDED_WAIT_MS)) return 'deadline';
  // A real answer now is of more use than a refusal later.
  if (outcome.kind === 'answered' && (breakerWaitMs(call) ?? 0) > delayMs) return 'circuit-open';
  if (retry.budget && !call.dependency.budget.trySpend(retry.budget, time)) return 'budget';
  return delayMs;
}
