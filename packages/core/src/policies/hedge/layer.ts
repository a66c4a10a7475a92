import { Attempt } from '../../kernel/attempt.ts';
import { endpointOf } from '../../kernel/endpoints.ts';
import type { Layer } from '../../kernel/layer.ts';
import { isServed, winsAsSpare } from '../../kernel/outcome.ts';
import { Race } from '../../kernel/race.ts';
import { Alarm } from '../../kernel/time.ts';
import type { HedgeBudget } from './budget.ts';
import type { HedgePolicy } from './options.ts';
import { HedgeTiming } from './timing.ts';

const createTiming = (): HedgeTiming => new HedgeTiming();

/** A second request helps against one slow server, and harms a dependency that is in trouble as a whole. */
function mayHedge({ call, hasResponse, sentAt }: Attempt, budget: HedgeBudget): boolean {
  return !hasResponse && sentAt !== undefined && call.isCalm && budget.trySpend();
}

export function hedging({ after, budget: share }: HedgePolicy, budget: HedgeBudget): Layer {
  return (next) => (attempt) => {
    const { call } = attempt;
    const endpoint = endpointOf(call);
    const timing = endpoint.state(createTiming);
    if (attempt.number === 1) budget.earn(share);
    const afterMs = after === 'p95' ? timing.delayMs(endpoint.latency) : after;
    if (afterMs === undefined || call.transport.body !== 'small' || call.transport.retry?.turnedOffBy)
      return next(attempt);

    let race: Race | undefined;
    const alarm = new Alarm(() => {
      if (!mayHedge(attempt, budget)) return;
      call.emit('hedge', { afterMs });
      race = new Race(next, attempt, (outcome, { isHedge }) => {
        if (!(isHedge ? winsAsSpare(outcome, call.isWrite) : isServed(outcome))) return false;
        timing.record(isHedge);
        if (isHedge) call.emit('hedge-won', {});
        return true;
      });
      race.add(new Attempt(call, attempt.number, true));
    }).after(afterMs);
    return next(attempt).then((outcome) => {
      alarm.clear();
      return race?.finish(attempt, outcome) ?? outcome;
    });
  };
}
