import type { Duration } from '@keelson/core';
import { readAmbient, toMilliseconds } from '@keelson/core/adapter';
import { currentScope, nearestLive, runInScope, type Scope } from './scope.ts';

/**
 * Ends every protected call that `work` makes by `timeout` from now, or by an outer deadline if that is sooner.
 * It does not interrupt the rest of `work`. Calls that start after `work` has settled are free of it.
 *
 * @example
 * const page = await withDeadline('800ms', async () => render(await api.get('/user'), await api.get('/offers')));
 */
export async function withDeadline<Result>(timeout: Duration, work: () => PromiseLike<Result>): Promise<Result> {
  // A computed number, such as `timeLeftMs() - 100`, may be negative or infinite.
  const isNumber = typeof timeout === 'number' && !Number.isNaN(timeout);
  const deadline = performance.now() + (isNumber ? timeout : toMilliseconds(timeout, 'timeout'));
  let isOver = false;
  const scope: Scope = { deadline, parent: currentScope(), isOver: () => isOver };
  try {
    // Awaited inside the scope, since a lazy thenable starts its work only then.
    return await runInScope(scope, async () => await work());
  } finally {
    isOver = true;
    // A job that starts its own next run must not keep every earlier one.
    scope.parent = nearestLive(scope.parent);
  }
}

/**
 * Runs work that has to outlast the caller, such as an audit record or a clean-up, under its own timeouts alone.
 *
 * @example
 * await withoutDeadline(() => locks.delete(`/locks/${id}`));
 */
export function withoutDeadline<Result>(work: () => Result): Result {
  return runInScope(undefined, work);
}

/** Whole milliseconds until the ambient deadline: 0 once it has passed, and `Infinity` with none. */
export function timeLeftMs(): number {
  return Math.max(0, Math.floor((readAmbient()?.deadline ?? Infinity) - performance.now()));
}
