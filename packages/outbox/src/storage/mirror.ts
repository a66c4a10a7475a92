import type { Bytes, KeyValueStore } from '../stores/store.ts';
import type { Draft } from './draft.ts';
import {
  decode,
  EMPTY_HEAD,
  ENTRY_PREFIX,
  type Entry,
  entryKey,
  FORMAT,
  FORMAT_KEY,
  formatOf,
  HEAD_KEY,
  type Head,
  LOGGED_REVISIONS,
  logKey,
} from './format.ts';
import { migrate } from './migration.ts';

/** Few enough records to decode without a pause that anyone would notice. */
const PAGE_SIZE = 1000;

export interface MirrorListener {
  /** New entries come in the order of their places. */
  onEntry(before: Entry | undefined, after: Entry | undefined): void;
  /** Follows the entries of each revision. */
  onHead(head: Readonly<Head>): void;
}

export const headOf = (bytes: Bytes | undefined): Readonly<Head> => decode<Head>(bytes) ?? EMPTY_HEAD;

/**
 * The store's entries in memory, without their bodies. It follows other processes by the log, and so reads only
 * changes.
 */
export class Mirror {
  readonly entries: Map<string, Entry> = new Map();
  readonly #store: KeyValueStore;
  readonly #listener: MirrorListener;
  #head: Readonly<Head> | undefined;

  constructor(store: KeyValueStore, listener: MirrorListener) {
    this.#store = store;
    this.#listener = listener;
  }

  get isLoaded(): boolean {
    return this.#head !== undefined;
  }

  /** Takes over a transaction of this process, which began at `found`. Returns `false` if others came before it. */
  adopt(found: Readonly<Head>, { head, changed }: Draft): boolean {
    if (this.#revisionsBehind(found) !== 0) return false;
    if (head.revision !== found.revision) this.#apply(head, changed);
    return true;
  }

  async catchUp(): Promise<void> {
    for (;;) {
      const head = await this.#readHead();
      const behind = this.#revisionsBehind(head);
      if (behind === 0) return;
      if (behind > LOGGED_REVISIONS) this.#apply(head, await this.#readAll(head));
      else {
        const changed = await this.#readChanges(head, behind);
        if (changed) return this.#apply(head, changed);
      }
    }
  }

  #revisionsBehind({ epoch, revision }: Readonly<Head>): number {
    return this.#head && this.#head.epoch === epoch ? revision - this.#head.revision : Infinity;
  }

  async #readHead(): Promise<Readonly<Head>> {
    const [format, head] = await this.#store.read([FORMAT_KEY, HEAD_KEY]);
    if (formatOf(format) === FORMAT) return headOf(head);
    await migrate(this.#store);
    return this.#readHead();
  }

  /** `undefined` if the log has been overwritten meanwhile. */
  async #readChanges(head: Readonly<Head>, count: number): Promise<Map<string, Entry | undefined> | undefined> {
    const keys = Array.from({ length: count }, (_, index) => logKey(head.revision - index));
    const [latest, ...logs] = await this.#store.read([HEAD_KEY, ...keys]);
    if (this.#revisionsBehind(headOf(latest)) > LOGGED_REVISIONS) return undefined;
    const ids = [...new Set(logs.flatMap((log) => decode<string[]>(log) ?? []))];
    const changed = new Map<string, Entry | undefined>();
    while (ids.length > 0) {
      const page = ids.splice(0, PAGE_SIZE);
      const values = await this.#store.read(page.map(entryKey));
      for (const [index, id] of page.entries()) changed.set(id, decode(values[index]));
    }
    return changed;
  }

  async #readAll({ entries }: Readonly<Head>): Promise<Map<string, Entry | undefined>> {
    const found = new Map<string, Entry | undefined>([...this.entries.keys()].map((id) => [id, undefined]));
    for (let after: string | undefined, isLast = entries === 0; !isLast;) {
      const page = await this.#store.list(ENTRY_PREFIX, { after, limit: PAGE_SIZE });
      for (const [key, value] of page) found.set(key.slice(ENTRY_PREFIX.length), decode(value));
      after = page.at(-1)?.[0];
      isLast = page.length < PAGE_SIZE;
    }
    return found;
  }

  #apply(head: Readonly<Head>, changed: ReadonlyMap<string, Entry | undefined>): void {
    this.#head = head;
    for (const [id, entry] of [...changed].sort(([, one], [, other]) => (one?.place ?? -1) - (other?.place ?? -1))) {
      // It was placed after `head` was read. It comes with a later revision, together with those before it.
      if (entry && entry.place >= head.nextPlace) continue;
      const before = this.entries.get(id);
      if (entry) this.entries.set(id, entry);
      else this.entries.delete(id);
      this.#listener.onEntry(before, entry);
    }
    this.#listener.onHead(head);
  }
}
