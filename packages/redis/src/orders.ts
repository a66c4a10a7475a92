import type { Resilience } from '@keelson/core';
import type { Link } from './cluster/link.ts';

/** To force a dependency open, or to release it. */
export interface Order {
  readonly open: boolean;
  readonly forMs?: number;
  readonly reason?: string;
}

interface Issued {
  /** In Redis's time. The later of two orders for a dependency wins. */
  readonly at: number;
  readonly order: Order;
}

/** Takes triples of dependency, time and order. An order without a time is a new one. */
const MERGE = `
local orders = KEYS[1]
for i = 1, #ARGV, 3 do
  local stored = redis.call('hget', orders, ARGV[i])
  local stored_at = stored and tonumber(string.match(stored, '^%[(%d+)')) or 0
  local at = tonumber(ARGV[i + 1]) or math.max(now, stored_at + 1)
  if at > stored_at then redis.call('hset', orders, ARGV[i], '[' .. at .. ',' .. ARGV[i + 2] .. ']') end
end
return { now, redis.call('hgetall', orders) }`;

/**
 * The fleet's overrides: the last order for each dependency. A release is an order too, and is kept, so that a
 * Redis that has lost its data is not mistaken for one in which everything was released.
 */
export class Orders {
  readonly #key: string;
  readonly #resilience: Resilience;
  readonly #known = new Map<string, Issued>();
  /** What was carried out here. An override that is released locally stays so until the next order. */
  readonly #obeyed = new Map<string, { readonly at: number; readonly end?: () => void }>();

  constructor(key: string, resilience: Resilience) {
    this.#key = key;
    this.#resilience = resilience;
  }

  issue(link: Link, dependency: string, order: Order): Promise<void> {
    return this.#exchange(link, [dependency, '', JSON.stringify(order)]);
  }

  fetch(link: Link): Promise<void> {
    return this.#exchange(link, []);
  }

  /** Fetches, after telling Redis what it may have lost. */
  restore(link: Link): Promise<void> {
    const triples = [...this.#known].flatMap(([dependency, { at, order }]) => [dependency, at, JSON.stringify(order)]);
    return this.#exchange(link, triples);
  }

  async #exchange(link: Link, triples: readonly (string | number)[]): Promise<void> {
    const [time, fields] = await link.run<[number, string[]]>(MERGE, [this.#key], triples);
    for (let index = 0; index < fields.length; index += 2) {
      const dependency = fields[index] as string;
      const [at, order]: [number, Order] = JSON.parse(fields[index + 1] as string);
      this.#known.set(dependency, { at, order });
      if (at !== this.#obeyed.get(dependency)?.at) this.#obey(dependency, { at, order }, time);
    }
  }

  #obey(dependency: string, { at, order }: Issued, time: number): void {
    const leftMs = order.forMs === undefined ? undefined : Math.min(order.forMs, at + order.forMs - time);
    if (!order.open || (leftMs !== undefined && leftMs <= 0)) {
      this.#obeyed.get(dependency)?.end?.();
      this.#obeyed.set(dependency, { at });
      return;
    }
    try {
      const end = this.#resilience.forceOpen(dependency, { for: leftMs, reason: order.reason });
      this.#obeyed.set(dependency, { at, end });
    } catch {
      // This process's config does not name the dependency. An update may, so the next beat tries again.
    }
  }
}
