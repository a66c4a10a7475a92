import { AsyncLocalStorage } from 'node:async_hooks';
import { type Ambient, setAmbientReader } from '@keelson/core/adapter';

/** A request, or the work inside one `withDeadline`. */
export interface Scope {
  /** On the clock of `performance.now()`. */
  deadline: number;
  parent: Scope | undefined;
  /** A timer or a job that the work left behind keeps its async context for ever, and must not keep its deadline. */
  isOver(): boolean;
  markRetried?(): void;
}

// Global, so that the ESM and CommonJS copies of the library nest in each other.
const STORAGE = Symbol.for('keelson.scopes');
const host = globalThis as { [STORAGE]?: AsyncLocalStorage<Scope | undefined> };

export function nearestLive(start: Scope | undefined): Scope | undefined {
  let scope = start;
  while (scope?.isOver()) scope = scope.parent;
  return scope;
}

export function currentScope(): Scope | undefined {
  return nearestLive(host[STORAGE]?.getStore());
}

/** Answers for the scopes that still run when it is asked, which for a body may be long after its call began. */
class ScopedAmbient implements Ambient {
  readonly #innermost: Scope;

  constructor(innermost: Scope) {
    this.#innermost = innermost;
  }

  get deadline(): number {
    let deadline = Infinity;
    for (let scope = nearestLive(this.#innermost); scope; scope = nearestLive(scope.parent))
      deadline = Math.min(deadline, scope.deadline);
    return deadline;
  }

  markRetried(): void {
    for (let scope = nearestLive(this.#innermost); scope; scope = nearestLive(scope.parent)) scope.markRetried?.();
  }
}

function currentAmbient(): Ambient | undefined {
  const scope = currentScope();
  return scope && new ScopedAmbient(scope);
}

export function runInScope<Result>(scope: Scope | undefined, work: () => Result): Result {
  if (!host[STORAGE]) {
    host[STORAGE] = new AsyncLocalStorage();
    setAmbientReader(currentAmbient);
  }
  return host[STORAGE].run(scope, work);
}
