import { RateMeter } from '../../../kernel/admission/rate-meter.ts';

/** A stray 429 is for its own call to retry. This many within the span set a pace. */
const ENGAGE = { throttles: 3, spanMs: 5000 };
/** Each 429 says that the last second had one call too many. Correcting by a little less keeps the pace from swinging. */
const CUT_PER_SECOND = 0.8;
const LARGEST_CUT = 0.1;
/** Accepted calls raise the pace just so much that this share of calls gets a 429. */
const PROBING_SHARE = 0.015;
/** The raise doubles with every such stretch that has no 429: the quota may have grown, or be gone. */
const CLEAN_STRETCH = { seconds: 1.5, calls: 25 };
const LARGEST_RAISE = 0.5;
const SLOWEST_PER_SECOND = 0.1;
/** Timers are late, so calls may catch up on this much lost time at once. */
const CATCH_UP_MS = 30;
/** While the pace costs calls anyway, it may also cost this many 429s a second, so that it finds more room sooner. */
const URGENT_PROBES_PER_SECOND = 1.5;
/** A window that is used up throttles at any pace. So once a run of 429s ends, it has cut the pace to this share at most. */
const LARGEST_CUT_OF_RUN = 0.5;
/**
 * Under a quota, the pace settles near the rate that is accepted. If it falls to this share of that rate, the 429s may
 * come at any rate. It is then lifted, and for `forMs` it returns only if so many 429s show twice the odds.
 */
const FUTILE = { fall: 0.7, urgentFall: 0.9, throttles: 20, forMs: 60_000 };

/** Whether a higher pace would be used: no call waits for it, calls wait, or they wait so long that some will be lost. */
export type Demand = 'none' | 'waiting' | 'urgent';

/** The rate that a dependency accepts, learnt from its 429s. */
export class Pace {
  perSecond = Infinity;
  /** When the next call may go. */
  nextAt = 0;
  readonly #sending = new RateMeter(1000);
  #cleanStretches = 0;
  /** Counts of answers, since the pace was set or since `#countedFrom`. */
  #accepted = 0;
  #throttled = 0;
  #countedFrom = Number.NEGATIVE_INFINITY;
  #accepting = new RateMeter(ENGAGE.spanMs);
  #mostAccepted = 0;
  /** The pace at the latest accepted call. */
  #beforeRun = 0;
  /** The odds of a 429 that seem to hold at any rate. */
  #noise = { odds: 0, until: 0 };

  /** To be told of every call, so that the first pace can be the rate that was too high. */
  noteSending(time: number): void {
    this.#sending.mark(time);
  }

  take(time: number): void {
    if (this.perSecond < Infinity) this.nextAt = Math.max(this.nextAt, time - CATCH_UP_MS) + 1000 / this.perSecond;
  }

  accept(time: number, demand: Demand): void {
    this.#accepted++;
    if (this.perSecond === Infinity) return;
    this.#accepting.mark(time);
    this.#mostAccepted = Math.max(this.#mostAccepted, this.#accepting.perSecond(time));
    this.perSecond = Math.max(this.perSecond, LARGEST_CUT_OF_RUN * this.#beforeRun);
    if (demand !== 'none') this.#raise(demand === 'urgent');
    this.#beforeRun = this.perSecond;
    this.nextAt = Math.min(this.nextAt, time + 1000 / this.perSecond);
  }

  /** A 429 of a window that is used up says nothing about the pace that the next window allows. */
  throttle(time: number, isWindowUsedUp: boolean, demand: Demand): void {
    if (this.perSecond === Infinity) {
      this.#engage(time, isWindowUsedUp);
      return;
    }
    if (isWindowUsedUp) return;
    const isInRun = this.perSecond < this.#beforeRun;
    this.#throttled++;
    this.#cleanStretches = 0;
    this.perSecond = Math.max(SLOWEST_PER_SECOND, this.perSecond - this.#step());
    const fall = demand === 'urgent' ? FUTILE.urgentFall : FUTILE.fall;
    if (isInRun || this.perSecond > fall * this.#mostAccepted) return;
    this.#noise = { odds: this.#throttled / this.#accepted, until: time + FUTILE.forMs };
    this.lift();
  }

  lift(): void {
    this.perSecond = Infinity;
    this.nextAt = 0;
    this.#countedFrom = Number.NEGATIVE_INFINITY;
  }

  #raise(isUrgent: boolean): void {
    const { perSecond } = this;
    this.#cleanStretches += 1 / Math.max(isUrgent ? 1 : CLEAN_STRETCH.calls, CLEAN_STRETCH.seconds * perSecond);
    const share = Math.max(PROBING_SHARE, isUrgent ? Math.min(1, URGENT_PROBES_PER_SECOND / perSecond) : 0);
    const eagerness = 2 ** Math.min(Math.max(0, this.#cleanStretches - 1), 10);
    this.perSecond += Math.min(LARGEST_RAISE, this.#step() * share * eagerness);
  }

  #engage(time: number, isWindowUsedUp: boolean): void {
    if (time - this.#countedFrom > ENGAGE.spanMs) {
      this.#countedFrom = time;
      this.#accepted = this.#throttled = 0;
    }
    this.#throttled++;
    const isNoise =
      time < this.#noise.until &&
      (this.#throttled < FUTILE.throttles || this.#throttled < 2 * this.#noise.odds * this.#accepted);
    if (!isWindowUsedUp && (this.#throttled < ENGAGE.throttles || isNoise)) return;
    this.perSecond = this.#beforeRun = Math.max(1, this.#sending.perSecond(time));
    this.#accepting = new RateMeter(ENGAGE.spanMs);
    this.#cleanStretches = this.#mostAccepted = this.#accepted = this.#throttled = 0;
  }

  #step(): number {
    return Math.min(CUT_PER_SECOND, this.perSecond * LARGEST_CUT);
  }
}
