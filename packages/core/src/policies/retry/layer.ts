import pRetry from 'p-retry';
import type { Attempt } from '../../call/attempt.ts';
import { type Answered, discard, isServed, type Outcome, reasonOf, statusOf } from '../../call/outcome.ts';
import { waitFor } from '../../call/wait.ts';
import type { RetryPolicy } from '../../config/policy.ts';
import { now } from '../../time/alarm.ts';
import type { Layer, Send } from '../layer.ts';
import { contextFor, looksTransient, planRetry } from './decision.ts';

/** p-retry loops on errors, and outcomes are values. This stands in for all of them. */
const UNSETTLED = /* @__PURE__ */ new Error('The attempt may be retried');

/** The attempts of one call, from its first doubtful outcome on. */
class RetryLoop {
  readonly #next: Send;
  readonly #retry: RetryPolicy;
  #attempt: Attempt;
  #outcome: Outcome;
  /** The answer before this attempt, if its body is in hand. */
  #previous: Answered | undefined;

  constructor(next: Send, retry: RetryPolicy, first: Attempt, outcome: Outcome) {
    this.#next = next;
    this.#retry = retry;
    this.#attempt = first;
    this.#outcome = outcome;
  }

  run(): Promise<Outcome> {
    const settled = (): Outcome => this.#outcome;
    return pRetry((number) => this.#try(number), {
      // One to spare, so that the last attempt is still judged and reported.
      retries: this.#retry.attempts,
      // The wait is ours: p-retry's has no full jitter and knows no Retry-After.
      minTimeout: 0,
      shouldRetry: () => this.#backOff(),
    }).then(settled, settled);
  }

  async #try(number: number): Promise<void> {
    const { call } = this.#attempt;
    if (number > 1) {
      this.#attempt = call.nextAttempt();
      this.#outcome = await this.#next(this.#attempt);
      if (this.#attempt.sentAt === undefined) {
        call.dependency.budget.earn(1);
        if (this.#outcome.kind === 'refused') this.#outcome = this.#previous ?? this.#outcome;
        return;
      }
    }
    call.wasRejected = await this.#wantsRetry();
    if (call.wasRejected) throw UNSETTLED;
    credit(this.#attempt, this.#retry, this.#outcome);
  }

  async #wantsRetry(): Promise<boolean> {
    const { call } = this.#attempt;
    const { when } = this.#retry;
    const byDefault = looksTransient(call, this.#retry, this.#outcome);
    const context = when && contextFor(this.#attempt, this.#outcome);
    if (!context) return byDefault;
    const verdict = await waitFor(
      call,
      call.deadline,
      () => call.timeOut(),
      () => when(context),
    );
    if (verdict.kind === 'done') return verdict.value ?? byDefault;
    this.#endWith(verdict);
    return false;
  }

  async #backOff(): Promise<boolean> {
    const { call, number } = this.#attempt;
    const outcome = this.#outcome;
    const plan = planRetry(this.#attempt, this.#retry, outcome);
    if (typeof plan === 'string') {
      call.emit('retry-suppressed', { cause: plan });
      return false;
    }
    call.emit('retry', {
      attempt: number,
      delayMs: plan,
      reason: reasonOf(outcome) ?? 'http',
      status: statusOf(outcome),
    });
    const interruption = await waitFor<never, undefined>(call, now() + plan, () => undefined);
    if (interruption && interruption.kind !== 'done') {
      call.dependency.budget.earn(1);
      // A refusal here is a shutdown, and the real failure says more.
      if (interruption.kind !== 'refused') this.#endWith(interruption);
      return false;
    }
    // A short body has arrived by now and holds nothing. A long one must not keep its socket and its slot.
    this.#previous =
      outcome.kind === 'answered' && !outcome.body?.isOpen && !outcome.body?.holder?.drain ? outcome : undefined;
    discard(outcome);
    return true;
  }

  #endWith(outcome: Outcome): void {
    discard(this.#outcome);
    this.#outcome = outcome;
  }
}

function credit({ call }: Attempt, { budget }: RetryPolicy, outcome: Outcome): void {
  if (budget && isServed(outcome)) call.dependency.budget.earn(budget.perSuccess);
}

/** The first attempt runs outside p-retry, so that a healthy call does not pay for the loop. */
export const retry: Layer = (next) => (first) =>
  next(first).then((outcome) => {
    const policy = first.call.policy.retry as RetryPolicy;
    if (policy.when || looksTransient(first.call, policy, outcome)) {
      return new RetryLoop(next, policy, first, outcome).run();
    }
    credit(first, policy, outcome);
    return outcome;
  });
