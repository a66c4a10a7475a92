import { FALLBACK_HEADER, type Outbox, type Replay } from '@keelson/core';
import { endedOnPage, type Sender } from './clients.ts';
import { asOutboxError, OutboxError } from './error.ts';
import type { Entry } from './format.ts';
import { requestOf } from './listing.ts';
import { currentScope, type Settings } from './options.ts';
import type { Bytes } from './stores/store.ts';
import type { Report } from './verdict.ts';

/** Takes the place of the real outbox for one delivery. Having no scope, it is never asked to store. */
function standIn(replay: Replay): Outbox {
  return { replay, scope: () => undefined, enqueue: () => Promise.reject() };
}

/** Clients' errors, and the axios adapter's answers, hold their response. */
const responseIn = (value: unknown): unknown => (value as { response?: unknown } | undefined)?.response ?? value;

/** For a wrapper that does not pass the `resilience` option on. A fallback's status says nothing of the write. */
function reportFrom(result: unknown, url: string): Report | undefined {
  const response = responseIn(result) as Response | undefined;
  if (typeof response?.status !== 'number' || typeof response.headers?.has !== 'function') return undefined;
  if (response.headers.has(FALLBACK_HEADER)) return { status: undefined };
  return { status: response.status, endedOnPage: endedOnPage(response, url) };
}

/** Sends one stored write. Rejects if the client ended the call and no answer is known. */
export async function deliver(
  entry: Entry,
  body: Bytes | undefined,
  send: Sender,
  settings: Settings,
  signal: AbortSignal,
): Promise<Report> {
  // A client may make several calls of one, as after refreshing a token. The last one counts.
  let seen: Report | undefined;
  const replay: Replay = {
    idempotency: entry.idempotency,
    confirm() {
      if (currentScope(settings) !== entry.scope) throw new OutboxError('client', 'The user changed during a delivery');
      if (Date.now() >= entry.expiresAt) throw new OutboxError('client', 'The write expired during its delivery');
    },
    report(answer, info) {
      seen = {
        status: answer?.status,
        endedOnPage: answer && endedOnPage(responseIn(answer.response), entry.url),
        info,
      };
    },
  };
  const fallback = { outbox: standIn(replay), handler: false, response: false } as const;

  let result: unknown;
  let problem = new OutboxError('client', 'Keelson did not see the delivery. Give outbox.start() a protected client');
  try {
    const aborted = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    result = await Promise.race([send(requestOf(entry, body), { signal, resilience: { fallback } }), aborted]);
    if (result instanceof Response) result.body?.cancel().catch(() => {});
  } catch (error) {
    result = error;
    problem = asOutboxError(error, 'client');
  }
  const report = seen ?? reportFrom(result, entry.url);
  if (report) return report;
  throw problem;
}
