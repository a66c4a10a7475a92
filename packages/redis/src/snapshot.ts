export interface FleetLimitSnapshot {
  /** A pool's name, or a dependency's, followed by the route where the route has its own limit. */
  readonly name: string;
  readonly kind: 'concurrency' | 'rate';
  /** In force for the whole fleet: the lowest that a live process has in its config. */
  readonly limit: number;
  /** Slots or tokens that this process holds, in use or not. */
  readonly leased: number;
  readonly inUse: number;
  /** What this process keeps to without Redis. */
  readonly localShare: number;
}

export interface FleetSnapshot {
  readonly state: 'joining' | 'shared' | 'local' | 'closed';
  /** Live processes as last heard from Redis, this one included; 0 if it never answered. */
  readonly members: number;
  readonly limits: readonly FleetLimitSnapshot[];
}
