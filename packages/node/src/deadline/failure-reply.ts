import { resilienceInfo } from '@keelson/core';

export interface FailureReply {
  readonly status: 502 | 503 | 504;
  readonly headers: Record<string, string>;
}

/** A dependency's advice is passed on, but not an absurd one. */
const LONGEST_WAIT_MS = 24 * 3_600_000;
const MAX_CAUSE_DEPTH = 8;

interface Answer {
  readonly status?: number;
  readonly response?: Answer;
  readonly cause?: Answer;
}

/** The innermost one: an application's error that wraps the client's may have a status of its own. */
function statusOf(failure: Answer): number {
  let status = 0;
  let link: Answer | undefined = failure;
  for (let depth = 0; link && depth < MAX_CAUSE_DEPTH; depth++, link = link.cause) {
    status = link.response?.status ?? link.status ?? status;
  }
  return status;
}

function unavailable(advisedMs: number): FailureReply {
  const waitMs = Math.ceil(Math.min(advisedMs, LONGEST_WAIT_MS));
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  return { status: 503, headers: { 'retry-after': String(seconds), 'retry-after-ms': String(waitMs) } };
}

/**
 * What a server should answer when a dependency failed it: 503 with Retry-After for a refusal or a dependency that
 * asked for a pause, 504 for a timeout and 502 for the rest. `undefined` for anything else, such as a 404 or a bug.
 *
 * @example
 * const reply = failureReply(error);
 * if (reply) response.writeHead(reply.status, reply.headers).end();
 */
export function failureReply(errorOrResponse: unknown): FailureReply | undefined {
  const info = resilienceInfo(errorOrResponse);
  if (!info?.reason || info.fallback) return undefined;
  if (info.retryAfterMs !== undefined) return unavailable(info.retryAfterMs);
  if (info.reason === 'timeout') return { status: 504, headers: {} };
  if (info.reason !== 'http') return { status: 502, headers: {} };
  const status = statusOf(errorOrResponse as Answer);
  if (status === 429 || status === 503) return { status: 503, headers: {} };
  if (status === 408 || status === 504) return { status: 504, headers: {} };
  return status >= 500 ? { status: 502, headers: {} } : undefined;
}
