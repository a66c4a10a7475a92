// What is on disk. docs/patterns/fallbacks.md describes it.
import type { StaleAddress, StaleEntry } from '@keelson/core';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export type Bytes = Uint8Array<ArrayBuffer>;

export const FORMAT = 1;
export const FORMAT_KEY = 'stale/format';
export const INDEX_KEY = 'stale/index';

export const recordKeys = (id: string): [head: string, body: string] => [`stale/head/${id}`, `stale/body/${id}`];

export interface Index {
  /** No answer that was asked for before this time is stored. */
  readonly clearedAt: number;
  /** The one that was stored longest ago comes first. */
  readonly entries: readonly (readonly [id: string, { readonly bytes: number; readonly askedAt: number }])[];
}

export type Head = Pick<StaleEntry, 'status' | 'headers' | 'variant' | 'askedAt' | 'bornAt'>;

export const encode = (value: unknown): Bytes => new TextEncoder().encode(JSON.stringify(value));

export const decode = <Value>(bytes: Bytes): Value => JSON.parse(new TextDecoder().decode(bytes));

export function checkFormat(record: Bytes | undefined): void {
  const format = record ? decode(record) : FORMAT;
  if (format !== FORMAT) throw new Error(`The stale data is in format ${format}, and this release knows ${FORMAT}`);
}

/**
 * Hashed, since a URL or a request's headers may hold credentials. A partial address gives the start of the ids that it
 * covers. Only the last part tells entries apart, so the others can be short.
 */
export function idOf({ path, url, scope, key }: Partial<StaleAddress>): string {
  const hash = (text: string | undefined, length: number): string =>
    text === undefined ? '' : bytesToHex(sha256(utf8ToBytes(text))).slice(0, length);
  return hash(path, 8) + hash(url, 8) + hash(scope, 8) + hash(key, 32);
}
