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
  readonly baseline: Baseline = new Baseline();
  readonly lateRun: LateRun = new LateRun();
  readonly overflow: Overflow = new Overflow();
  readonly hedging: HedgeTiming = new HedgeTiming();
  /** For each method whose last attempt succeeded, the failure scope's health epoch. */
  readonly health: Map<string, number> = new Map();
  /** Dropped from its table while a call still refers to it. */
  isForgotten = false;

  constructor(route: string | undefined, path: string | undefined) {
    this.route = route;
    this.path = path;
  }
}
