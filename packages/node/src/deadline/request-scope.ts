import type { IncomingMessage, ServerResponse } from 'node:http';
import { RETRIED_HEADER } from '@keelson/core/adapter';
import { runInScope, type Scope } from './scope.ts';

export interface RequestScope extends Scope {
  readonly arrivedAt: number;
}

const SCOPE = Symbol.for('keelson.request');

/** The status is known only when the head is written, and a handler that recovers must not mark its success. */
function markIfFailure(response: ServerResponse): void {
  const { writeHead } = response;
  response.writeHead = (status: number, ...rest: unknown[]) => {
    if (status >= 500 || status === 408 || status === 429) response.setHeader(RETRIED_HEADER, '1');
    return Reflect.apply(writeHead, response, [status, ...rest]);
  };
}

/** A request's events come from its socket, so `data` and `end` listeners would run outside its async context. */
function emitInScope(request: IncomingMessage, scope: Scope): void {
  const { emit } = request;
  request.emit = (...event: unknown[]) => runInScope(scope, () => Reflect.apply(emit, request, event));
}

/** One for each request, with no deadline at first. It is over once the handler has ended the response. */
export function scopeOf(request: IncomingMessage & { [SCOPE]?: RequestScope }, response: ServerResponse): RequestScope {
  if (request[SCOPE]) return request[SCOPE];
  let isMarked = false;
  const scope: RequestScope = {
    arrivedAt: performance.now(),
    deadline: Infinity,
    parent: undefined,
    isOver: () => response.writableEnded,
    markRetried() {
      if (!isMarked) markIfFailure(response);
      isMarked = true;
    },
  };
  request[SCOPE] = scope;
  emitInScope(request, scope);
  return scope;
}
