import { once } from 'node:events';
import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { OutboxError } from '../error.ts';
import { LMDB_THREAD } from './lmdb-thread.ts';
import { type Bytes, boundsOf, type KeyValueStore, type Writes } from './store.ts';

/** An optional peer, so that nobody installs a native module for a web page. */
function findLmdb(): string {
  try {
    return createRequire(import.meta.url).resolve('lmdb');
  } catch (cause) {
    throw new OutboxError('store', 'lmdbStore could not load the lmdb package. Run: npm install lmdb@3', { cause });
  }
}

function makeFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.R_OK | constants.W_OK);
    return realpathSync(folder);
  } catch (cause) {
    throw new OutboxError('store', `Cannot open the outbox in ${folder}: ${(cause as Error).message}`, { cause });
  }
}

type Ask = <Value>(message: unknown) => Promise<Value>;

/** Talks to the thread, one conversation at a time. It keeps the process alive only during one. */
class Thread {
  readonly #workerData: object;
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;

  constructor(workerData: object) {
    this.#workerData = workerData;
  }

  converse<Result>(talk: (ask: Ask) => Promise<Result>): Promise<Result> {
    if (this.#closing) return Promise.reject(new OutboxError('store', 'The store is closed'));
    const result = this.#last.then(() => talk(this.#ask).finally(() => this.#worker?.unref()));
    this.#last = result.catch(() => {});
    return result;
  }

  close(): Promise<void> {
    this.#closing ??= this.converse(async (ask) => {
      if (this.#worker) await ask(['close']).finally(() => this.#worker?.terminate());
    });
    return this.#closing;
  }

  readonly #ask: Ask = async (message) => {
    // The thread needs none of the process's loaders. After an error, the next conversation starts another.
    this.#worker ??= new Worker(LMDB_THREAD, { eval: true, execArgv: [], workerData: this.#workerData }).on(
      'error',
      () => {
        this.#worker = undefined;
      },
    );
    this.#worker.ref();
    this.#worker.postMessage(message);
    const [{ value, error }] = await once(this.#worker, 'message');
    if (error !== undefined) throw new Error(error);
    return value;
  };
}

/**
 * A store for Node, in a folder on a local disk. Any number of processes may share it, and it never blocks the event
 * loop. Needs the `lmdb` package, and throws at once if that is missing or the folder cannot be used.
 */
export function lmdbStore(folder: string): KeyValueStore {
  // Given no path, lmdb opens a temporary database, which would lose every write.
  if (typeof folder !== 'string' || !folder.trim()) throw new TypeError('lmdbStore needs the path of a folder');
  const lmdb = findLmdb();
  const name = makeFolder(folder);
  const thread = new Thread({ lmdb, folder: name });
  return {
    name,
    read: (keys) => thread.converse((ask) => ask(['read', keys])),
    list: (prefix, page) => thread.converse((ask) => ask(['list', ...boundsOf(prefix, page), page.limit])),
    update: (keys, change) =>
      thread.converse(async (ask) => {
        for (let isDone = false; !isDone;) {
          const values = await ask<(Bytes | undefined)[]>(['update', keys]);
          let writes: Writes = new Map();
          try {
            writes = change(values);
          } finally {
            // The thread waits for writes, also if there are none.
            isDone = await ask(writes);
          }
        }
      }),
    close: () => thread.close(),
  };
}
