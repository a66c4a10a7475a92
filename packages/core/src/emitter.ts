import { suggest } from './config/error.ts';
import type { EventName, Listener, ResilienceEvents } from './events.ts';

export function ignore(): void {}

/** Calls users' code that must not affect a call, whether it throws or rejects. */
export function callSafely<Argument>(callback: (argument: Argument) => unknown, argument: Argument): void {
  try {
    const result = callback(argument);
    if (result) Promise.resolve(result).catch(ignore);
  } catch {}
}

export class Emitter {
  // Replaced, never changed, so that a listener may unsubscribe while it is called.
  readonly #listeners: Record<EventName, readonly { listener: Listener<never> }[]> = {
    call: [],
    attempt: [],
    retry: [],
    'retry-suppressed': [],
    timeout: [],
    hedge: [],
    'hedge-won': [],
    queued: [],
    dequeued: [],
    refused: [],
    fallback: [],
    'fallback-failed': [],
    breaker: [],
    limit: [],
    override: [],
    config: [],
    outbox: [],
    fleet: [],
  };

  on<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    const names = Object.keys(this.#listeners);
    if (!names.includes(name)) throw new TypeError(`There is no event "${name}": ${suggest(String(name), names)}`);
    const entry = { listener: listener as Listener<never> };
    this.#listeners[name] = [...this.#listeners[name], entry];
    return () => {
      this.#listeners[name] = this.#listeners[name].filter((other) => other !== entry);
    };
  }

  /** Lets the path of every call skip building a payload that nobody reads. */
  wants(name: EventName): boolean {
    return this.#listeners[name].length > 0;
  }

  emit<Name extends EventName>(name: Name, payload: ResilienceEvents[Name]): void {
    for (const { listener } of this.#listeners[name]) callSafely(listener as Listener<Name>, payload);
  }
}
