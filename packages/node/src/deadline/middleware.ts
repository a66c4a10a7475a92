import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duration } from '@keelson/core';
import { DEADLINE_HEADER, toMilliseconds } from '@keelson/core/adapter';
import { scopeOf } from './request-scope.ts';
import { runInScope } from './scope.ts';

export interface DeadlineOptions {
  /** The longest a request gets, whatever its caller asks for. By default only the caller sets a deadline. */
  readonly timeout?: Duration;
  /** Kept back from the caller's time, for the answer to reach it. By default a tenth of that time, up to 250 ms. */
  readonly margin?: Duration;
  /** Whose deadline header to obey. By default everyone's: it can only shorten the sender's own request. */
  readonly trust?: boolean | ((request: IncomingMessage) => boolean);
}

export type DeadlineMiddleware = (request: IncomingMessage, response: ServerResponse, next: () => unknown) => void;

const MARGIN_SHARE = 0.1;
const LONGEST_MARGIN_MS = 250;
const WHOLE_MILLISECONDS = /^\d{1,10}$/;

function offeredMs({ headers }: IncomingMessage): number {
  const value = headers[DEADLINE_HEADER];
  return typeof value === 'string' && WHOLE_MILLISECONDS.test(value) ? Number(value) : Infinity;
}

function checkOptions({ timeout, margin, trust = true, ...unknown }: DeadlineOptions): void {
  const [key] = Object.keys(unknown);
  if (key) throw new TypeError(`deadlineMiddleware takes timeout, margin and trust, not ${JSON.stringify(key)}`);
  if (typeof trust !== 'boolean' && typeof trust !== 'function')
    throw new TypeError(`trust must be true, false or a function, not ${JSON.stringify(trust)}`);
  if (timeout !== undefined && toMilliseconds(timeout, 'timeout') === 0)
    throw new TypeError('A timeout of 0 would refuse every request. Leave it out for no limit');
}

/**
 * Gives each request its caller's deadline, and marks a failure that was already retried here or below.
 * Used again on the same request, it can only shorten the deadline.
 *
 * @example
 * app.use(deadlineMiddleware({ timeout: '10s' }));
 */
export function deadlineMiddleware(options: DeadlineOptions = {}): DeadlineMiddleware {
  checkOptions(options);
  const { timeout, margin, trust = true } = options;
  const timeoutMs = timeout === undefined ? Infinity : toMilliseconds(timeout, 'timeout');
  const marginMs = margin === undefined ? undefined : toMilliseconds(margin, 'margin');

  return function deadline(request, response, next) {
    const scope = scopeOf(request, response);
    const callerMs = (typeof trust === 'function' ? trust(request) : trust) ? offeredMs(request) : Infinity;
    const usableMs = callerMs - (marginMs ?? Math.min(LONGEST_MARGIN_MS, callerMs * MARGIN_SHARE));
    scope.deadline = Math.min(scope.deadline, scope.arrivedAt + Math.min(timeoutMs, usableMs));
    // Nobody waits for this answer any more, so working on it would only add load.
    if (callerMs === 0 && !response.headersSent) response.writeHead(504).end();
    else runInScope(scope, next);
  };
}
