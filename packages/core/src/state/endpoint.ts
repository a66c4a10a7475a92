import { Baseline } from '../policies/admission/congestion/baseline.ts';
import { LateRun } from '../policies/admission/congestion/late-run.ts';
import { Overflow } from '../policies/admission/congestion/overflow.ts';
import { HedgeTiming } from '../policies/hedge/timing.ts';
import { LatencyWindow } from './latency-window.ts';

let lastId = 0;

/** The calls that fail and slow down together: a configured route, or a learnt pattern of paths. */
export class Endpoint {
  readonly id: number = ++lastId;
  readonly route: string | undefined;
  /** Safe to show: it has no segment that could be an id or a secret. */
  readonly path: string | undefined;
  readonly latency: LatencyWindow = new LatencyWindow();
  /** For each method whose last attempt succeeded, the failure scope's health epoch. */
  readonly health: Map<string, number> = new Map();
  /** Dropped from its table while a call still refers to it. */
  isForgotten = false;
  // Made on first use, since the default config has no use for them.
  #baseline: Baseline | undefined;
  #lateRun: LateRun | undefined;
  #overflow: Overflow | undefined;
  #hedging: HedgeTiming | undefined;

  constructor(route: string | undefined, path: string | undefined) {
    this.route = route;
    this.path = path;
  }

  get baseline(): Baseline {
    this.#baseline ??= new Baseline();
    return this.#baseline;
  }

  get lateRun(): LateRun {
    this.#lateRun ??= new LateRun();
    return this.#lateRun;
  }

  get overflow(): Overflow {
    this.#overflow ??= new Overflow();
    return this.#overflow;
  }

  get hedging(): HedgeTiming {
    this.#hedging ??= new HedgeTiming();
    return this.#hedging;
  }
}
