export type Bytes = Uint8Array<ArrayBuffer>;

/** New values by key. `undefined` deletes. */
export type Writes = ReadonlyMap<string, Bytes | undefined>;

/** Bytes by key, in transactions. Several processes or tabs may share one. */
export interface OutboxStore {
  /** The values as of one moment, no earlier than the call. */
  read(keys: readonly string[]): Promise<(Bytes | undefined)[]>;
  /** Reads and writes with no other update in between. Resolves once on disk. If `change` throws, nothing is written. */
  update(keys: readonly string[], change: (values: (Bytes | undefined)[]) => Writes): Promise<void>;
  /** Names a function to call when another user of the store has changed it. */
  watch?(listener: () => void): void;
  close(): Promise<void>;
}
