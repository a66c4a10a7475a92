import { randomUUID } from 'node:crypto';
import type { ResilienceEvents } from '@keelson/core';
import type { Redis } from 'ioredis';
import { Link } from './cluster/link.ts';
import { Sentinels } from './cluster/sentinels.ts';
import type { Census } from './local-share.ts';
import type { Settings, Timing } from './options.ts';
import { type Member, type RollCall, signRoster } from './roster.ts';
import type { FleetSnapshot } from './snapshot.ts';

/** What a process keeps up in Redis besides its place on the roster. */
export interface Duties {
  /** Redis knows of every slot in use. */
  isCovered(): boolean;
  /** The process has left, and holds nothing that needs renewing. */
  isDone(): boolean;
  renew(link: Link, isFirst: boolean): Promise<unknown>;
  /** The link has failed. `outage` is set if this begins one. */
  disconnect(outage: { readonly areLeasesSound: boolean } | undefined): void;
  /** The membership's figures have changed. */
  review(): void;
  report(event: ResilienceEvents['fleet']): void;
}

/** This process's place in the fleet: it connects, beats, notices an outage and rejoins, until it is done. */
export class Membership {
  readonly timing: Timing;
  /** The first attempt to join has ended, either way. */
  readonly ready: Promise<void>;
  readonly ended: Promise<void>;
  state: Exclude<FleetSnapshot['state'], 'closed'> = 'joining';
  /** Stays as it is during an outage, so that all processes divide a limit in the same way. */
  census: Census;
  trustedUntil = -Infinity;
  /** Set for the whole of an outage, which lasts until the other processes are back as well. */
  handoverEndsAt: number | undefined;
  readonly #id = randomUUID();
  readonly #settings: Settings;
  readonly #duties: Duties;
  readonly #rosterKey: string;
  readonly #sentinels: Sentinels;
  #link: Link | undefined;
  /** That of the last primary that knew of every slot in use here. */
  #epoch: number | undefined;
  /** Those counted in the census. */
  #memberIds: readonly string[] = [];
  /** In Redis's time. */
  #joinedAt = 0;
  #isHurried = false;
  #endPause: (() => void) | undefined;

  constructor(settings: Settings, rosterKey: string, duties: Duties) {
    this.timing = settings.timing;
    this.census = { members: 0, rank: 0, size: settings.size };
    this.#settings = settings;
    this.#rosterKey = rosterKey;
    this.#duties = duties;
    this.#sentinels = new Sentinels(settings.redis as Redis, this.timing.connectMs);
    const { promise, resolve: onReady } = Promise.withResolvers<void>();
    this.ready = promise;
    // Not at once: the owner has yet to store this instance.
    this.ended = Promise.resolve().then(() => this.#run(onReady));
  }

  /** Brings the next beat forward. */
  hurry(): void {
    if (this.state === 'local' && !this.#duties.isDone()) return;
    this.#isHurried = true;
    this.#endPause?.();
  }

  /** Changes something in Redis, and has every process look. Rejects if Redis is out of reach. */
  async announce(change: (link: Link) => Promise<unknown>): Promise<void> {
    await this.ready;
    const link = this.#link;
    if (!link) throw new Error('Redis is out of reach');
    await link.within(this.timing.answerMs, () => Promise.all([change(link), this.#rouseOthers(link)]));
  }

  async #run(onReady: () => void): Promise<void> {
    const { answerMs, connectMs } = this.timing;
    while (!this.#duties.isDone()) {
      try {
        const link = new Link(this.#settings.redis, await this.#sentinels.findPrimary(), () => this.hurry());
        await link.within(connectMs, () => this.#join(link));
        this.#link = link;
        this.#enter('shared', this.state === 'joining' ? 'joined the fleet' : 'Redis answers again');
        onReady();
        while (!this.#duties.isDone()) {
          await this.#pause();
          // Not waited for: while no Sentinel answers, the fleet stays with the primary that it has.
          this.#leaveIfReplaced(link).catch(() => {});
          await link.within(answerMs, () => this.#beat(link, false));
        }
        this.#link = undefined;
        await link.within(answerMs, () =>
          Promise.all([link.client.hdel(this.#rosterKey, this.#id), this.#rouseOthers(link)]),
        );
        link.fail(new Error('the process has left the fleet'));
      } catch (error) {
        this.#lose(error as NodeJS.ErrnoException);
        onReady();
        if (!this.#duties.isDone()) await this.#pause();
      }
    }
    this.#sentinels.close();
    onReady();
  }

  async #join(link: Link): Promise<void> {
    await link.open(this.#rosterKey, () => this.hurry());
    await this.#leaveIfReplaced(link);
    await this.#beat(link, true);
    await this.#rouseOthers(link);
  }

  async #leaveIfReplaced(link: Link): Promise<void> {
    const primary = await this.#sentinels.findPrimary();
    if (primary && primary.epoch !== link.epoch) link.fail(new Error('Sentinel has named a new primary'));
  }

  async #beat(link: Link, isFirst: boolean): Promise<void> {
    const { leaseMs, trustMs } = this.timing;
    const startedAt = performance.now();
    const isCovered = this.#duties.isCovered();
    if (isCovered || this.state === 'joining') this.#epoch = link.epoch;
    const [rollCall] = await Promise.all([
      signRoster(link, this.#rosterKey, { id: this.#id, isCovered, epoch: this.#epoch }, leaseMs),
      link.checkSubscriber(),
    ]);
    if (isFirst) this.#joinedAt = rollCall.time;
    else if (!rollCall.wasListed) throw new Error('Redis has lost its data, or this process was paused for too long');
    await this.#duties.renew(link, isFirst);
    if (link.hasFailed) return;
    if (!this.#isAnyoneMoving(rollCall, link)) this.trustedUntil = startedAt + trustMs;
    if (this.handoverEndsAt === undefined || this.#isEveryoneBack(rollCall)) {
      this.handoverEndsAt = undefined;
      this.#memberIds = rollCall.members.map(({ id }) => id);
      this.census = { ...this.census, members: this.#memberIds.length, rank: this.#memberIds.indexOf(this.#id) };
    }
    this.#duties.review();
  }

  /** Until the others have come over from the last primary, what this one shows as free may have been leased there. */
  #isAnyoneMoving({ time, members }: RollCall, link: Link): boolean {
    const isBehind = ({ epoch = Infinity }: Member): boolean => epoch < (link.epoch ?? 0);
    return time - this.#joinedAt < this.timing.leaseMs && members.some(isBehind);
  }

  /** Until then, what Redis shows as free may be in use on somebody's local share. */
  #isEveryoneBack({ time, members }: RollCall): boolean {
    if (time - this.#joinedAt >= this.timing.leaseMs) return true;
    if (this.#memberIds.length < (this.census.size ?? 1)) return false;
    const back = members.filter(({ seenAt, isCovered }) => isCovered && seenAt >= this.#joinedAt);
    const backIds = new Set(back.map(({ id }) => id));
    return back.length === members.length && this.#memberIds.every((id) => backIds.has(id));
  }

  #lose({ message, code }: NodeJS.ErrnoException): void {
    const time = performance.now();
    const outage = this.handoverEndsAt === undefined ? { areLeasesSound: time < this.trustedUntil } : undefined;
    this.handoverEndsAt ??= time + this.timing.handoverMs;
    this.#link = undefined;
    this.#isHurried = false;
    this.#duties.disconnect(outage);
    // When every address of a host refuses, Node's error has no message.
    this.#enter('local', message || `${code}`);
    this.#duties.review();
  }

  #enter(state: 'local' | 'shared', why: string): void {
    if (state === this.state) return;
    this.state = state;
    this.#duties.report({ state, why });
  }

  #rouseOthers(link: Link): Promise<unknown> {
    return link.client.publish(this.#rosterKey, '');
  }

  async #pause(): Promise<void> {
    if (!this.#isHurried) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#endPause = resolve;
        timer = setTimeout(resolve, this.timing.beatMs).unref();
      });
      clearTimeout(timer);
    }
    this.#isHurried = false;
  }
}
