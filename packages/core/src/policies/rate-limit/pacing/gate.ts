import { Gate, type LimitListener } from '../../../kernel/admission/gate.ts';
import { likelyDeadline } from '../../../kernel/admission/likely-deadline.ts';
import type { Attempt } from '../../../kernel/attempt.ts';
import type { Call } from '../../../kernel/call.ts';
import type { Answered, Outcome } from '../../../kernel/outcome.ts';
import { readQuota } from '../../../kernel/retry-after.ts';
import { now } from '../../../kernel/time.ts';
import { Advice } from './advice.ts';
import { ThrottledCallers } from './callers.ts';
import { type Demand, Pace } from './pace.ts';

/** The pace is lifted once it has held no call back for this long. */
const QUIET_MS = 10_000;
/** Calls are about to be lost once the queue takes this share of their time. */
const URGENT_SHARE = 0.3;
/** A longer pause is broken to ask again: the advice may have been wrong, or the quota raised. */
const LONGEST_PAUSE_MS = 60_000;
/** The newest call goes first once the queue holds more than the pace lets through in this time. */
const QUEUE_SECONDS = 5;
/** When a counted quota is renewed, so many calls go out in so long, until an answer tells the new count. */
const PROBES = 2;
const PROBING_MS = 1000;
/** The pace moves with every 429. Listeners hear when it has fallen to this share of what they last heard. */
const REPORTED_CUT = 0.8;

/** Adaptive rate limiting: paces calls after 429s, and pauses them when the headers say that the quota is used up. */
export class PacingGate extends Gate {
  protected readonly refusal = 'rate-limited';
  readonly #onLimit: LimitListener;
  readonly #pace = new Pace();
  readonly #advice = new Advice();
  readonly #callers = new ThrottledCallers();
  #inFlight = 0;
  /** Calls that may still be sent before `#resetAt`. */
  #allowance = Infinity;
  #resetAt = 0;
  /** The allowance comes from the dependency's own count. */
  #isCounted = false;
  #readAt = 0;
  #heldBackAt = 0;
  #reported = Infinity;

  constructor(onLimit: LimitListener) {
    super();
    this.#onLimit = onLimit;
  }

  get perSecond(): number {
    return this.#pace.perSecond;
  }

  override get isCalm(): boolean {
    return (
      this.#callers.size === 0 || (this.perSecond === Infinity && this.#allowance > this.#inFlight && super.isCalm)
    );
  }

  isOpen(): boolean {
    return now() >= this.opensAt();
  }

  waitMs(ahead: number): number {
    return Math.max(0, this.opensAt() - now()) + (1000 * ahead) / this.perSecond;
  }

  protected override arrive({ call }: Attempt): boolean {
    if (this.#callers.size === 0) return false;
    if (now() - Math.max(this.#heldBackAt, this.#resetAt) > QUIET_MS) {
      this.#callers.clear();
      if (this.#reported < Infinity) this.#report(Infinity);
      this.#pace.lift();
    }
    const isThrottled = this.#callers.has(call);
    if (isThrottled && !this.isOpen()) this.#heldBackAt = now();
    return isThrottled;
  }

  protected override get isNewestFirst(): boolean {
    return this.queued > this.perSecond * QUEUE_SECONDS;
  }

  protected override opensAt(): number {
    return Math.max(this.#pace.nextAt, this.#allowance < 1 ? this.#resetAt : 0);
  }

  protected take({ call }: Attempt): undefined {
    const time = now();
    const isThrottled = this.#callers.has(call);
    this.#inFlight++;
    if (isThrottled || this.#callers.size === 0) this.#pace.noteSending(time);
    if (!isThrottled) return;
    if (this.queued > 0) this.#heldBackAt = time;
    this.#pace.take(time);
    if (time >= this.#resetAt) {
      // The queue may be far longer than the new quota, which the first answers will tell.
      if (this.#isCounted) this.#allow(PROBES, PROBING_MS, time);
      else this.#allowance = Infinity;
    }
    this.#allowance--;
  }

  leave(attempt: Attempt, outcome: Outcome): void {
    const { call } = attempt;
    this.#inFlight--;
    if (outcome.kind !== 'answered') return;
    if (outcome.isThrottled) this.#slowDown(attempt, outcome);
    else {
      this.#readQuota(attempt, outcome);
      if (!this.#callers.has(call)) return;
      this.#advice.accept(attempt.sentAt as number);
      this.#pace.accept(attempt.settledAt, this.#demandAfter(call));
    }
    this.pump();
  }

  #demandAfter(call: Call): Demand {
    if (this.queued === 0) return 'none';
    return this.waitMs(this.queued) > URGENT_SHARE * (likelyDeadline(call) - call.startedAt) ? 'urgent' : 'waiting';
  }

  #addCaller(call: Call, time: number, isCounted: boolean): void {
    this.#heldBackAt = time;
    this.#callers.add(call, isCounted);
  }

  #slowDown(attempt: Attempt, answer: Answered): void {
    const { call, settledAt: time } = attempt;
    this.#addCaller(call, time, false);
    const advisedMs = call.advisedWaitMs(answer) ?? 0;
    this.#readQuota(attempt, answer);
    if (this.#advice.isForAll(time, advisedMs)) this.#allow(0, advisedMs, time);
    this.#pace.throttle(time, this.#allowance < 1 && time < this.#resetAt, this.#demandAfter(call));
    const { perSecond } = this;
    const isNews = perSecond === Infinity ? this.#reported < Infinity : perSecond < this.#reported * REPORTED_CUT;
    if (isNews) this.#report(perSecond);
  }

  #report(perSecond: number): void {
    this.#reported = perSecond;
    this.#onLimit(perSecond < Infinity ? perSecond : undefined);
  }

  /** A quota with room to spare changes nothing: spreading it over its window would slow bursts that fit. */
  #readQuota({ call, sentAt = 0, settledAt: time }: Attempt, { response }: Answered): void {
    const { remaining, resetMs } = readQuota(call.headersOf(response), true);
    if (remaining === undefined || !resetMs) {
      if (!this.#isCounted || sentAt <= this.#readAt || !this.#callers.has(call)) return;
      this.#isCounted = false;
      this.#allowance = Infinity;
      return;
    }
    if (remaining <= 2 * this.#inFlight + 10) this.#addCaller(call, time, true);
    else if (!this.#callers.has(call)) return;
    const calls = remaining - this.#inFlight;
    // Answers overtake each other. Only a request that left after the last reading can bring news of more room.
    if (this.#isCounted && sentAt <= this.#readAt && calls >= this.#allowance) return;
    this.#isCounted = true;
    this.#readAt = time;
    this.#allow(calls, resetMs, time);
  }

  #allow(calls: number, forMs: number, time: number): void {
    this.#allowance = calls;
    this.#resetAt = time + Math.min(forMs, LONGEST_PAUSE_MS);
  }
}
