import type { Attempt } from '../call/attempt.ts';
import type { Call } from '../call/call.ts';
import type { Outcome } from '../call/outcome.ts';
import { breakerWaitMs } from './breaker/layer.ts';
import type { Layer } from './layer.ts';
import { isUnreachable } from './offline.ts';

/** What to advise when nothing tells how long a refusal will last. */
export const UNKNOWN_WAIT_MS = 1000;

export function refuseClosed(call: Call): Outcome {
  return call.refuse('shed', UNKNOWN_WAIT_MS, 'the client is shutting down');
}

/** Why the attempt may not go out now, if there is a reason. Asked on entry, and again after any wait. */
export function obstacleTo(attempt: Attempt): Outcome | undefined {
  const { call } = attempt;
  if (attempt.interruption) return attempt.interruption;
  if (call.isUnwelcome || call.engine.lifecycle.disposed) return refuseClosed(call);
  if (call.isWrite && isUnreachable(call.origin)) return call.refuse('offline', UNKNOWN_WAIT_MS);
  const waitMs = breakerWaitMs(call);
  return waitMs === undefined ? undefined : call.refuse('circuit-open', waitMs);
}

export const entry: Layer = (next) => (attempt) => {
  const obstacle = obstacleTo(attempt);
  return obstacle ? Promise.resolve(obstacle) : next(attempt);
};
