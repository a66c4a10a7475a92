import type { Flight } from '@keelson/core/adapter';

/** Node's fetch gives up after this long without headers, or without a chunk. */
const NODE_LIMIT_MS = 300_000;

interface Dispatcher {
  readonly isMockActive?: boolean;
  dispatch(options: object, handler: object): unknown;
}

/** Where undici keeps the dispatcher in use, for each version of its handler interface. An old undici sets only 1. */
const globalDispatcher = (version: 1 | 2): Dispatcher =>
  Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));

/** The global dispatcher, with its connections and any proxy, less its two timeouts. */
const PATIENT: Dispatcher = {
  get isMockActive() {
    return globalDispatcher(2)?.isMockActive ?? globalDispatcher(1).isMockActive;
  },
  dispatch: (options, handler) =>
    globalDispatcher('onConnect' in handler ? 1 : 2).dispatch(
      { ...options, headersTimeout: 0, bodyTimeout: 0 },
      handler,
    ),
};

/** Lets a timeout in the config hold where it is longer than Node's own. Other runtimes ignore the option. */
export function liftNodeLimits(init: RequestInit & { dispatcher?: unknown }, { timeout }: Flight): void {
  if (init.dispatcher || Math.max(timeout.attempt ?? timeout.total ?? 0, timeout.idle ?? 0) <= NODE_LIMIT_MS) return;
  // Not enumerable, so that a fetch which spreads `init` over a dispatcher of its own keeps that one.
  Object.defineProperty(init, 'dispatcher', { value: PATIENT, configurable: true, writable: true, enumerable: false });
}
