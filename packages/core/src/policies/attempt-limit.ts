import type { Attempt } from '../call/attempt.ts';
import { takesDefaults } from '../call/deadline.ts';
import { DEFAULT_TIMEOUT } from '../config/defaults.ts';

/** Giving up on an attempt is only of use if another can take its place. */
export function couldBeFollowed({ call, number }: Attempt, time: number): boolean {
  const { retry } = call.policy;
  if (!retry || number >= retry.attempts || !call.isRepeatable) return false;
  return !retry.budget || call.dependency.budget.balance(retry.budget, time) >= 1;
}

export function hasOwnLimit({ call }: Attempt): boolean {
  return call.policy.timeout.attempt !== undefined || !takesDefaults(call.transport);
}

/** How long the response may take to start, leaving the call's deadline aside. */
export function attemptLimitMs(attempt: Attempt, time: number): number {
  const { policy, transport } = attempt.call;
  if (hasOwnLimit(attempt))
    return Math.min(policy.timeout.attempt ?? Infinity, transport.timeouts?.attempt ?? Infinity);
  return couldBeFollowed(attempt, time) ? DEFAULT_TIMEOUT.attempt : Infinity;
}
