import type { SlotsSpec } from '@keelson/core';
import { lease } from '@keelson/core/adapter';
import { LeasedSlots, TURN_MS } from '../leased-slots.ts';
import { type BottleneckInstance, settingsOf } from './instance.ts';

/** A lease retires after this part of its expiration, which leaves the rest for the calls that it covers. */
const WORKING_LIFE = 0.1;

/** Slots of a user's limiter, which its own jobs compete for. Its leases cannot be renewed, only replaced. */
export class BorrowedSlots extends LeasedSlots {
  readonly #limiter: BottleneckInstance;
  readonly #expirationMs: number | undefined;
  #isLooking = false;

  constructor(spec: SlotsSpec, wake: () => void, limiter: BottleneckInstance, expirationMs: number | undefined) {
    super(spec, wake);
    this.#limiter = limiter;
    this.#expirationMs = expirationMs;
    this.leaseFrom({
      lease: async (terms) => ({
        weight: terms.weight,
        giveBack: await lease(limiter, { ...terms, expiration: expirationMs }),
      }),
    });
  }

  protected ceiling(): number {
    return Math.min(this.spec.limit, settingsOf(this.#limiter).maxConcurrent);
  }

  /** A job of the user's that waits behind an idle lease keeps no process alive by itself. */
  protected override get isAwaited(): boolean {
    return true;
  }

  protected onTurn(): void {
    const expirationMs = this.#expirationMs;
    if (expirationMs !== undefined) {
      const time = performance.now();
      for (const [held, grantedAt] of this.leases) if (time - grantedAt >= expirationMs) this.forget(held);
      this.retire(Infinity, expirationMs * WORKING_LIFE);
    }
    if (this.leased > 0 && !this.#isLooking) void this.#makeWayForOthers();
  }

  async #makeWayForOthers(): Promise<void> {
    this.#isLooking = true;
    // A limiter that cannot tell may have taken the slots back already.
    const queued = await this.#limiter.clusterQueued().catch(() => Infinity);
    this.#isLooking = false;
    if (queued > this.openRequests) this.retire(Infinity, TURN_MS);
  }
}
