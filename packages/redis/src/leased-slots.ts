import type { Slots, SlotsSpec } from '@keelson/core';
import type { LeaseTerms } from '@keelson/core/adapter';

export interface Lease {
  /** How many slots. */
  readonly weight: number;
  giveBack(): void;
}

/** A shared limiter. A request waits in bottleneck's queue, from which it cannot be withdrawn. */
export interface Lessor<Granted extends Lease> {
  lease(terms: LeaseTerms): Promise<Granted>;
}

/** A lease is kept at least this long before it makes way, so that most calls pay no round trip. */
export const TURN_MS = 250;

/** Slots that no call used for this many turns go back. */
const IDLE_TURNS = 4;

/** A lease holds at most this part of the limit: fine enough to divide fairly, and coarse enough to gather fast. */
const LARGEST_PART = 1 / 16;

/** A process that holds many slots asks for at least this part more, or a long rate window would take a lease a call. */
const LEAST_GROWTH = 1 / 8;

/** Ahead of bottleneck's default, so that a request for one slot is not stuck behind one that does not fit. */
const AHEAD = 4;

/**
 * Slots leased from a limiter that others use too, and passed from call to call.
 *
 * Slots are all alike, so no call belongs to a lease: a lease can go back whenever the others cover what is in use.
 * A lease that is due to go back is retiring. It still counts as cover, but admits nobody.
 */
export abstract class LeasedSlots<Granted extends Lease = Lease> implements Slots {
  protected spec: SlotsSpec;
  protected inUse = 0;
  protected waiting = 0;
  /** With the time of each grant, oldest first. */
  protected readonly leases: Map<Granted, number> = new Map();
  /** The slots of all leases, retiring or not. */
  protected leased = 0;
  readonly #wake: () => void;
  readonly #retiring = new Set<Granted>();
  #retiringSlots = 0;
  #lessor: Lessor<Granted> | undefined;
  /** The weights asked for and not granted yet: at most one single slot, and one larger lease. */
  #asked = { single: 0, bulk: 0 };
  #timer: NodeJS.Timeout | undefined;
  #turns = 0;
  #peak = 0;
  /** Set by `close`: how many of the slots that were then in use still are. */
  #lingering: number | undefined;

  constructor(spec: SlotsSpec, wake: () => void) {
    this.spec = spec;
    this.#wake = wake;
  }

  /** The most slots that may be in use now. Without a lessor, nothing else limits them. */
  protected abstract ceiling(): number;
  /** Called once a turn, while anything is leased or wanted. */
  protected abstract onTurn(): void;
  /** A request has just been made. */
  protected onAsked?(): void;
  /** Closed, and the calls that were then in flight have ended. */
  protected onFinished?(): void;

  get shared(): boolean {
    return this.#lingering === undefined;
  }

  available(): number {
    const ceiling = this.ceiling();
    return Math.max(0, (this.#lessor && this.shared ? Math.min(ceiling, this.usable) : ceiling) - this.inUse);
  }

  take(): undefined {
    if (++this.inUse > this.#peak) this.#peak = this.inUse;
  }

  release(): void {
    this.inUse--;
    if (this.#lingering) this.#linger(this.#lingering - 1);
    else if (this.#retiringSlots > 0) this.#giveBack(this.#retiring, this.inUse);
  }

  want(count: number): void {
    const hasFlipped = count > 0 !== this.waiting > 0;
    this.waiting = count;
    if (hasFlipped) this.#keepTime();
    this.#ask();
  }

  resize(spec: SlotsSpec): void {
    this.spec = spec;
  }

  /** Leases stay for the calls in flight. Rate tokens are not waited for: their leases expire by themselves. */
  close(): void {
    if (!this.shared) return;
    this.giveBackSpare();
    this.#linger(this.spec.holdMs === undefined ? this.inUse : 0);
    this.#keepTime();
    this.#wake();
  }

  protected get usable(): number {
    return this.leased - this.#retiringSlots;
  }

  /** How many more slots this process has a use for. */
  protected get shortfall(): number {
    if (!this.shared) return 0;
    return Math.max(this.inUse, Math.min(this.inUse + this.waiting, this.ceiling())) - this.usable;
  }

  protected get openRequests(): number {
    return Math.sign(this.#asked.single) + Math.sign(this.#asked.bulk);
  }

  /** Whether the process has to stay for the next turn. */
  protected get isAwaited(): boolean {
    return this.waiting > 0;
  }

  /** Leases outlive a change of lessor; requests do not. Without one, every lease is kept. */
  protected leaseFrom(lessor: Lessor<Granted> | undefined): void {
    this.#lessor = lessor;
    this.#asked = { single: 0, bulk: 0 };
  }

  /** Something has changed: gives back, lets calls pass and asks for more, as far as each is due. */
  review(): void {
    this.#giveBack(this.#retiring, this.#lingering ?? this.inUse);
    this.#wake();
    this.#ask();
    this.#keepTime();
  }

  protected giveBackSpare(needed: number = this.inUse): void {
    this.#giveBack(this.leases.keys(), needed);
  }

  /** Retires the oldest leases, until `slots` are retiring or the next is younger than `minAgeMs`. */
  protected retire(slots: number, minAgeMs: number): void {
    const newest = performance.now() - minAgeMs;
    for (const [lease, grantedAt] of this.leases) {
      if (this.#retiringSlots >= slots || grantedAt > newest) break;
      if (this.#retiring.has(lease)) continue;
      this.#retiring.add(lease);
      this.#retiringSlots += lease.weight;
    }
    this.review();
  }

  /** Stops counting a lease. Calls that it covered go on, and are covered anew before another call passes. */
  protected forget(lease: Granted): void {
    if (this.leases.delete(lease)) this.leased -= lease.weight;
    if (this.#retiring.delete(lease)) this.#retiringSlots -= lease.weight;
  }

  #giveBack(candidates: Iterable<Granted>, needed: number): void {
    if (!this.#lessor) return;
    for (const lease of candidates) {
      if (this.leased <= needed) return;
      if (this.leased - lease.weight < needed) continue;
      this.forget(lease);
      lease.giveBack();
    }
  }

  #linger(slots: number): void {
    this.#lingering = slots;
    if (this.spec.holdMs === undefined) this.giveBackSpare(slots);
    if (slots === 0) this.onFinished?.();
  }

  #ask(): void {
    const lessor = this.#lessor;
    const asked = this.#asked;
    if (!lessor || asked.single > 0) return;
    const { shortfall, usable } = this;
    if (shortfall <= 0) return;
    const ceiling = this.ceiling();
    const largest = usable === 0 ? 1 : Math.max(1, Math.floor(Math.max(ceiling, this.inUse) * LARGEST_PART));
    // A request that was in proportion when it was made may never fit now.
    if (asked.bulk > 0 && asked.bulk <= largest) return;
    const wanted = Math.max(shortfall, Math.min(Math.floor(usable * LEAST_GROWTH), ceiling - usable));
    const weight = asked.bulk > 0 ? 1 : Math.min(wanted, largest);
    const lane = weight === 1 ? 'single' : 'bulk';
    asked[lane] = weight;
    lessor.lease(asked.bulk > 0 && weight === 1 ? { weight, priority: AHEAD } : { weight }).then(
      (lease) => {
        asked[lane] = 0;
        if (asked !== this.#asked || this.shortfall <= 0) return lease.giveBack();
        this.leases.set(lease, performance.now());
        this.leased += lease.weight;
        this.review();
      },
      // The next turn asks again.
      () => {
        asked[lane] = 0;
      },
    );
    this.onAsked?.();
  }

  #keepTime(): void {
    if (!this.shared || this.leased + this.waiting === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
      return;
    }
    this.#timer ??= setInterval(() => this.#turn(), TURN_MS);
    if (this.isAwaited) this.#timer.ref();
    else this.#timer.unref();
  }

  #turn(): void {
    if (++this.#turns % IDLE_TURNS === 0) {
      this.giveBackSpare(this.#peak);
      this.#peak = this.inUse;
    }
    this.onTurn();
    this.review();
  }
}
