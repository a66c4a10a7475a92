import { LoadResponse } from './load-response.ts';

/** Below 1, a limit is the share of the time with a call in flight. Many small clients need that to make room. */
const LOWEST_LIMIT = 0.2;
/** Added to every estimate, so that clients with a small share of a dependency catch up with the others. */
const FAIR_SHARE = 0.1;
/** A slowdown that load does not cause is accepted up to here. Beyond, waiting calls pile up in the caller. */
const TOLERABLE_MS = 2000;
const TOLERABLE_SLOWDOWN = 4;
/** After this long, any such slowdown is the new normal: holding calls back has not cured it. */
const NEW_NORMAL_AFTER_MS = 5 * 60_000;
/** This many calls on target in a row end a stretch of lateness, and the evidence gathered about it. */
const ON_TARGET_RUN = 4;

export interface Sample {
  /** Calls in flight when this one was sent, itself included. */
  readonly load: number;
  readonly latencyMs: number;
  readonly usualMs: number;
  readonly targetMs: number;
}

/** The concurrency limit from the moment calls run late until they no longer need one. */
export class Episode {
  /** Starts at the calls in flight: the pile stops growing, and nothing is cut on a guess. */
  limit: number;
  readonly startedAt: number;
  #response = new LoadResponse();
  #sawQueueing = false;
  #onTargetRun = 0;

  constructor(inFlight: number, time: number) {
    this.limit = Math.max(1, inFlight);
    this.startedAt = time;
  }

  /** Little's law gives the load at which this call would have been on target. The limit gets there in one round trip. */
  adjust({ load, latencyMs, targetMs }: Sample): void {
    const estimate = (load * targetMs) / Math.max(latencyMs, targetMs / 3) + FAIR_SHARE;
    // A limit that is not in use is neither wrong nor to be raised.
    if (latencyMs <= targetMs !== estimate > this.limit) return;
    const step = (estimate / this.limit) ** (1 / Math.max(2, Math.min(load, this.limit)));
    this.limit = Math.max(LOWEST_LIMIT, this.limit * step);
  }

  /** The slowdown to accept as normal, once it is clear that load does not cause it and that callers can bear it. */
  judge({ load, latencyMs, usualMs, targetMs }: Sample, time: number): number | undefined {
    this.#onTargetRun = latencyMs <= targetMs ? this.#onTargetRun + 1 : 0;
    if (this.#onTargetRun >= ON_TARGET_RUN) {
      this.#response = new LoadResponse();
      return undefined;
    }
    this.#response.add(load, Math.max(latencyMs, 1) / usualMs);
    const verdict = this.#response.verdict();
    const { slowdown } = this.#response;
    if (slowdown * usualMs <= targetMs) return undefined;
    if (time - this.startedAt > NEW_NORMAL_AFTER_MS && this.limit < 1) return slowdown;
    this.#sawQueueing ||= verdict === 'queueing';
    // Where other clients fill the queue, our own load shows no effect either. So once a queue was seen, give way fully first.
    if (verdict !== 'independent' || (this.#sawQueueing && this.limit > 2 * LOWEST_LIMIT)) return undefined;
    return slowdown <= TOLERABLE_SLOWDOWN || slowdown * usualMs <= TOLERABLE_MS ? slowdown : undefined;
  }
}
