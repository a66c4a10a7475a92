import type { Attempt } from '../../kernel/attempt.ts';
import type { Call } from '../../kernel/call.ts';
import { refusalMs } from '../../kernel/entry.ts';
import type { Outcome } from '../../kernel/outcome.ts';
import { viewOf } from '../../kernel/response-view.ts';
import { serverSaysRetry } from '../../kernel/retry-after.ts';
import { now } from '../../kernel/time.ts';
import type { Failure } from '../../kernel/transport.ts';
import { backoffMs } from './backoff.ts';
import { allowWait, clientDeadline } from './client.ts';
import { DEFAULT_RETRY, type RetryContext, type RetryPolicy, type SuppressionCause } from './options.ts';

/** Every wait ends: a call with no deadline does not obey a Retry-After of days. */
const MAX_OPEN_ENDED_WAIT_MS = 5 * 60_000;

const isPostOrPatch = ({ method }: Call): boolean => method === 'POST' || method === 'PATCH';

const allowsMethod = (call: Call, { methods }: RetryPolicy): boolean =>
  isPostOrPatch(call) || methods.includes(call.method);

/** Sending it again can do no harm, and the config wants it. */
export const mayRepeat = (call: Call, retry: RetryPolicy): boolean => call.isRepeatable && allowsMethod(call, retry);

/** Hedges aside. */
export const attemptsMade = ({ attempts }: Call): number => Math.max(...attempts.map(({ number }) => number));

/** Another policy has taken the dependency for down, and lets only its probes through. */
export const isHeldBack = (call: Call): boolean => call.guards.some((guard) => guard.isHolding?.(call));

function serverVerdict(call: Call, outcome: Outcome): boolean | undefined {
  return outcome.kind === 'answered' ? serverSaysRetry(outcome.status, call.headersOf(outcome.response)) : undefined;
}

/** Whether the outcome is worth another try, safe or not. */
export function looksTransient(call: Call, { statuses }: RetryPolicy, outcome: Outcome): boolean {
  if (outcome.kind === 'timeout') return outcome.phase !== 'total';
  if (outcome.kind === 'failed') return outcome.reason === 'network' && !outcome.isUntrusted;
  if (outcome.kind !== 'answered') return false;
  const { status } = outcome;
  return (
    serverVerdict(call, outcome) ??
    (statuses.includes(status) ||
      (outcome.isThrottled && statuses.includes(429)) ||
      // After a keyed attempt of unknown fate, a 409 means that it is still being worked on.
      (status === 409 && !!call.key && call.unconfirmedRequests > 0) ||
      // RFC 9110, 15.5.14: with a Retry-After, the condition is temporary.
      (status === 413 && !!call.transport.header(outcome.response, 'retry-after')))
  );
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

export interface RetryPlan {
  readonly delayMs: number;
  /** The dependency named the time to come back, so the retry is no burden that the budget has to limit. */
  readonly isInvited: boolean;
  readonly isTimedByClient?: boolean;
}

/** The least wait before the next attempt, or why there will be none. */
export function planRetry(attempt: Attempt, retry: RetryPolicy, outcome: Outcome): RetryPlan | SuppressionCause {
  const { call } = attempt;
  const made = attemptsMade(call);
  const answer = outcome.kind === 'answered' ? outcome : undefined;
  const { transport } = call;
  const client = transport.retry;
  if (transport.body === 'stream' && !client?.handOver) return 'one-shot-body';
  if (retry.isBuiltIn && transport.isFinal?.(outcome as Failure)) return 'client';
  const isListed = client?.allows?.(outcome as Failure, retry.attempts);
  if (isListed === false) return made >= retry.attempts ? 'attempts' : 'client';
  const neverLeft = outcome.kind === 'failed' && call.unconfirmedRequests === 0;
  // By listing a method the user declares it safe, but for a POST or PATCH that may have had an effect.
  const isDeclared = isListed && (call.unconfirmedRequests === 0 || !isPostOrPatch(call));
  const isSafe = call.kind !== 'write' || call.key || neverLeft || isDeclared || serverVerdict(call, outcome);
  const isWanted = allowsMethod(call, retry) || (isListed && retry.methods === DEFAULT_RETRY.methods);
  if (!isSafe || !isWanted) return 'not-idempotent';
  if (made >= retry.attempts) return 'attempts';
  if (answer?.wasRetriedBelow) return 'retried-below';

  const advisedMs = (!attempt.hasOtherHost && answer && call.advisedWaitMs(answer)) || 0;
  const timedByClient = { delayMs: 0, isInvited: advisedMs > 0, isTimedByClient: true };
  if (client?.timesItself) return timedByClient;
  const isPatient = retry.isBuiltIn && transport.hasOwnRetries && !client?.handOver && !call.hasFallback;
  if (isPatient && advisedMs < MAX_OPEN_ENDED_WAIT_MS) allowWait(call, advisedMs);
  const leftMs = call.deadline < Infinity ? call.deadline - now() : MAX_OPEN_ENDED_WAIT_MS;
  // The backoff comes on top of advice, so that calls which got the same advice do not return together.
  const backoff = backoffMs(retry, made, Math.random());
  const delayMs = advisedMs + (advisedMs ? Math.min(backoff, Math.max(0, leftMs - advisedMs) / 2) : backoff);
  const outlastsBuiltIn = advisedMs >= leftMs && client?.handOver && now() + advisedMs < clientDeadline(call);
  if (outlastsBuiltIn) return timedByClient;
  if (delayMs >= leftMs) return 'deadline';
  // A real answer now is of more use than a refusal later.
  if (answer && (refusalMs(call) ?? 0) > delayMs) return 'circuit-open';
  return { delayMs, isInvited: advisedMs > 0 };
}
