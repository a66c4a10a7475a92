import { isScattered, isSteady, loadResponse, type Point, slowdownOf } from './load-response.ts';

/** A call that is this many typical latencies old no longer holds up those sent after it. Its age stands in. */
const STRAGGLER_AGE = 1.3;
const TYPICAL_MEMORY = 8;
const MAX_POINTS = 1024;
/** A sudden slowdown piles calls up at once, so its first calls already span a range of loads. */
const ONSET = { latencies: 2, points: 24, loadRatio: 1.5 };
/** Later the range comes from our own cut. Clients that share a queue need this long to see it drain. */
const CUT = { latencies: 5, loadRatio: 3 };

export interface Trial {
  readonly sentAt: number;
  readonly load: number;
  readonly usualMs: number;
  /** `undefined` while it is in flight; `null` if it ended with nothing to tell. */
  latencyMs: number | null | undefined;
}

export interface Finding {
  readonly verdict: ReturnType<typeof loadResponse> | 'scattered';
  readonly slowdown: number;
}

function inThirds(points: readonly Point[], placeOf: (point: Point, index: number) => number): Point[][] {
  return [0, 1, 2].map((third) => points.filter((point, index) => Math.floor(3 * placeOf(point, index)) === third));
}

/**
 * Whether load is what makes calls slow. Calls are taken in the order of sending: in the order of answering, the
 * quick ones come first, and every queue would look harmless.
 */
export class Evidence {
  readonly #trials: Trial[] = [];
  #points: Point[] = [];
  #typicalMs: number | undefined;
  #unjudged = 0;
  #isOnset = true;

  add(trial: Trial): void {
    if (this.#trials.push(trial) > 8 * MAX_POINTS) this.#trials.splice(0, MAX_POINTS);
  }

  /** To be called when a trial has got its latency. */
  examine(latencyMs: number, time: number): Finding | undefined {
    const typicalMs = (this.#typicalMs ?? latencyMs) + (latencyMs - (this.#typicalMs ?? latencyMs)) / TYPICAL_MEMORY;
    this.#typicalMs = typicalMs;
    this.#advance(time, typicalMs * STRAGGLER_AGE);
    // Judging reads every point, so it waits until a fair share of them is new.
    if (this.#unjudged <= this.#points.length / 16) return undefined;
    this.#unjudged = 0;
    return this.#judge(typicalMs);
  }

  #advance(time: number, stragglerMs: number): void {
    let taken = 0;
    for (const { sentAt, load, usualMs, latencyMs } of this.#trials) {
      if (latencyMs === undefined && time - sentAt < stragglerMs) break;
      taken++;
      if (latencyMs === null) continue;
      const logSlowdown = Math.log(Math.max(latencyMs ?? time - sentAt, 1) / usualMs);
      this.#points.push({ sentAt, logLoad: Math.log(load), logSlowdown });
      this.#unjudged++;
    }
    this.#trials.splice(0, taken);
    if (this.#points.length > MAX_POINTS)
      this.#points = this.#points.filter((_, index) => index % 2 === 0 || index > MAX_POINTS / 2);
  }

  #judge(typicalMs: number): Finding {
    const lastAt = (this.#points.at(-1) as Point).sentAt;
    const spanMs = lastAt - (this.#points[0] as Point).sentAt;
    const count = this.#points.length;
    this.#isOnset &&= spanMs <= ONSET.latencies * typicalMs || count <= ONSET.points;
    if (this.#isOnset) {
      const verdict = loadResponse(
        inThirds(this.#points, (_, index) => index / count),
        ONSET.loadRatio,
      );
      if (verdict === 'queueing' || (verdict && isSteady(this.#points)))
        return { verdict, slowdown: slowdownOf(this.#points) };
    }
    if (this.#isOnset && isScattered(this.#points)) return { verdict: 'scattered', slowdown: slowdownOf(this.#points) };
    const windowMs = CUT.latencies * typicalMs;
    if (!this.#isOnset) this.#points = this.#points.filter(({ sentAt }) => lastAt - sentAt < 3 * windowMs);
    // Where calls are few, the longer window may have enough of them.
    const verdictOver = (lengthMs: number): Finding['verdict'] =>
      loadResponse(
        inThirds(this.#points, ({ sentAt }) => (lastAt - sentAt) / lengthMs),
        CUT.loadRatio,
      );
    const recent = this.#points.filter(({ sentAt }) => lastAt - sentAt < windowMs);
    return { verdict: verdictOver(windowMs) ?? verdictOver(3 * windowMs), slowdown: slowdownOf(recent) };
  }
}
