import type { Call } from '../../../kernel/call.ts';
import { endpointOf } from '../../../kernel/endpoints.ts';
import { remember } from '../../../kernel/state/store.ts';

/** Beyond this many throttled callers, the quota is evidently one for all. */
const MOST_CALLERS = 64;
/** The same, for the parent paths of one caller. */
const MOST_PARENTS = 4;
const ANY_PARENT = '*';

function callerOf(call: Call): string {
  const { transport } = call;
  return `${endpointOf(call).id} ${transport.requestHeader('authorization') ?? transport.requestHeader('x-api-key')}`;
}

/** Where a path names a tenant, as in `/tenants/7/items`, this does too. */
const parentOf = ({ url: { pathname } }: Call): string => pathname.slice(0, pathname.lastIndexOf('/'));

/** A quota is often per token, endpoint or tenant, so only those that met it are slowed down. */
export class ThrottledCallers {
  readonly #parents = new Map<string, Set<string>>();

  get size(): number {
    return this.#parents.size;
  }

  has(call: Call): boolean {
    if (this.size === 0 || this.size >= MOST_CALLERS) return this.size > 0;
    const parents = this.#parents.get(callerOf(call));
    return !!parents && (parents.has(ANY_PARENT) || parents.has(parentOf(call)));
  }

  /** `isForAllPaths` covers the caller's whole endpoint at once. */
  add(call: Call, isForAllPaths: boolean): void {
    if (this.has(call) && !isForAllPaths) return;
    if (this.size >= MOST_CALLERS) return;
    const parents = remember(this.#parents, callerOf(call), () => new Set());
    parents.add(isForAllPaths || parents.size + 1 >= MOST_PARENTS ? ANY_PARENT : parentOf(call));
  }

  clear(): void {
    this.#parents.clear();
  }
}
