import { contentOf, randomId } from './entry.ts';
import { OutboxError } from './error.ts';
import type { DeadEntry, Entry, Hold } from './format.ts';
import type { Settings } from './options.ts';
import type { Draft, Records } from './records.ts';
import type { Bytes } from './stores/store.ts';

/** Writes are in order within one scope and dependency. Lanes do not wait for each other. */
export type LaneName = Pick<Entry, 'scope' | 'dependency'>;

/** How a delivery ended. `kept` leaves the write first in its lane. */
export interface Verdict {
  readonly state: 'delivered' | 'rejected' | 'kept';
  readonly status?: number;
  readonly isInDoubt?: boolean;
  readonly hold?: Hold;
}

export const isIn = (lane: LaneName, entry: LaneName): boolean =>
  entry.scope === lane.scope && entry.dependency === lane.dependency;

/** A hold that starts in the future was made before the clock was set back, and would stall its lane. */
export const heldForMs = ({ hold }: Entry, now: number): number =>
  hold && hold.from <= now ? Math.max(0, hold.until - now) : 0;

/** A write that is being sent is left to its sender. */
const isOverdue = (entry: Entry, now: number): boolean =>
  entry.expiresAt <= now && !(entry.hold?.owner && heldForMs(entry, now) > 0);

const isSameWrite = (one: Entry, other: Entry): boolean =>
  isIn(one, other) &&
  one.idempotency.key === other.idempotency.key &&
  one.method === other.method &&
  one.url === other.url;

const sizeOf = ({ bodyBytes = 0, url, headers }: Entry): number =>
  bodyBytes + url.length + JSON.stringify(headers).length;

function remove(draft: Draft, id: string): boolean {
  const count = draft.queue.length + draft.dead.length;
  draft.queue = draft.queue.filter((entry) => entry.id !== id);
  draft.dead = draft.dead.filter((entry) => entry.id !== id);
  const wasThere = draft.queue.length + draft.dead.length < count;
  if (wasThere) draft.bodies.set(id, undefined);
  return wasThere;
}

function bury(draft: Draft, entry: Entry, state: DeadEntry['state']): void {
  draft.queue.splice(draft.queue.indexOf(entry), 1);
  const endedAt = Date.now();
  // A claim that is still there was never settled.
  draft.dead.push({ ...entry, doubtAt: entry.hold?.owner ? endedAt : entry.doubtAt, hold: undefined, state, endedAt });
}

/**
 * The life of stored writes. Each step is one transaction, so any number of processes may share a queue.
 * A write leaves its lane only after an answer, and only the first in a lane is sent: order and the key make delivery
 * safe, and a claim merely spares the dependency a duplicate.
 */
export class Queue {
  readonly #records: Records;
  readonly #settings: Settings;
  readonly #owner = randomId();

  constructor(records: Records, settings: Settings) {
    this.#records = records;
    this.#settings = settings;
  }

  /** Resolves to `false` if this very write is queued already. */
  async add(entry: Entry, body: Bytes | undefined): Promise<boolean> {
    const twin = await this.#records.change((draft) => {
      const queued = draft.queue.find((other) => isSameWrite(other, entry));
      if (queued) {
        queued.doubtAt = entry.doubtAt ?? queued.doubtAt;
        return queued;
      }
      this.#checkRoom(draft, entry);
      draft.queue.push(entry);
      if (body) draft.bodies.set(entry.id, body);
      return undefined;
    });
    if (!twin) return true;
    const twinBody = await this.#records.body(twin.id);
    if (contentOf(twin, twinBody) === contentOf(entry, body)) return false;
    // The twin may have been delivered, and its body deleted, since it was found.
    if (!(await this.#records.list('queue')).some(({ id }) => id === twin.id)) return this.add(entry, body);
    throw new OutboxError('key-reused', `The key ${entry.idempotency.key} is queued already, with another body`);
  }

  /** Moves what is overdue to the dead letters, and gives that and what is left. */
  async expire(): Promise<{ expired: Entry[]; queue: Entry[] }> {
    const queue = await this.#records.list('queue');
    if (!queue.some((entry) => isOverdue(entry, Date.now()))) return { expired: [], queue };
    return this.#records.change((draft) => {
      const expired = draft.queue.filter((entry) => isOverdue(entry, Date.now()));
      for (const entry of expired) bury(draft, entry, 'expired');
      return { expired, queue: draft.queue };
    });
  }

  /** Takes the first write of a lane for this process, if it may be sent now. */
  claim(lane: LaneName): Promise<Entry | undefined> {
    return this.#records.change(({ queue }) => {
      const now = Date.now();
      const first = queue.find((entry) => isIn(lane, entry));
      if (!first || first.expiresAt <= now || heldForMs(first, now) > 0) return undefined;
      // Its last sender never said how it ended.
      if (first.hold?.owner) first.doubtAt = now;
      first.hold = this.#claimFrom(now);
      return first;
    });
  }

  renew(id: string): Promise<void> {
    return this.#records.change(({ queue }) => {
      const entry = queue.find((other) => other.id === id);
      if (entry?.hold?.owner === this.#owner) entry.hold = this.#claimFrom(Date.now());
    });
  }

  /** Resolves to `false` if someone else has settled or discarded the write meanwhile. */
  settle(id: string, { state, status, isInDoubt, hold }: Verdict): Promise<boolean> {
    return this.#records.change((draft) => {
      if (state === 'delivered') return remove(draft, id);
      const entry = draft.queue.find((other) => other.id === id);
      // After a takeover, a 409 may be about the new sender's request, so the verdict is theirs.
      if (entry?.hold?.owner !== this.#owner) return false;
      entry.status = status ?? entry.status;
      entry.hold = hold;
      if (isInDoubt) entry.doubtAt = Date.now();
      if (state === 'rejected') bury(draft, entry, state);
      return true;
    });
  }

  discard(id: string): Promise<boolean> {
    return this.#records.change((draft) => remove(draft, id));
  }

  #claimFrom(now: number): Hold {
    return { from: now, until: now + this.#settings.takeOverAfterMs, owner: this.#owner };
  }

  /** Nothing is evicted: each entry is a write whose caller was told that it is safe. */
  #checkRoom({ queue, dead }: Draft, entry: Entry): void {
    const { maxEntries, maxBytes } = this.#settings;
    const all = [...queue, ...dead, entry];
    const bytes = all.reduce((sum, each) => sum + sizeOf(each), 0);
    if (all.length <= maxEntries && bytes <= maxBytes) return;
    const limit = bytes > maxBytes ? `maxBytes (${maxBytes})` : `maxEntries (${maxEntries})`;
    throw new OutboxError(
      'full',
      `This write would take the outbox past ${limit}. Queued: ${queue.length}. Dead letters: ${dead.length}`,
    );
  }
}
