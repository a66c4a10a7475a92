import type { EndpointLoad } from './endpoint-load.ts';
import { blend, CLEAR_CHANGE, ENOUGH_REQUESTS, MEMORY_MS, type Sample, weightOf } from './limit.ts';

// Single answers and small rounds scatter widely, so it takes more to show that latency has moved.
const MOVED = { answer: CLEAR_CHANGE ** 3, smallRound: CLEAR_CHANGE ** 2.5, round: CLEAR_CHANGE ** 1.5 };

type Latencies = Pick<EndpointLoad, 'firstLateMs' | 'recentMs' | 'targetMs'>;

/**
 * Whether latency depends on the load. A dependency that has only become slower answers every call, each about as
 * slowly as the last. So until this is given, the limit may delay calls, but must not cost any.
 */
export class Proof {
  isGiven = false;
  /** Latency has stayed level under a far greater load, or for so long that it must count as usual. */
  isRefuted = false;
  /** Meeting a target that was raised to fit the latency shows nothing. */
  isTargetRaised = false;
  /** Smoothed latency, and the range that it has covered. */
  #levelMs = 0;
  #lowestMs = Infinity;
  #highestMs = 0;
  #leastLoad = Infinity;
  #firstAt = Infinity;

  /**
   * A queue builds up answer by answer, where a slowdown comes at once. A slow dependency would pass `spareMs` before
   * the build-up was clear. There it is enough that the first late answer was near the target.
   */
  noteAnswer({ firstLateMs, recentMs, targetMs }: Latencies, spareMs: number): void {
    const builtUpMs = MOVED.answer * firstLateMs;
    this.isGiven ||= recentMs >= builtUpMs || (builtUpMs > spareMs && firstLateMs < CLEAR_CHANGE ** 2 * targetMs);
  }

  noteRound(sample: Sample): void {
    const { latencyMs, lateness, size, load, at } = sample;
    this.#levelMs = blend(this.#levelMs || latencyMs, latencyMs, weightOf(sample));
    this.#lowestMs = Math.min(this.#lowestMs, this.#levelMs);
    this.#highestMs = Math.max(this.#highestMs, this.#levelMs);
    this.#leastLoad = Math.min(this.#leastLoad, load);
    this.#firstAt = Math.min(this.#firstAt, at);

    const targetMs = latencyMs / lateness;
    const hasMoved = this.#highestMs >= this.#lowestMs * MOVED[size < ENOUGH_REQUESTS ? 'smallRound' : 'round'];
    const isMended = this.#levelMs <= targetMs && !this.isTargetRaised;
    this.isGiven ||= hasMoved || isMended || lateness === Infinity;
    const isFarGreater = load >= 4 * Math.max(this.#leastLoad, ENOUGH_REQUESTS / 2);
    this.isRefuted = !this.isGiven && (isFarGreater || at - this.#firstAt > 3 * MEMORY_MS);
  }
}
