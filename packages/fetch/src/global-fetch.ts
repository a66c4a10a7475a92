import { absoluteUrl } from '@keelson/core/adapter';
import { type Fetch, isRequest } from './request.ts';

interface Storage {
  run<Result>(url: string, work: () => Result): Result;
  getStore(): string | undefined;
}

interface NodeProcess {
  getBuiltinModule?(name: string): { AsyncLocalStorage: new () => Storage };
}

const urlOf = (input: RequestInfo | URL): string => absoluteUrl(isRequest(input) ? input.url : String(input));

/**
 * Follows the global fetch, which a mock or a framework may replace at any time. If the protected fetch was itself made
 * the global one, a later patch leads back to it, and one that rebuilds requests drops every mark. So the requests that
 * go through an unknown global are watched until one has ended. If one comes back, the original is used from then on.
 */
export class GlobalFetch {
  readonly original: Fetch = globalThis.fetch;
  /** The global fetch leads to the protected one. */
  leadsBack = false;
  #known: Fetch = this.original;
  #sending: string | undefined;
  #watching = 0;
  /** Sees through a patch that awaits something first. Browsers have none. */
  #storage: Storage | undefined;

  current(): Fetch {
    const send: Fetch = this.leadsBack ? this.original : globalThis.fetch;
    if (send === this.#known || this.leadsBack) return send;
    const watched: Fetch = (input, init) =>
      this.leadsBack ? this.original(input, init) : this.#watch(send, input, init);
    // Next.js marks its patch with a property.
    return Object.setPrototypeOf(watched, send);
  }

  /** Whether a call is one of the watched requests, come back. */
  noteReturn(input: RequestInfo | URL): boolean {
    const url = this.#sending ?? this.#storage?.getStore();
    const isBack = url !== undefined && url === urlOf(input);
    this.leadsBack ||= isBack;
    return isBack;
  }

  async #watch(send: Fetch, input: RequestInfo | URL, init: RequestInit | undefined): Promise<Response> {
    if (send === this.#known) return send(input, init);
    const hooks = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.('async_hooks');
    this.#storage ??= hooks && new hooks.AsyncLocalStorage();
    const start = async (): Promise<Response> => send(input, init);
    this.#sending = urlOf(input);
    const response = this.#storage ? this.#storage.run(this.#sending, start) : start();
    this.#sending = undefined;
    this.#watching++;
    try {
      return await response;
    } finally {
      this.#known = send;
      // A task that the patch started keeps its store, and must not pass for the request later.
      if (--this.#watching === 0) this.#storage = undefined;
    }
  }
}
