import { Alarm, now } from '../../time/alarm.ts';
import { couldBeFollowed, hasOwnLimit } from '../attempt-limit.ts';
import type { Layer } from '../layer.ts';

/** An attempt is stuck at this multiple of its endpoint's p95, and never sooner than the floor. */
const STUCK_FACTOR = 10;
const STUCK_FLOOR_MS = 2000;
const FEWEST_SAMPLES = 20;

/**
 * Retries an attempt that a quick endpoint has evidently lost, without waiting for the built-in attempt timeout.
 * Never under congestion, where the answer is only late and another request would make it later.
 */
export const abandonStuck: Layer = (next) => (attempt) => {
  const { call } = attempt;
  const { latency } = call.endpoint;
  if (latency.count < FEWEST_SAMPLES || !call.isRepeatable || hasOwnLimit(attempt)) return next(attempt);
  const afterMs = Math.max(STUCK_FLOOR_MS, STUCK_FACTOR * (latency.quantile(0.95) as number)) * 2 ** call.abandoned;
  const pending = next(attempt);
  if (attempt.sentAt === undefined) return pending;
  const alarm = new Alarm(() => {
    if (attempt.hasResponse || !call.binding.congestion?.isCalm || !couldBeFollowed(attempt, now())) return;
    call.abandoned++;
    attempt.interrupt(call.timeOut('attempt', afterMs));
  }).set(attempt.sentAt + afterMs, attempt.sentAt);
  return pending.then((outcome) => {
    alarm.clear();
    return outcome;
  });
};
