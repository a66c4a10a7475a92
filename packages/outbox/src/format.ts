// The stored format, alike in every store. docs/outbox.md describes it, and test/outbox keeps a sample of it.
import type { Idempotency } from '@keelson/core';
import { decodeText, encodeText } from '@keelson/core/adapter';
import { OutboxError } from './error.ts';
import type { Bytes } from './stores/store.ts';

const FORMAT = 1;

/** Nobody but `owner` sends the entry in this span. Without an owner, the dependency asked for the wait. */
export interface Hold {
  readonly from: number;
  readonly until: number;
  readonly owner?: string;
}

/** A stored write, without its body. Times are milliseconds since 1970. */
export interface Entry {
  readonly id: string;
  readonly scope: string;
  readonly dependency: string;
  readonly method: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly idempotency: Idempotency;
  /** Absent for a write without a body. */
  readonly bodyBytes?: number;
  readonly queuedAt: number;
  readonly expiresAt: number;
  /** When the latest request ended that may have been carried out without an answer saying so. */
  doubtAt?: number;
  /** The status of the latest answer. */
  status?: number;
  hold?: Hold;
}

export interface DeadEntry extends Entry {
  readonly state: 'rejected' | 'expired';
  readonly endedAt: number;
}

export interface Lists {
  /** Oldest first. */
  queue: Entry[];
  dead: DeadEntry[];
}

export const FORMAT_KEY = 'format';

export const bodyKey = (id: string): string => `body:${id}`;

export const encodeFormat = (): Bytes => encodeText(String(FORMAT));

export const encodeList = (list: readonly Entry[]): Bytes => encodeText(JSON.stringify(list));

export function decodeList<Item extends Entry>(bytes: Bytes | undefined): Item[] {
  return bytes ? JSON.parse(decodeText(bytes)) : [];
}

/** Part of every transaction, since a newer release may take over the store while this one runs. */
export function checkFormat(bytes: Bytes | undefined): void {
  const found = bytes && decodeText(bytes);
  if (found === undefined || found === String(FORMAT)) return;
  throw new OutboxError(
    'format',
    `The outbox's store has format ${found.slice(0, 20)}, and this release knows only format ${FORMAT}. ` +
      'It is left untouched: upgrade Keelson to deliver its writes',
  );
}
