import type { Attempt } from '../../../call/attempt.ts';
import type { Call } from '../../../call/call.ts';
import type { Answered, Outcome } from '../../../call/outcome.ts';
import { now } from '../../../time/alarm.ts';
import { readQuota } from '../../retry/retry-after.ts';
import type { LimitListener } from '../congestion/gate.ts';
import { Gate } from '../gate.ts';
import { Pace } from './pace.ts';

/** The pace is lifted once it has held no call back for this long. */
const QUIET_MS = 10_000;
/** This many 429s in a row, each advising more than a second, mean that a long window is used up. */
const THROTTLES_TO_PAUSE = 3;
/** A longer pause is broken to ask again: the advice may have been wrong, or the quota raised. */
const LONGEST_PAUSE_MS = 60_000;
/** Beyond this many throttled callers, the quota is evidently one for all. */
const MOST_CALLERS = 64;
/** The line holds what the pace lets through in this time. */
const LINE_SECONDS = 5;

/** A quota is often per token or per endpoint, so only those that met it are slowed down. */
function callerOf({ transport, endpoint }: Call): string {
  return `${endpoint.id} ${transport.requestHeader('authorization') ?? transport.requestHeader('x-api-key')}`;
}

/** Adaptive rate limiting: paces calls after 429s, and pauses them when the headers say that the quota is used up. */
export class PacingGate extends Gate {
  readonly policyKey = 'rateLimit';
  protected readonly refusal = 'rate-limited';
  readonly #onLimit: LimitListener;
  readonly #pace = new Pace();
  readonly #callers = new Set<string>();
  #inFlight = 0;
  #throttlesInRow = 0;
  /** Calls that may still be sent before `#resetAt`. */
  #allowance = Infinity;
  #resetAt = 0;
  #heldBackAt = 0;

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
    const time = now();
    if (time >= this.opensAt()) return true;
    this.#heldBackAt = time;
    return false;
  }

  waitMs(ahead: number): number {
    return Math.max(0, this.opensAt() - now()) + (1000 * ahead) / this.perSecond;
  }

  protected override governs({ call }: Attempt): boolean {
    if (this.#callers.size === 0) return false;
    if (now() - Math.max(this.#heldBackAt, this.#resetAt) > QUIET_MS) {
      this.#callers.clear();
      if (this.perSecond < Infinity) this.#onLimit(undefined);
      this.#pace.lift();
    }
    return this.#isThrottled(call);
  }

  protected override get isNewestFirst(): boolean {
    return this.queued > this.perSecond * LINE_SECONDS;
  }

  protected override opensAt(): number {
    return Math.max(this.#pace.nextAt, this.#allowance < 1 ? this.#resetAt : 0);
  }

  protected take({ call }: Attempt): undefined {
    this.#inFlight++;
    if (!this.#isThrottled(call)) return;
    const time = now();
    this.#pace.take(time);
    this.#allowance = time < this.#resetAt ? this.#allowance - 1 : Infinity;
  }

  leave({ call, settledAt }: Attempt, outcome: Outcome): void {
    this.#inFlight--;
    if (outcome.kind !== 'answered') return;
    const isThrottled = outcome.status === 429;
    if (isThrottled) this.#slowDown(call, outcome, settledAt);
    else this.#readQuota(call, outcome, settledAt);
    if (this.#callers.size > 0 && !this.#isThrottled(call)) return;
    if (!isThrottled) this.#throttlesInRow = 0;
    // The 429s of a used-up window say nothing about the pace that the next one allows.
    if (isThrottled && this.#allowance < 1) this.#pace.restart(this.#resetAt);
    else {
      const before = this.perSecond;
      this.#pace.record(isThrottled, settledAt, this.queued > 0);
      if (this.perSecond < before) this.#onLimit(this.perSecond);
    }
    this.pump();
  }

  #isThrottled(call: Call): boolean {
    const { size } = this.#callers;
    return size > 0 && (size >= MOST_CALLERS || this.#callers.has(callerOf(call)));
  }

  #enrol(call: Call, time: number): void {
    this.#heldBackAt = time;
    if (this.#callers.size < MOST_CALLERS) this.#callers.add(callerOf(call));
  }

  #slowDown(call: Call, answer: Answered, time: number): void {
    this.#enrol(call, time);
    const advisedMs = call.advisedWaitMs(answer) ?? 0;
    if (++this.#throttlesInRow >= THROTTLES_TO_PAUSE && advisedMs > 1000) this.#allow(0, advisedMs, time);
    else this.#readQuota(call, answer, time);
  }

  /** A quota with room to spare changes nothing: spreading it over its window would slow bursts that fit. */
  #readQuota(call: Call, { response }: Answered, time: number): void {
    const { remaining, resetMs } = readQuota((name) => call.transport.header(response, name), true);
    if (remaining === undefined || !resetMs) return;
    if (remaining > 2 * this.#inFlight + 10) {
      if (this.#isThrottled(call)) this.#allowance = Infinity;
      return;
    }
    this.#enrol(call, time);
    this.#allow(remaining - this.#inFlight, resetMs, time);
  }

  #allow(calls: number, forMs: number, time: number): void {
    this.#allowance = calls;
    this.#resetAt = time + Math.min(forMs, LONGEST_PAUSE_MS);
  }
}
