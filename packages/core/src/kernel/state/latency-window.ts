import type { LatencySnapshot } from '../snapshot.ts';

const CAPACITY = 128;
/** By default the window is sorted again once this share of it is new, so that a quantile costs little per call. */
const STALE_SHARE = 1 / 4;

/** The latest latencies of one endpoint. */
export class LatencyWindow {
  #samples: number[] = [];
  #next = 0;
  #sorted: Float64Array | undefined;
  #newSamples = 0;

  get count(): number {
    return this.#samples.length;
  }

  get samples(): readonly number[] {
    return this.#samples;
  }

  /** The 90th percentile as a multiple of the median. */
  get spread(): number {
    return (this.quantile(0.9) ?? 1) / Math.max(this.quantile(0.5) ?? 1, 1);
  }

  record(latencyMs: number): void {
    this.#samples[this.#next] = latencyMs;
    this.#next = (this.#next + 1) % CAPACITY;
    this.#newSamples++;
  }

  clear(): void {
    this.#samples = [];
    this.#sorted = undefined;
    this.#next = 0;
  }

  quantile(share: number, staleShare: number = STALE_SHARE): number | undefined {
    if (!this.#sorted || this.#newSamples > this.#sorted.length * staleShare) {
      this.#sorted = new Float64Array(this.#samples).sort();
      this.#newSamples = 0;
    }
    return pick(this.#sorted, share);
  }
}

function pick(sorted: Float64Array, share: number): number | undefined {
  return sorted[Math.floor(share * sorted.length)];
}

export function percentilesOf(windows: readonly LatencyWindow[]): LatencySnapshot | undefined {
  const sorted = new Float64Array(windows.flatMap((window) => window.samples)).sort();
  const at = (share: number): number => Math.round(10 * (pick(sorted, share) as number)) / 10;
  return sorted.length > 0 ? { p50: at(0.5), p95: at(0.95), p99: at(0.99) } : undefined;
}
