// A request that looks lost gets a second one beside it. The first is never given up, since it may only be slow.
import { Attempt } from '../../kernel/attempt.ts';
import type { Send } from '../../kernel/layer.ts';
import { isServed, type Outcome, timedOut, winsAsSpare } from '../../kernel/outcome.ts';
import { Race } from '../../kernel/race.ts';
import { now } from '../../kernel/time.ts';
import { DEFAULT_TIMEOUT, takesDefaults } from '../../kernel/time-limits.ts';
import type { RetryBudget } from './budget.ts';
import { attemptsMade, isHeldBack, mayRepeat } from './decision.ts';
import type { RetryPolicy } from './options.ts';
import { successesFor } from './successes.ts';

/** Slow queries among quick ones have mostly been answered by then, and have raised the p95. */
const SOONEST_MS = 4000;
/** Under a short deadline it is this share of it, which leaves room for a third request. */
const SOONEST_SHARE = 0.4;
/** A request is overdue at this multiple of its endpoint's p95. */
const OVERDUE_FACTOR = 4;
/** With no other request to compare it with, it gets a second when this share of the call's time is left. */
const LAST_CHANCE_SHARE = 0.25;
/** Until it is this old, such a request is taken for a slow one. */
const SOONEST_LAST_CHANCE_MS = 10_000;
const CHECK_EVERY_MS = 250;

/** A limit that the user set ends the attempt. One for the whole call would leave no time to try another host. */
function hasOwnLimit({ call: { policy, transport }, limitMs }: Attempt): boolean {
  const mayMove = (policy.replicas || policy.standby) && transport.body === 'small' && limitMs === Infinity;
  return policy.timeout.attempt !== undefined || !(takesDefaults(transport) || mayMove);
}

/** Sends one attempt, and others beside it if it looks lost. */
export class LostRequestWatch {
  /** Set once there is a second request. The first one's outcome then belongs to it. */
  race: Race | undefined;
  readonly #next: Send;
  readonly #retry: RetryPolicy;
  readonly #budget: RetryBudget;
  /** The attempt that later requests had overtaken at its last check. */
  #overtaken: Attempt | undefined;

  constructor(next: Send, retry: RetryPolicy, budget: RetryBudget) {
    this.#next = next;
    this.#retry = retry;
    this.#budget = budget;
  }

  send(first: Attempt): Promise<Outcome> {
    const { call } = first;
    const { attempts } = this.#retry;
    const client = call.transport.retry;
    first.isLast = first.number >= attempts || !mayRepeat(call, this.#retry);
    if (first.isLast || hasOwnLimit(first)) return this.#next(first);
    if (!client?.allows) this.#watch(first);
    // The client's hooks have to run before each retry, so there the request is given up first.
    else if (client.allows(timedOut('attempt', 0), attempts) !== false) first.limitMs = DEFAULT_TIMEOUT.attempt;
    return this.#next(first);
  }

  check(attempt: Attempt): number {
    const { call } = attempt;
    const retry = this.#retry;
    const sentAt = attempt.sentAt as number;
    const time = now();
    const isOld = time - sentAt >= SOONEST_LAST_CHANCE_MS;
    const made = attemptsMade(call);
    if (made >= retry.attempts || !(attempt.hasOtherHost || takesDefaults(call.transport))) return Infinity;
    const p95 = call.endpoint?.latency.quantile(0.95);
    // Another host is a fresh chance, whether or not this one answers other requests.
    const mayMove = attempt.hasOtherHost && (p95 !== undefined || isOld);
    const isLastChance = isOld && call.deadline - time <= LAST_CHANCE_SHARE * (call.deadline - call.startedAt);
    // It has to be overtaken at two checks in a row: a server that resumes answers its backlog in any order.
    const looksLost =
      this.#overtaken === attempt || mayMove || attempt.isFailing || (isLastChance && call.deadline < Infinity);
    // Without a key, a slow first write may still land after the caller has gone on to its next.
    const mayBeRaced = !call.isWrite || !!call.key || isOld;
    if (mayBeRaced && call.endpoint && successesFor(call).newestSentAt > sentAt) this.#overtaken = attempt;
    const isOverdue = time - sentAt >= OVERDUE_FACTOR * (p95 ?? 0);
    if (!looksLost || !isOverdue || isHeldBack(call) || !this.#budget.payFor(attempt, retry)) return CHECK_EVERY_MS;
    call.emit('retry', { attempt: made, delayMs: 0, reason: 'timeout' });
    this.#addSpare(attempt, new Attempt(call, made + 1));
    return Infinity;
  }

  #addSpare(lost: Attempt, spare: Attempt): void {
    spare.isLast = spare.number >= this.#retry.attempts;
    this.#watch(spare);
    this.race ??= new Race(this.#next, lost, (outcome, attempt) =>
      attempt === lost ? isServed(outcome) : winsAsSpare(outcome, lost.call.isWrite),
    );
    this.race.add(spare);
  }

  #watch(attempt: Attempt): void {
    const { deadline, startedAt } = attempt.call;
    attempt.checkAfterMs = Math.min(SOONEST_MS, SOONEST_SHARE * (deadline - startedAt));
    attempt.watcher = this;
  }
}
