import { DEADLINE_HEADER, RETRIED_HEADER } from '../ambient.ts';
import type { Call } from '../call/call.ts';
import { isUnserved, type Outcome, reasonOf } from '../call/outcome.ts';
import { now } from '../time/alarm.ts';
import { attemptLimitMs } from './attempt-limit.ts';
import type { Layer } from './layer.ts';

export const propagateDeadline: Layer = (next) => (attempt) => {
  const time = now();
  const leftMs = Math.min(attempt.call.deadline - time, attemptLimitMs(attempt, time));
  if (leftMs < Infinity) attempt.setHeader(DEADLINE_HEADER, String(Math.max(0, Math.floor(leftMs))));
  return next(attempt);
};

export function wasRetriedBelow({ policy, transport }: Call, outcome: Outcome): boolean {
  if (outcome.kind !== 'answered' || !policy.propagation || !policy.propagation.retries) return false;
  return !!transport.header(outcome.response, RETRIED_HEADER);
}

/** This layer has done for the failure what can be done, so a retry from above would only multiply the load. */
export function reportExhaustion(call: Call, outcome: Outcome): void {
  // A call that this process turned away, because it is full or shutting down, may well succeed through another.
  if (call.requests === 0 && reasonOf(outcome) !== 'circuit-open') return;
  if (isUnserved(outcome) && (call.isRepeatable || wasRetriedBelow(call, outcome))) call.ambient?.markRetried();
}
