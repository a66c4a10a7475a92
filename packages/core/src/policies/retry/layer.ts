import pRetry from 'p-retry';
import { Attempt } from '../../kernel/attempt.ts';
import type { Layer, Send } from '../../kernel/layer.ts';
import { type Answered, discard, isServed, type Outcome, thrown } from '../../kernel/outcome.ts';
import type { Failure } from '../../kernel/transport.ts';
import { waitFor } from '../../kernel/wait.ts';
import type { RetryBudget } from './budget.ts';
import { handOver, withClientLimit } from './client.ts';
import { attemptsMade, contextFor, looksTransient, planRetry } from './decision.ts';
import { LostRequestWatch } from './lost-request.ts';
import type { RetryPolicy } from './options.ts';
import { pause } from './pause.ts';
import { successesFor } from './successes.ts';

/** p-retry loops on errors, and outcomes are values. This stands in for all that may be retried. */
const TRY_AGAIN = /* @__PURE__ */ new Error('The attempt may be retried');

/** The attempts of one call, from its first doubtful outcome on. */
async function loop(next: Send, retry: RetryPolicy, budget: RetryBudget, first: Attempt, firstOutcome: Outcome) {
  const { call } = first;
  let attempt = first;
  let outcome = firstOutcome;
  /** The answer before this attempt, if its body is in hand. */
  let previous: Answered | undefined;

  function endWith(last: Outcome): false {
    discard(outcome);
    outcome = last;
    return false;
  }

  async function wantsRetry(): Promise<boolean> {
    const { when } = retry;
    const byDefault = looksTransient(call, retry, outcome);
    const context = when && contextFor(attempt, outcome);
    if (!context) return byDefault;
    const verdict = await waitFor(
      call,
      call.deadline,
      () => call.timeOut(),
      () => when(context),
    );
    return verdict.kind === 'done' ? (verdict.value ?? byDefault) : endWith(verdict);
  }

  async function tryOnce(number: number): Promise<void> {
    if (number > 1) {
      attempt = new Attempt(call, attemptsMade(call) + 1);
      const watch = new LostRequestWatch(next, retry, budget);
      outcome = await watch.send(attempt);
      if (watch.race) outcome = await watch.race.finish(attempt, outcome);
      if (attempt.sentAt === undefined) {
        budget.earn(1);
        if (outcome.kind === 'refused') outcome = previous ?? outcome;
        return;
      }
    }
    if (!(await wantsRetry())) return credit(attempt, retry, budget, outcome);
    if (outcome.kind === 'answered') outcome = { ...outcome, isRejected: true };
    throw TRY_AGAIN;
  }

  async function backOff(): Promise<boolean> {
    const plan = planRetry(attempt, retry, outcome);
    const stop =
      typeof plan === 'string'
        ? plan
        : await handOver(call, outcome as Failure, retry.attempts, !!plan.isTimedByClient, () =>
            pause(attempt, outcome, plan, retry, budget),
          );
    if (typeof stop === 'string') {
      call.emit('retry-suppressed', { cause: stop });
      return false;
    }
    // A client that was shown the failure has used up its body.
    const isUsedUp = !!call.transport.retry?.handOver;
    // A refusal here is a shutdown, and the real failure says more.
    if (stop) return (isUsedUp || stop.kind !== 'refused') && endWith(stop);
    // A short body has arrived by now and holds nothing. A long one must not keep its socket and its slot.
    previous =
      outcome.kind === 'answered' && !isUsedUp && !outcome.body?.isOpen && !outcome.body?.holder?.drain
        ? outcome
        : undefined;
    discard(outcome);
    return true;
  }

  try {
    await pRetry(tryOnce, {
      // One to spare, so that the last attempt is still judged and reported.
      retries: retry.attempts,
      // The wait is ours: p-retry's has no full jitter and knows no Retry-After.
      minTimeout: 0,
      shouldRetry: ({ error }) => error === TRY_AGAIN && backOff(),
    });
  } catch (error) {
    if (error !== TRY_AGAIN) endWith(thrown(error));
  }
  // The bare client would have reported this failure, and its timeout has only cut short a retry that it never makes.
  const { timeouts, hasOwnRetries } = call.transport;
  return outcome.kind === 'timeout' && firstOutcome.kind === 'failed' && timeouts && !hasOwnRetries
    ? firstOutcome
    : outcome;
}

function credit(attempt: Attempt, retry: RetryPolicy, budget: RetryBudget, outcome: Outcome): void {
  if (!isServed(outcome)) return;
  if (retry.budget) budget.earn(retry.budget.perSuccess);
  successesFor(attempt.call).note(attempt);
}

/** The first attempt runs outside p-retry, so that a healthy call does not pay for the loop. */
export function retrying(configured: RetryPolicy, budget: RetryBudget): Layer {
  return (next) => (first) => {
    const retry = withClientLimit(first.call, configured);
    const watch = new LostRequestWatch(next, retry, budget);
    const judge = (outcome: Outcome): Outcome | Promise<Outcome> => {
      if (retry.when || looksTransient(first.call, retry, outcome)) return loop(next, retry, budget, first, outcome);
      credit(first, retry, budget, outcome);
      return outcome;
    };
    return watch.send(first).then((outcome) => watch.race?.finish(first, outcome).then(judge) ?? judge(outcome));
  };
}
