import { randomUUID } from 'node:crypto';
import type { SlotsSpec } from '@keelson/core';
import { type ClusterLease, ClusterLimiter, type Declaration, type LimiterOwner } from './cluster/limiter.ts';
import type { Link } from './cluster/link.ts';
import { LeasedSlots, TURN_MS } from './leased-slots.ts';
import { allowance, shareOf } from './local-share.ts';
import type { Membership } from './membership.ts';
import type { FleetLimitSnapshot } from './snapshot.ts';

/** A request that is not granted within this time is taken to wait for another process's slots. */
const PATIENCE_MS = 10;

/** One limit of the fleet: leased from Redis while it answers, and cut to a local share while it does not. */
export class SharedSlots extends LeasedSlots<ClusterLease> implements LimiterOwner {
  readonly id: string;
  readonly clientId: string = randomUUID();
  readonly #membership: Membership;
  readonly #onFinished: (limiter: ClusterLimiter | undefined) => void;
  /** Set from the first renewal over a link until the link fails. */
  #limiter: ClusterLimiter | undefined;
  #fleetLimit = Infinity;
  /** What the whole fleet holds or wants. */
  #claimed = 0;
  #atLoss = { leased: 0, claimed: 0 };
  #patience: NodeJS.Timeout | undefined;
  #askedForTurnAt = -Infinity;
  #isFinished = false;

  constructor(
    id: string,
    spec: SlotsSpec,
    wake: () => void,
    membership: Membership,
    onFinished: (limiter: ClusterLimiter | undefined) => void,
  ) {
    super(spec, wake);
    this.id = id;
    this.#membership = membership;
    this.#onFinished = onFinished;
  }

  /** Redis knows of every slot that is in use here. */
  get isCovered(): boolean {
    return !!this.#limiter && this.leased >= this.inUse;
  }

  override resize(spec: SlotsSpec): void {
    const hasChanged = spec.limit !== this.spec.limit || spec.holdMs !== this.spec.holdMs;
    super.resize(spec);
    if (hasChanged) this.#membership.hurry();
  }

  async renew(link: Link): Promise<void> {
    const isFirst = !this.#limiter;
    const limiter = this.#limiter ?? new ClusterLimiter(link, this);
    const { limit, leased, demand, lost } = await limiter.renew();
    if (link.hasFailed) return;
    if (this.#isFinished) return isFirst ? limiter.stopListening() : undefined;
    // Whatever took this process's leases has taken those of the others too.
    if (lost.length > 0 && !isFirst) throw new Error('Redis has lost a lease');
    const lostJobs = new Set(lost);
    for (const lease of this.leases.keys()) if (lostJobs.has(lease.job)) this.forget(lease);
    this.#fleetLimit = limit;
    this.#claimed = Math.max(leased, demand);
    this.#limiter = limiter;
    if (isFirst) this.leaseFrom(limiter);
    // After the limit was lowered, each process sheds its part of the excess.
    if (leased > limit) this.retire(Math.ceil((this.leased * (leased - limit)) / leased), 0);
  }

  /** An outage begins. Leases that may have run out in Redis count for nothing. */
  noteLoss(areLeasesSound: boolean): void {
    this.#atLoss = { leased: areLeasesSound ? this.leased : 0, claimed: this.#claimed };
  }

  disconnect(): void {
    this.#limiter = undefined;
    this.leaseFrom(undefined);
  }

  declaration(): Declaration {
    const { leaseMs } = this.#membership.timing;
    return {
      limit: this.spec.limit,
      demand: Math.max(this.leased, this.inUse + this.waiting),
      isShort: this.openRequests > 0 && this.shortfall > 0,
      jobs: Array.from(this.leases.keys(), ({ job }) => job),
      standsMs: leaseMs,
      expirationMs: this.expirationMs,
    };
  }

  /** A dead process may have spent a rate token at the last moment. */
  get expirationMs(): number {
    return this.#membership.timing.leaseMs + Math.ceil(this.spec.holdMs ?? 0);
  }

  /** Evens out the two holdings. bottleneck offers what is given back to the process that holds the least. */
  onRival(usable: number): void {
    if (!this.shared) return;
    this.giveBackSpare();
    this.retire(Math.ceil((this.leased - usable) / 2), TURN_MS);
  }

  giveBack(job: string): void {
    this.#limiter?.free(job);
  }

  snapshot(): FleetLimitSnapshot {
    return {
      name: this.spec.name,
      kind: this.spec.holdMs === undefined ? 'concurrency' : 'rate',
      limit: this.#limit,
      leased: this.#limiter ? this.leased : 0,
      inUse: this.inUse,
      localShare: shareOf(this.#limit, this.#membership.census),
    };
  }

  protected ceiling(): number {
    const { census, handoverEndsAt, trustedUntil } = this.#membership;
    const limit = this.#limit;
    if (!this.shared) return shareOf(limit, census);
    const time = performance.now();
    if (handoverEndsAt === undefined) return this.#limiter && time < trustedUntil ? limit : 0;
    const { leased, claimed } = this.#atLoss;
    const lastKnown = { leased, spare: Math.max(0, limit - Math.max(claimed, leased)) };
    return allowance({ limit, holdMs: this.spec.holdMs }, census, lastKnown, time - handoverEndsAt);
  }

  protected onTurn(): void {
    this.#askForTurn();
  }

  protected override onAsked(): void {
    this.#patience = this.#patience?.refresh() ?? setTimeout(() => this.#askForTurn(), PATIENCE_MS).unref();
  }

  protected override onFinished(): void {
    this.#isFinished = true;
    this.#limiter?.stopListening();
    this.#onFinished(this.#limiter);
  }

  get #limit(): number {
    return Math.min(this.spec.limit, this.#fleetLimit);
  }

  #askForTurn(): void {
    const time = performance.now();
    if (this.openRequests === 0 || this.shortfall <= 0 || time - this.#askedForTurnAt < TURN_MS / 2) return;
    this.#askedForTurnAt = time;
    this.#limiter?.askForTurn(this.usable);
  }
}
