import type { Call } from '../../../kernel/call.ts';
import { blend, CLEAR_CHANGE, ENOUGH_REQUESTS, HEADROOM, type Sample, type State, TEST_MS } from './limit.ts';
import { Proof } from './proof.ts';

/**
 * For callers who allow this long, an overload is held for just as long before calls are shed. Those who allow three
 * times as long care less for promptness, and it is held for three times what they allow.
 */
const USUAL_PATIENCE_MS = 12_000;
/** No call is shed while the queue takes less than this share of what callers allow. */
const LEAST_FULLNESS = 0.6;
/** While calls are shed, the queue holds this much work: enough to fill each slot as it comes free. */
const SHORT_QUEUE_MS = 250;

type WaitingCall = Pick<Call, 'startedAt' | 'deadline'>;

/** What to do with the calls that the limit holds back: which goes next, and when to give some up. */
export class Backlog {
  /** Of the last round. */
  latencyMs = 0;
  readonly proof: Proof = new Proof();
  #msPerCall = 0;
  /** Near 1 once the limit has found the dependency's capacity. Until then, the pace of the queue will still change. */
  #lateness = 0;
  #startedAt = 0;
  #oldestFirstAt = 0;
  /** The overload has outlasted the callers, so the queue is kept short. */
  #isShedding = false;
  #fullAt = 0;
  /** A caller's own `AbortSignal.timeout()` is a deadline that shows only when it ends a call. */
  #signalMs = Infinity;

  /** How many calls may wait. */
  get room(): number {
    return this.#isShedding ? Math.ceil(SHORT_QUEUE_MS / this.#msPerCall) : Infinity;
  }

  get #isPaceKnown(): boolean {
    return this.proof.isGiven && this.#lateness > 1 / CLEAR_CHANGE;
  }

  /** Unknown for a young backlog, which a recovery may yet clear. */
  waitMs(ahead: number, time: number): number | undefined {
    const isKnown = this.#isPaceKnown && time - this.#startedAt > USUAL_PATIENCE_MS;
    return isKnown ? ahead * this.#msPerCall + this.latencyMs : undefined;
  }

  /** New calls are answered promptly for as long as the old ones can still be answered in time. */
  isNewestFirst(time: number): boolean {
    return this.#isShedding || time < this.#oldestFirstAt;
  }

  /** A call finds `queued` others waiting. */
  arrive({ startedAt, deadline }: WaitingCall, queued: number, time: number): void {
    if (this.#isShedding) {
      if (queued >= this.room) this.#fullAt = time;
      this.#isShedding = time - this.#fullAt < 2 * TEST_MS;
      return;
    }
    if (queued === 0) this.#startedAt = time;
    // One impatient caller must not have the calls of others shed.
    const patienceMs = Math.min(deadline - startedAt, Math.max(this.#signalMs, USUAL_PATIENCE_MS));
    const age = (time - this.#startedAt) / (patienceMs ** 2 / USUAL_PATIENCE_MS);
    const fullness = (queued * this.#msPerCall) / patienceMs;
    // A surge drains as it ages. A backlog that does not is an overload, but costs no call while it is short.
    this.#isShedding = this.#isPaceKnown && age > 1 && fullness > Math.max(LEAST_FULLNESS, 1 / (HEADROOM * age));
    this.#fullAt = time;
  }

  /** A waiting call was ended by its caller's timeout. */
  noteTimeout(afterMs: number): void {
    this.#signalMs = afterMs;
    this.#oldestFirstAt = 0;
  }

  /** When the call's signal is likely to end it, from its start. A call that has outlived the others' allows longer. */
  signalMsOf({ transport, startedAt }: Call, time: number): number {
    return transport.signal && time - startedAt <= this.#signalMs ? this.#signalMs : Infinity;
  }

  measure({ name, limit, isNewUsual }: State, { latencyMs, load, lateness }: Sample): void {
    const weight = this.#lateness > 0 ? 2 / ENOUGH_REQUESTS : 1;
    const isLimited = name === 'limited';
    const msPerCall = Math.max(1, latencyMs) / Math.max(load, isLimited ? limit : 0);
    this.latencyMs = latencyMs;
    this.#msPerCall = blend(this.#msPerCall || msPerCall, msPerCall, weight);
    this.#lateness = isLimited && !isNewUsual ? this.#lateness + (Math.min(2, lateness) - this.#lateness) * weight : 0;
    if (isNewUsual) this.#isShedding = false;
  }

  /** Finds the last moment at which serving the `waiting` calls, oldest first, would still answer all in time. */
  plan({ name }: State, waiting: Iterable<WaitingCall>, time: number): void {
    const isLimited = name === 'limited';
    // A probe may end by letting all calls go at once, but takes some rounds to get there.
    let neededMs = (isLimited ? 2 : 4) * this.latencyMs + 2 * SHORT_QUEUE_MS;
    this.#oldestFirstAt = name === 'watching' ? 0 : Infinity;
    for (const { startedAt, deadline } of waiting) {
      if (this.#oldestFirstAt < time) break;
      if (isLimited) neededMs += HEADROOM * this.#msPerCall;
      this.#oldestFirstAt = Math.min(this.#oldestFirstAt, Math.min(deadline, startedAt + this.#signalMs) - neededMs);
    }
  }
}
