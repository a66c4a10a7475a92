/** A call that comes this soon after another has ended may be the next item of a loop. */
const FOLLOWS_WITHIN_MS = 10;
/** A loop loses this many items to each probe that fails. */
const REFUSALS_PER_PROBE = 20;
/** Calls that are all made at once, as by `Promise.all`, are no loop. */
const FEWEST_BURSTS = 3;

/**
 * Notices callers that make their next call as soon as one is refused. Refused at once, such a loop would run through
 * its whole list before the next probe, where a bare client would have lost only the items that really fail.
 */
export class CallerLoop {
  #refusals = 0;
  #bursts = 0;
  #burst: object | undefined;
  #endedAt = -Infinity;

  /** Its calls should wait for the next probe. */
  get isRunning(): boolean {
    return this.#refusals >= REFUSALS_PER_PROBE && this.#bursts >= FEWEST_BURSTS;
  }

  /** A call that follows no other shows that calls come by themselves, and would pile up if they were held. */
  arrived(time: number): void {
    if (time - this.#endedAt > FOLLOWS_WITHIN_MS) this.#refusals = this.#bursts = 0;
  }

  /** `burst` is the same for the calls that are refused together. One that has waited first has none, and is not counted. */
  refused(time: number, burst: object | undefined): void {
    this.#endedAt = time;
    if (!burst) return;
    this.#refusals++;
    if (burst !== this.#burst) this.#bursts++;
    this.#burst = burst;
  }

  /** `probes` is the share of a probe that the failure counts as. */
  failed(time: number, probes: number): void {
    this.#refusals = Math.max(0, Math.min(this.#refusals, REFUSALS_PER_PROBE) - probes * REFUSALS_PER_PROBE);
    this.#endedAt = time;
  }
}
