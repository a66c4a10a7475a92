import type { BulkheadPolicy, RateLimitPolicy } from '../config/policy.ts';
import type { Emitter } from '../emitter.ts';
import type { SlotsSpec } from '../plugin.ts';
import { Bulkhead, type SlotsFactory } from '../policies/admission/bulkhead.ts';
import { CongestionGate } from '../policies/admission/congestion/gate.ts';
import { PacingGate } from '../policies/admission/pacing/gate.ts';
import { RollingWindow } from '../policies/admission/rolling-window.ts';
import type { BulkheadSnapshot, RateLimitSnapshot } from '../snapshot.ts';

export interface LimitsHost {
  readonly events: Emitter;
  readonly createSlots: SlotsFactory;
}

/** The concurrency limits of a named pool, or of one dependency or route. */
export class Pool {
  readonly name: string;
  readonly bulkhead: Bulkhead;
  congestion: CongestionGate | undefined;
  readonly #host: LimitsHost;

  /** `implicit` is as in `SlotsSpec`. */
  constructor(name: string, policy: BulkheadPolicy, implicit: boolean, host: LimitsHost) {
    this.name = name;
    this.#host = host;
    this.bulkhead = new Bulkhead(this.#specOf(policy, implicit), host.createSlots);
    this.#adapt(policy);
  }

  configure(policy: BulkheadPolicy, implicit: boolean): void {
    this.bulkhead.resize(this.#specOf(policy, implicit));
    this.#adapt(policy);
  }

  snapshot(): BulkheadSnapshot {
    const { inFlight, concurrency, queued } = this.bulkhead;
    const limit = Math.min(concurrency, Math.round(10 * (this.congestion?.limit ?? Infinity)) / 10);
    return { pool: this.name, inFlight, queued: queued + (this.congestion?.queued ?? 0), limit, concurrency };
  }

  close(): void {
    this.congestion?.close();
    this.bulkhead.close();
  }

  #adapt({ adaptive }: BulkheadPolicy): void {
    const { name } = this;
    const report = (limit?: number): void => this.#host.events.emit('limit', { name, kind: 'concurrency', limit });
    this.congestion = adaptive ? (this.congestion ?? new CongestionGate(report)) : undefined;
  }

  #specOf({ concurrency, pool }: BulkheadPolicy, implicit: boolean): SlotsSpec {
    return { name: this.name, limit: concurrency, pooled: !!pool, implicit };
  }
}

/** The rate limits of one dependency or route. */
export class Rates {
  window: RollingWindow | undefined;
  pacing: PacingGate | undefined;
  readonly #name: string;
  readonly #host: LimitsHost;

  constructor(name: string, host: LimitsHost) {
    this.#name = name;
    this.#host = host;
  }

  /** A window that the config no longer has is kept, with its count, in case it comes back. */
  configure({ calls, per, adaptive }: RateLimitPolicy): void {
    const spec = { name: this.#name, limit: calls, holdMs: per };
    if (calls < Infinity && this.window) this.window.resize(spec);
    else if (calls < Infinity) this.window = new RollingWindow(spec, this.#host.createSlots);
    const report = (limit?: number): void => this.#host.events.emit('limit', { name: this.#name, kind: 'rate', limit });
    this.pacing = adaptive ? (this.pacing ?? new PacingGate(report)) : undefined;
  }

  snapshot(): RateLimitSnapshot {
    const { window, pacing } = this;
    const pace = pacing && pacing.perSecond < Infinity ? Math.round(10 * pacing.perSecond) / 10 : undefined;
    return { queued: (window?.queued ?? 0) + (pacing?.queued ?? 0), remaining: window?.remaining, pace };
  }

  close(): void {
    this.pacing?.close();
    this.window?.close();
  }
}
