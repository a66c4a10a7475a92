import type { Attempt } from '../call/attempt.ts';
import type { Call } from '../call/call.ts';
import { type Outcome, summarise } from '../call/outcome.ts';
import { callSafely } from '../emitter.ts';
import type { Settled } from '../events.ts';
import type { ResilienceInfo } from '../info.ts';
import type { Around, AttemptStart, CallStart } from '../plugin.ts';
import { now } from '../time/alarm.ts';
import type { Layer } from './layer.ts';

function observe<Start, End>(
  around: Around<Start, End>,
  start: (attempt: Attempt) => Start,
  end: (attempt: Attempt, outcome: Outcome) => End,
): Layer {
  return (next) => (attempt) => {
    let pending: Promise<Outcome> | undefined;
    const proceed = (): Promise<Outcome> => {
      pending ??= next(attempt);
      return pending;
    };
    callSafely((details) => around(details, () => proceed().then((outcome) => end(attempt, outcome))), start(attempt));
    // A plugin that failed to proceed does not stop the call.
    return proceed();
  };
}

function callStart(call: Call): CallStart {
  return Object.assign(call.describe(), {
    id: call,
    origin: call.origin,
    declared: call.binding.rule.dependency !== undefined,
  });
}

export function callEnd(call: Call, outcome: Outcome): Settled & ResilienceInfo {
  return Object.assign(call.info(outcome), summarise(outcome, now() - call.startedAt));
}

export const observeCall = (around: Around<CallStart, Settled & ResilienceInfo>): Layer =>
  observe(
    around,
    ({ call }) => callStart(call),
    ({ call }, outcome) => callEnd(call, outcome),
  );

export function observeAttempt(around: Around<AttemptStart, Settled>): Layer {
  const layer = observe(
    around,
    ({ call, isHedge }) => Object.assign(callStart(call), { attempt: call.requests + 1, hedge: isHedge }),
    (attempt, outcome) => summarise(outcome, attempt.latencyMs),
  );
  return (next) => {
    const observed = layer(next);
    // Past the deadline there will be no request to observe.
    return (attempt) => (now() < attempt.call.deadline ? observed : next)(attempt);
  };
}
