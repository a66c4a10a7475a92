import type { Duration, Resilience } from '@keelson/core';
import { overrideLengthMs } from '@keelson/core/adapter';
import { Membership } from './membership.ts';
import { type FleetOptions, readOptions } from './options.ts';
import { type Order, Orders } from './orders.ts';
import { poolOwners } from './pool-owners.ts';
import { SharedLimits } from './shared-limits.ts';
import type { FleetSnapshot } from './snapshot.ts';

export interface Fleet {
  /** The process has joined and obeys the fleet's overrides, or has found Redis out of reach. Never rejects. */
  readonly ready: Promise<void>;
  /** Like `resilience.forceOpen`, in every process, those that start later too. Rejects if Redis is out of reach. */
  forceOpen(dependency: string, options?: { for?: Duration; reason?: string }): Promise<void>;
  /** Ends the fleet's `forceOpen`, whichever process sent it. Rejects if Redis is out of reach. */
  release(dependency: string): Promise<void>;
  snapshot(): FleetSnapshot;
  /** Leaves the fleet. Resolves when the calls in flight have ended and their slots are back. Your client stays open. */
  close(): Promise<void>;
}

/** A URL stands for its dependency. What else it holds may be secret, and has no place in Redis. */
function withoutSecrets(dependency: string): string {
  if (!/^https?:\/\//i.test(dependency)) return dependency;
  const { origin, pathname } = new URL(dependency);
  return origin + pathname;
}

/**
 * Makes the bulkheads and rate limits of the config hold for all processes together. Throws a `ConfigError` for bad
 * options. `resilience.dispose()` closes the fleet too.
 *
 * @example
 * const fleet = joinFleet(resilience, { redis: new Redis(url), name: 'checkout' });
 * await fleet.ready;
 */
export function joinFleet(resilience: Resilience, options: FleetOptions): Fleet {
  const settings = readOptions(options);
  const prefix = `keelson:${settings.name}`;
  const limits = new SharedLimits(prefix);
  const orders = new Orders(`${prefix}:orders`, resilience);
  const owners = poolOwners(resilience);
  let isClosed = false;

  const membership: Membership = new Membership(settings, `${prefix}:roster`, {
    isCovered: () => [...limits].every(({ isCovered }) => isCovered),
    isDone: () => isClosed && limits.isEmpty,
    async renew(link, isFirst) {
      // Orders first, so that calls which waited for the fleet find the breaker open.
      if (!isClosed) await (isFirst ? orders.restore(link) : orders.fetch(link));
      await limits.renew(link);
    },
    disconnect: (outage) => limits.disconnect(outage),
    review() {
      for (const slots of limits) slots.review();
    },
    report(event) {
      if (!isClosed) resilience.emit('fleet', event);
    },
  });

  const leave = resilience.use({
    slots(spec, wake) {
      if (spec.pooled && owners.has(spec.name)) return undefined;
      const slots = limits.add(spec, wake, membership);
      if (slots && spec.pooled) owners.set(spec.name, 'the fleet');
      return slots;
    },
    close() {
      isClosed = true;
      for (const [pool, owner] of owners) if (owner === 'the fleet') owners.delete(pool);
      for (const slots of limits) slots.close();
      membership.hurry();
    },
  });

  async function send(dependency: string, order: Order): Promise<void> {
    if (isClosed) throw new Error('This process has left the fleet');
    // Throws for a name that the config does not have.
    resilience.pressure(dependency);
    const name = withoutSecrets(dependency);
    try {
      await membership.announce((link) => orders.issue(link, name, order));
    } catch (cause) {
      throw new Error(`The fleet did not confirm the order for ${name}: ${(cause as Error).message}`, { cause });
    }
  }

  return {
    ready: membership.ready,
    async forceOpen(dependency, options = {}) {
      await send(dependency, { open: true, forMs: overrideLengthMs(options), reason: options.reason });
    },
    release: (dependency) => send(dependency, { open: false }),
    snapshot: () => ({
      state: isClosed ? 'closed' : membership.state,
      members: membership.census.members,
      limits: Array.from(limits, (slots) => slots.snapshot()),
    }),
    close() {
      leave();
      return membership.ended;
    },
  };
}
