import { RateMeter } from '../rate-meter.ts';

/** The pace is corrected once in this time, which is the shortest window that servers count in. */
const INTERVAL_MS = 1000;
const FEWEST_RESULTS = 5;
/** A stray 429 is for its own call to retry. This many in one interval set a pace. */
const THROTTLES_TO_ENGAGE = 3;
/** After a clean interval the pace grows by this share, and by twice as much after each further one. */
const FIRST_GROWTH = 0.01;
const LARGEST_GROWTH = 0.5;
const SLOWEST_PER_SECOND = 0.1;
/** Timers are late, so calls may catch up on this much lost time at once. */
const CATCH_UP_MS = 30;
/** If this many cuts in a row leave the 429s as they were, the rate is not their cause. */
const FUTILE_CUTS = 4;

/** The rate that a dependency accepts, learnt from its 429s. */
export class Pace {
  perSecond = Infinity;
  /** When the next call may go. */
  nextAt = 0;
  readonly #acceptance = new RateMeter(INTERVAL_MS);
  #intervalStart = Number.NEGATIVE_INFINITY;
  #accepted = 0;
  #throttled = 0;
  #growth = FIRST_GROWTH;
  #cuts = 0;
  #cutShare = 0;
  /** The share of 429s that comes at any rate. */
  #noise = 0;

  take(time: number): void {
    if (this.perSecond < Infinity) this.nextAt = Math.max(this.nextAt, time - CATCH_UP_MS) + 1000 / this.perSecond;
  }

  /** `isBinding` says that calls are waiting for the pace, so that a higher one would be used. */
  record(isThrottled: boolean, time: number, isBinding: boolean): void {
    if (!isThrottled) this.#acceptance.mark(time);
    if (this.perSecond === Infinity) {
      if (isThrottled && time - this.#intervalStart > 5 * INTERVAL_MS) this.restart(time);
      if (isThrottled) this.#throttled++;
      else this.#accepted++;
      if (!isThrottled || this.#throttled < THROTTLES_TO_ENGAGE) return;
      if (this.#noise > 0 && (this.#throttled < 20 || this.#share() < 2 * this.#noise)) return;
      this.#set(this.#acceptance.perSecond(time));
      this.restart(time);
      return;
    }
    if (isThrottled) this.#throttled++;
    else this.#accepted++;
    const elapsedMs = time - this.#intervalStart;
    if (elapsedMs < INTERVAL_MS || this.#accepted + this.#throttled < FEWEST_RESULTS) return;
    if (this.#throttled > 0) this.#cut(elapsedMs);
    else {
      this.#cuts = Math.max(0, this.#cuts - 2);
      if (isBinding) this.#grow(elapsedMs);
    }
    this.restart(time);
  }

  /** Drops the current interval's counts. */
  restart(time: number): void {
    this.#intervalStart = time;
    this.#accepted = this.#throttled = 0;
  }

  lift(): void {
    this.perSecond = Infinity;
    this.nextAt = this.#cuts = 0;
  }

  #share(): number {
    return this.#throttled / (this.#accepted + this.#throttled);
  }

  #grow(elapsedMs: number): void {
    this.perSecond *= 1 + Math.min(LARGEST_GROWTH, (this.#growth * elapsedMs) / INTERVAL_MS);
    this.#growth *= 2;
  }

  #cut(elapsedMs: number): void {
    const share = this.#share();
    this.#cuts = share > this.#cutShare / 3 ? this.#cuts + 1 : 1;
    this.#cutShare += (share - this.#cutShare) / this.#cuts;
    if (this.#cuts >= FUTILE_CUTS && this.#cutShare < 0.5) {
      this.#noise = this.#cutShare;
      this.lift();
      return;
    }
    const acceptedPerSecond = (1000 * this.#accepted) / elapsedMs;
    this.#set(Math.max(this.perSecond / 4, Math.min(acceptedPerSecond, this.perSecond * (1 - share))));
  }

  #set(perSecond: number): void {
    this.perSecond = Math.max(SLOWEST_PER_SECOND, this.perSecond === Infinity ? Math.max(1, perSecond) : perSecond);
    this.#growth = FIRST_GROWTH;
  }
}
