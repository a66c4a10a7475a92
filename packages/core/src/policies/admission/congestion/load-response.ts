const FEWEST_SAMPLES = 6;
/** Behind a queue, latency grows in step with the calls in flight (a slope of 1). Otherwise not at all (0). */
const DIVIDING_SLOPE = 0.5;
const STANDARD_ERRORS = 2;

/** How latency answers to load: a least-squares line through their logarithms. */
export class LoadResponse {
  #count = 0;
  #meanLoad = 0;
  #meanLatency = 0;
  #loadVariation = 0;
  #latencyVariation = 0;
  #covariation = 0;

  /** The geometric mean of the slowdowns. */
  get slowdown(): number {
    return Math.exp(this.#meanLatency);
  }

  add(inFlight: number, slowdown: number): void {
    const load = Math.log(inFlight);
    const latency = Math.log(slowdown);
    const loadOffset = load - this.#meanLoad;
    const latencyOffset = latency - this.#meanLatency;
    this.#meanLoad += loadOffset / ++this.#count;
    this.#meanLatency += latencyOffset / this.#count;
    this.#loadVariation += loadOffset * (load - this.#meanLoad);
    this.#latencyVariation += latencyOffset * (latency - this.#meanLatency);
    this.#covariation += loadOffset * (latency - this.#meanLatency);
  }

  /** `undefined` until the samples settle it. */
  verdict(): 'queueing' | 'independent' | undefined {
    if (this.#count < FEWEST_SAMPLES || this.#loadVariation < 1e-6) return undefined;
    const slope = this.#covariation / this.#loadVariation;
    const noise = Math.max(0, this.#latencyVariation - slope * this.#covariation) / (this.#count - 2);
    const doubt = STANDARD_ERRORS * Math.sqrt(noise / this.#loadVariation);
    if (slope - doubt > DIVIDING_SLOPE) return 'queueing';
    return slope + doubt < DIVIDING_SLOPE ? 'independent' : undefined;
  }
}
