import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { RootDatabase } from 'lmdb';
import { OutboxError } from '../error.ts';
import type { Bytes, OutboxStore } from './store.ts';

/** An optional peer, so that nobody installs a native module for a web page. */
function loadLmdb(): typeof import('lmdb') {
  try {
    return createRequire(import.meta.url)('lmdb');
  } catch (cause) {
    throw new OutboxError('store', 'lmdbStore could not load the lmdb package. Run: npm install lmdb@3', { cause });
  }
}

function openFolder(folder: string): RootDatabase<Bytes, string> {
  const { open } = loadLmdb();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // lmdb would take a path with a dot for a file, and would report a commit before it is on disk.
    const database = open<Bytes, string>({ path: folder, noSubdir: false, overlappingSync: false, encoding: 'binary' });
    // Frees the reader slots of processes that were killed.
    database.readerCheck();
    return database;
  } catch (cause) {
    throw new OutboxError('store', `Cannot open the outbox in ${folder}: ${(cause as Error).message}`, { cause });
  }
}

/**
 * A store for Node, in a folder on a local disk. Any number of processes may share it. Needs the `lmdb` package, and
 * throws at once if that is missing or the folder cannot be opened.
 */
export function lmdbStore(folder: string): OutboxStore {
  // Given no path, lmdb opens a temporary database, which would lose every write.
  if (typeof folder !== 'string' || !folder.trim()) throw new TypeError('lmdbStore needs the path of a folder');
  const database = openFolder(folder);
  const get = (key: string): Bytes | undefined => database.getBinary(key) as Bytes | undefined;
  return {
    async read(keys) {
      // Otherwise lmdb reads from a snapshot that may predate another process's commit.
      database.resetReadTxn();
      return keys.map(get);
    },
    async update(keys, change) {
      // When the disk is full, lmdb's asynchronous commit ends the process with an unhandled rejection.
      database.transactionSync(() => {
        for (const [key, value] of change(keys.map(get))) {
          if (value) database.putSync(key, value);
          else database.removeSync(key);
        }
      });
    },
    close: () => database.close(),
  };
}
