import type { Attempt } from '../../kernel/attempt.ts';
import { MAX_TIMER_MS, now } from '../../kernel/time.ts';
import { DEFAULT_TIMEOUT } from '../../kernel/time-limits.ts';
import type { Failure } from './evidence.ts';
import { FailureRun } from './failure-run.ts';
import type { BreakerPolicy, BreakerSnapshot, BreakerState } from './options.ts';
import { Outage } from './outage.ts';
import { StateHolder } from './state-holder.ts';
import { Suspects, traitsOf } from './suspects.ts';
import { WaitingRoom } from './waiting-room.ts';

const FAILURE = /* @__PURE__ */ new Error('The request failed');
const SILENCE = 'requests go unanswered';

export type ChangeListener = (state: BreakerState, previous: BreakerState, why: string) => void;

/** One breaker: it decides when to open and close its opossum, and which calls that concerns. */
export class Circuit {
  readonly holder: StateHolder;
  /** Set while opossum is not closed. */
  outage: Outage | undefined;
  /** The latest failure was one of a server that is not there, which no request is spared. */
  isServerWide = false;
  readonly #onChange: ChangeListener;
  readonly #run = new FailureRun();
  #suspects: Suspects | undefined;
  #room: WaitingRoom | undefined;
  #requests = 0;
  /** Requests up to this number left before it last opened or closed, and are about a past that was already judged. */
  #requestsAtChange = 0;
  #reported: BreakerState = 'closed';
  #since = Date.now();
  #why: string | undefined;

  constructor(policy: BreakerPolicy, onChange: ChangeListener) {
    this.#onChange = onChange;
    this.holder = new StateHolder(policy, () => this.#follow());
    this.#follow();
  }

  get room(): WaitingRoom {
    this.#room ??= new WaitingRoom(() => this.outage);
    return this.#room;
  }

  get waiting(): number {
    return this.#room?.size ?? 0;
  }

  configure(policy: BreakerPolicy): void {
    this.holder.policy = policy;
    if (this.outage) this.outage.policy = policy;
    this.#room?.review();
  }

  /** Whether the attempt is like those that fail. */
  suspects(attempt: Attempt): boolean {
    return this.#suspects?.include(attempt) ?? true;
  }

  /** A new call has come while the breaker is open for it. */
  arrived(time: number): void {
    const wasLoop = this.outage?.loop.isRunning;
    this.outage?.loop.arrived(time);
    if (wasLoop) this.#room?.review();
  }

  /** Numbers a request, for one of the next three methods. */
  sending(): number {
    return ++this.#requests;
  }

  skipped(order: number): void {
    this.#run.skipped(order);
  }

  succeeded(order: number, attempt: Attempt): void {
    const { outage, holder } = this;
    // A breaker that opened because nothing was answered is wrong as soon as anything is.
    if (order <= this.#requestsAtChange && outage?.isConfirmed !== false) return;
    const isSuspect = !outage || (this.#why === SILENCE && !outage.isConfirmed) || this.suspects(attempt);
    if (outage && isSuspect && ++outage.successes < holder.policy.probes) return;
    this.#run.succeeded(Math.max(order, this.#requestsAtChange));
    if (isSuspect) holder.count(attempt.settledAt, attempt.latencyMs);
    if (!outage) return;
    if (isSuspect || (outage.isPartial && outage.overdueMs(attempt.settledAt) > holder.policy.window)) {
      this.#why = isSuspect ? 'a probe succeeded' : 'the failing calls have stopped';
      holder.restart('closed');
    } else this.#setInnocent(outage, attempt);
  }

  /** Without `mayOpen`, the failure is only counted. */
  failed(order: number, attempt: Attempt, failure: Failure, mayOpen: boolean): void {
    const { outage, holder } = this;
    const isCurrent = order > this.#requestsAtChange;
    if (!isCurrent && !outage) return;
    const isSuspect = !outage || this.suspects(attempt);
    // The failures of a partial outage are no part of the run, which then watches the other calls.
    if (isCurrent && !(isSuspect && outage?.isPartial)) this.#run.failed(order);
    const { consecutiveFailures } = holder.policy;
    // One call's own retries are as many as its user asked for, and no outage.
    const isLongRun =
      this.#run.isOutage(consecutiveFailures) && (!!consecutiveFailures || this.#run.length > attempt.number);
    if (outage?.isPartial && !isSuspect) {
      if (!isLongRun) return;
      // It has spread to the calls that were well.
      this.#setInnocent(outage, undefined);
      outage.startedAt = attempt.settledAt;
    }
    this.#suspect(attempt);
    this.isServerWide = failure.isServerWide;
    if (isCurrent) holder.count(attempt.settledAt, attempt.latencyMs, FAILURE);

    if (outage) {
      outage.noteFailure(attempt.latencyMs, failure.isCertain);
      // The longer a failure takes, the fewer items a bare loop would lose meanwhile.
      outage.loop.failed(attempt.settledAt, isCurrent ? Math.min(1, outage.probeMs / attempt.latencyMs) : 0);
      if (isCurrent && attempt.latencyMs < outage.probeMs) {
        outage.probeFailed(attempt.settledAt);
        this.#why = 'a probe failed';
        holder.open(outage.pauseMs);
      }
      this.#room?.review();
    } else if (mayOpen && (isLongRun || holder.isFailureRateReached)) {
      const why = isLongRun ? `${this.#run.length} failures in a row` : 'the failure rate was reached';
      const opened = this.#open(why, failure.isCertain);
      opened.noteFailure(attempt.latencyMs, failure.isCertain);
      // Where a request takes longer than `rideOut` to fail, the first probe may take as long to be answered.
      if (holder.policy.isBuiltIn) opened.leastRideOutMs = Math.min(attempt.latencyMs, DEFAULT_TIMEOUT.total);
    }
  }

  /** Calls wait, but none is refused until requests have really failed. */
  openOnSilence(unanswered: readonly Attempt[]): void {
    if (this.outage) return;
    this.#suspects = undefined;
    for (const attempt of unanswered) this.#suspect(attempt);
    this.isServerWide = true;
    this.#open(SILENCE, false);
  }

  /** `undefined` ends the override. */
  forceOpen(why: string | undefined): void {
    this.#why = why ?? 'the override ended';
    this.#suspects = undefined;
    this.holder.restart(why ? 'open' : 'half-open', MAX_TIMER_MS);
    if (!why) this.outage?.probeNow();
  }

  snapshot(isForced = false): BreakerSnapshot {
    const { outage } = this;
    const time = now();
    return {
      state: this.holder.state,
      since: new Date(this.#since).toISOString(),
      why: this.#why,
      nextProbeInMs: outage && !isForced ? Math.ceil(Math.max(0, outage.probeAt(time) - time)) : undefined,
      holding: (!isForced && outage?.isWorthWaiting(time)) || undefined,
      waiting: this.waiting || undefined,
      partial: outage?.isPartial || undefined,
    };
  }

  close(): void {
    this.holder.close();
    this.outage = undefined;
    this.#room?.releaseAll();
  }

  #suspect(attempt: Attempt): void {
    // A team's own breaker is one for all calls.
    if (this.holder.policy.instance) return;
    this.#suspects ??= new Suspects();
    this.#suspects.add(attempt);
  }

  #setInnocent(outage: Outage, attempt: Attempt | undefined): void {
    outage.isPartial = !!attempt;
    (this.#suspects as Suspects).innocent = attempt && traitsOf(attempt);
  }

  #open(why: string, isConfirmed: boolean): Outage {
    this.#why = why;
    const outage = new Outage(this.holder.policy, now(), isConfirmed);
    this.outage = outage;
    this.#requestsAtChange = this.#requests;
    this.holder.open(outage.pauseMs);
    return outage;
  }

  /** Whoever changed opossum's state, this follows it. */
  #follow(): void {
    const { state, policy } = this.holder;
    const previous = this.#reported;
    if (state === 'closed' || !this.outage) {
      this.outage = state === 'closed' ? undefined : new Outage(policy, now(), true);
      this.#requestsAtChange = this.#requests;
    }
    if (state === 'closed') this.#suspects = undefined;
    this.#reported = state;
    this.#since = Date.now();
    if (state !== previous) this.#onChange(state, previous, this.#why ?? 'its owner changed it');
    this.#room?.review();
  }
}
