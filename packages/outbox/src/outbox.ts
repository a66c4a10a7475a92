import type { DeferredWrite, Outbox, Resilience, ScopeReader } from '@keelson/core';
import type { Sender } from './clients.ts';
import { Courier } from './courier.ts';
import { Dispatcher } from './dispatcher.ts';
import { entryOf } from './entry.ts';
import { asOutboxError, OutboxError, type OutboxErrorCode } from './error.ts';
import type { Entry } from './format.ts';
import { type DeadLetter, deadLetterOf, type QueuedWrite, queuedWriteOf } from './listing.ts';
import { currentScope, type OutboxOptions, type Settings, settingsOf } from './options.ts';
import { isIn, Queue } from './queue.ts';
import { Records } from './records.ts';
import type { Bytes } from './stores/store.ts';

export interface ListOptions {
  /** Lists the writes of all users, for an operator. By default, only those of the current scope. */
  readonly everyScope?: boolean;
}

/** Goes into `fallback.outbox` on the route or call of a write. */
export interface DurableOutbox extends Outbox {
  /** Begins to deliver, first what an earlier run left. `resilience.dispose()` ends that. */
  start(resilience: Resilience, send: Sender): void;
  /** Tries the current scope's writes now. It still honours a `Retry-After`, and a delivery in another process. */
  flush(): Promise<void>;
  /** Oldest first. */
  pending(options?: ListOptions): Promise<QueuedWrite[]>;
  /** They stay until they are discarded. */
  deadLetters(options?: ListOptions): Promise<DeadLetter[]>;
  /** Deletes a dead letter or a queued write, and says whether it was there. A request in flight is not recalled. */
  discard(id: string): Promise<boolean>;
  /** Calls `listener` when the lists may have changed, here or in another tab. Returns a function that stops it. */
  subscribe(listener: () => unknown): () => void;
  /** Stops delivering and closes the store. What is queued stays for the next run. */
  close(): Promise<void>;
}

/** Users' callbacks must not affect a write, whether they throw or reject. */
function callLater(callback: () => unknown): void {
  Promise.resolve()
    .then(callback)
    .catch(() => {});
}

class StoredOutbox implements DurableOutbox {
  readonly scope: ScopeReader;
  readonly #settings: Settings;
  readonly #records: Records;
  readonly #queue: Queue;
  readonly #listeners = new Set<() => unknown>();
  readonly #warnedOf = new Set<OutboxErrorCode>();
  #started: { readonly courier: Courier; readonly dispatcher: Dispatcher } | undefined;
  #closing: Promise<void> | undefined;

  constructor(settings: Settings) {
    this.scope = settings.scope;
    this.#settings = settings;
    this.#records = new Records(settings.store, this.#onChange);
    this.#queue = new Queue(this.#records, settings);
    settings.store.watch?.(() => {
      this.#onChange();
      this.#started?.dispatcher.wake();
    });
  }

  start(resilience: Resilience, send: Sender): void {
    if (typeof resilience?.use !== 'function' || typeof send !== 'function') {
      throw new TypeError('Call outbox.start(resilience, viaKy(client)), or the same with viaAxios or viaFetch');
    }
    if (this.#closing || this.#started?.courier.isStopped === false) {
      throw new TypeError(`The outbox is ${this.#closing ? 'closed' : 'started already'}`);
    }
    const parts = {
      settings: this.#settings,
      records: this.#records,
      queue: this.#queue,
      report: this.#report,
      resilience,
    };
    const courier = new Courier(parts, send);
    this.#started = { courier, dispatcher: new Dispatcher(parts, courier) };
  }

  async enqueue(write: DeferredWrite): Promise<void> {
    try {
      const { courier, dispatcher } = this.#running();
      const entry = entryOf(write, this.#settings, Date.now());
      if (await this.#queue.add(entry, write.body)) courier.announce(entry, 'queued');
      dispatcher.noteQueued(entry);
    } catch (error) {
      this.#report(asOutboxError(error, 'store'));
      throw error;
    }
  }

  async holdsEarlier(write: Pick<DeferredWrite, 'dependency' | 'scope' | 'idempotency'>): Promise<boolean> {
    // A delivery comes this way if a wrapper lost its options, and must not wait behind itself.
    if (this.#settings.allowOvertaking || this.#started?.dispatcher.isSending(write, write.idempotency.key))
      return false;
    return (await this.#records.list('queue')).some((entry) => isIn(write, entry) && entry.expiresAt > Date.now());
  }

  async flush(): Promise<void> {
    await this.#running().dispatcher.flush();
  }

  async pending(options?: ListOptions): Promise<QueuedWrite[]> {
    return this.#show(await this.#records.list('queue'), queuedWriteOf, options);
  }

  async deadLetters(options?: ListOptions): Promise<DeadLetter[]> {
    return this.#show(await this.#records.list('dead'), deadLetterOf, options);
  }

  async discard(id: string): Promise<boolean> {
    const wasThere = await this.#queue.discard(id);
    this.#started?.dispatcher.wake();
    return wasThere;
  }

  subscribe(listener: () => unknown): () => void {
    const own = (): unknown => listener();
    this.#listeners.add(own);
    return () => void this.#listeners.delete(own);
  }

  close(): Promise<void> {
    this.#listeners.clear();
    this.#closing ??= Promise.resolve(this.#started?.dispatcher.close()).then(() => this.#settings.store.close());
    return this.#closing;
  }

  /** Without a client, a 202 would promise a delivery that nobody makes. */
  #running(): { readonly courier: Courier; readonly dispatcher: Dispatcher } {
    if (this.#closing) throw new OutboxError('store', 'The outbox is closed');
    if (!this.#started) throw new OutboxError('client', 'The outbox has no client yet. Call outbox.start() first');
    return this.#started;
  }

  async #show<Stored extends Entry, Shown>(
    entries: readonly Stored[],
    shownOf: (entry: Stored, body: Bytes | undefined) => Shown,
    { everyScope }: ListOptions = {},
  ): Promise<Shown[]> {
    const scope = everyScope ? undefined : currentScope(this.#settings);
    const visible = entries.filter((entry) => everyScope || entry.scope === scope);
    const bodies = await Promise.all(visible.map(({ id }) => this.#records.body(id)));
    // An entry whose body is gone has been delivered or discarded since the list was read.
    return visible.flatMap((entry, index) =>
      bodies[index]?.length === entry.bodyBytes ? [shownOf(entry, bodies[index])] : [],
    );
  }

  readonly #onChange = (): void => {
    for (const listener of this.#listeners) callLater(listener);
  };

  readonly #report = (error: OutboxError): void => {
    const { onError } = this.#settings;
    if (onError) callLater(() => onError(error));
    else if (!this.#warnedOf.has(error.code)) console.warn(`Keelson: ${error.message}`);
    this.#warnedOf.add(error.code);
  };
}

/**
 * Stores keyed writes that cannot be delivered now, and delivers them later, in order.
 * Throws a `ConfigError` for bad options.
 *
 * @example
 * const outbox = createOutbox({ store: indexedDbStore(), scope: () => session.userId });
 * // ...with `fallback: { outbox }` on a route:
 * outbox.start(resilience, viaKy(api));
 */
export function createOutbox(options: OutboxOptions): DurableOutbox {
  return new StoredOutbox(settingsOf(options));
}
