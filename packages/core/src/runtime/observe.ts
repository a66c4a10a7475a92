import type { Attachment } from '../config/definition.ts';
import type { Attempt } from '../kernel/attempt.ts';
import type { Call } from '../kernel/call.ts';
import { callSafely } from '../kernel/callbacks.ts';
import type { Settled } from '../kernel/events.ts';
import type { ResilienceInfo } from '../kernel/info.ts';
import type { Layer } from '../kernel/layer.ts';
import { type Outcome, summarise } from '../kernel/outcome.ts';
import type { Around, AttemptStart, CallStart, Plugin } from '../kernel/plugin.ts';
import { now } from '../kernel/time.ts';
import type { Recorder } from '../profile/recorder.ts';
import { measuring } from './measure.ts';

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
    // One object for a call, which also the call that `coalesce` makes in its place has.
    id: call.url,
    origin: call.url.origin,
    declared: call.rule.dependency !== undefined,
  });
}

export function callEnd(call: Call, outcome: Outcome): Settled & ResilienceInfo {
  return Object.assign(call.info(outcome), summarise(outcome, now() - call.startedAt));
}

const observeCall = (around: Around<CallStart, Settled & ResilienceInfo>): Layer =>
  observe(
    around,
    ({ call }) => callStart(call),
    ({ call }, outcome) => callEnd(call, outcome),
  );

function observeAttempt(around: Around<AttemptStart, Settled>): Layer {
  const layer = observe(
    around,
    ({ call, isHedge, host }) =>
      Object.assign(callStart(call), { attempt: call.requests + 1, hedge: isHedge, host: host?.url }),
    (attempt, outcome) => summarise(outcome, attempt.latencyMs),
  );
  return (next) => {
    const observed = layer(next);
    // Past the deadline there will be no request to observe.
    return (attempt) => (now() < attempt.call.deadline ? observed : next)(attempt);
  };
}

/** Puts the plugins around the policies: outermost for a call, and innermost for an attempt. */
export function observed(
  attachments: readonly Attachment[],
  plugins: readonly Plugin[],
  recorder: Recorder | undefined,
): Attachment[] {
  return [
    ...plugins.map(({ aroundCall }) => ({ layers: { call: aroundCall && observeCall(aroundCall) } })),
    { layers: { send: measuring(recorder) } },
    ...attachments,
    ...plugins.map(({ aroundAttempt }) => ({ layers: { send: aroundAttempt && observeAttempt(aroundAttempt) } })),
  ];
}
