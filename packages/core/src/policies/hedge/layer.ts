import type { Attempt } from '../../call/attempt.ts';
import { CANCELLED, discard, isServed, type Outcome } from '../../call/outcome.ts';
import type { HedgePolicy } from '../../config/policy.ts';
import { Alarm } from '../../time/alarm.ts';
import { gatesOf } from '../admission/layer.ts';
import { breakersAreClosed } from '../breaker/layer.ts';
import type { Layer } from '../layer.ts';

/** A second request helps against one slow server, and harms a dependency that is in trouble as a whole. */
function mayHedge(attempt: Attempt): boolean {
  const { call } = attempt;
  if (attempt.hasResponse || attempt.sentAt === undefined || !breakersAreClosed(call)) return false;
  return gatesOf(attempt).every((gate) => gate.isCalm) && call.dependency.hedges.trySpend();
}

/** Of two failures, an answer says more, and the first attempt's own failure more than a hedge's. */
function better(original: Outcome, hedged: Outcome): Outcome {
  const prefersHedge = hedged.kind === 'answered' && original.kind !== 'answered' && original.kind !== 'cancelled';
  discard(prefersHedge ? original : hedged);
  return prefersHedge ? hedged : original;
}

function race(
  attempt: Attempt,
  original: Promise<Outcome>,
  second: Attempt,
  hedged: Promise<Outcome>,
): Promise<Outcome> {
  const { call } = attempt;
  return new Promise((resolve) => {
    let isDecided = false;
    const enter = (pending: Promise<Outcome>, rival: Attempt): Promise<Outcome> =>
      pending.then((outcome) => {
        if (isDecided || !isServed(outcome)) return outcome;
        isDecided = true;
        const hedgeWon = rival === attempt;
        call.endpoint.hedging.record(hedgeWon);
        if (hedgeWon) call.emit('hedge-won', {});
        rival.interrupt(CANCELLED);
        void (hedgeWon ? original : hedged).then(discard);
        resolve(outcome);
        return outcome;
      });
    void Promise.all([enter(original, second), enter(hedged, attempt)]).then(([first, other]) => {
      if (!isDecided) resolve(better(first, other));
    });
  });
}

export const hedge: Layer = (next) => (attempt) => {
  const { call } = attempt;
  const { after, budget } = call.policy.hedge as HedgePolicy;
  if (attempt.number === 1) call.dependency.hedges.earn(budget);
  const afterMs = after === 'p95' ? call.endpoint.hedging.delayMs(call.endpoint.latency) : after;
  const original = next(attempt);
  if (afterMs === undefined || call.transport.body !== 'small') return original;
  return new Promise((resolve) => {
    let isRacing = false;
    const alarm = new Alarm(() => {
      if (!mayHedge(attempt)) return;
      isRacing = true;
      call.emit('hedge', { afterMs });
      const second = call.hedgeOf(attempt);
      resolve(race(attempt, original, second, next(second)));
    }).after(afterMs);
    void original.then((outcome) => {
      alarm.clear();
      if (!isRacing) resolve(outcome);
    });
  });
};
