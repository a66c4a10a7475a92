import type { Slots, SlotsSpec } from '@keelson/core';
import type { ClusterLimiter } from './cluster/limiter.ts';
import type { Link } from './cluster/link.ts';
import type { Membership } from './membership.ts';
import { SharedSlots } from './shared-slots.ts';

/** Origins that the config does not name can be countless. Past this many of their limits, the rest stay private. */
const MAX_ORIGIN_LIMITS = 64;

const isOrigin = ({ name, pooled }: SlotsSpec): boolean => !pooled && /^https?:\/\//.test(name);

/** The limits that this process shares with the fleet. */
export class SharedLimits implements Iterable<SharedSlots> {
  readonly #prefix: string;
  readonly #byId = new Map<string, SharedSlots>();
  #originLimits = 0;
  /** Of limits that have closed since the last beat. */
  #withdrawing: ClusterLimiter[] = [];

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  get isEmpty(): boolean {
    return this.#byId.size + this.#withdrawing.length === 0;
  }

  [Symbol.iterator](): Iterator<SharedSlots> {
    return this.#byId.values();
  }

  /** Declines a limit that is not to be shared. */
  add(spec: SlotsSpec, wake: () => void, membership: Membership): Slots | undefined {
    const kind = spec.holdMs !== undefined ? 'rate' : spec.pooled ? 'pool' : 'bulkhead';
    const id = `${this.#prefix}:${kind}:${spec.name}`;
    const originLimits = Number(isOrigin(spec));
    if (spec.implicit || this.#byId.has(id) || this.#originLimits + originLimits > MAX_ORIGIN_LIMITS) return undefined;
    const slots = new SharedSlots(id, spec, wake, membership, (limiter) => {
      this.#byId.delete(id);
      this.#originLimits -= originLimits;
      if (limiter) this.#withdrawing.push(limiter);
      membership.hurry();
    });
    this.#byId.set(id, slots);
    this.#originLimits += originLimits;
    membership.hurry();
    return slots;
  }

  renew(link: Link): Promise<unknown> {
    const withdrawals = this.#withdrawing.splice(0).map((limiter) => limiter.withdraw());
    return Promise.all([...withdrawals, ...Array.from(this, (slots) => slots.renew(link))]);
  }

  disconnect(outage: { readonly areLeasesSound: boolean } | undefined): void {
    this.#withdrawing = [];
    for (const slots of this) {
      if (outage) slots.noteLoss(outage.areLeasesSound);
      slots.disconnect();
    }
  }
}
