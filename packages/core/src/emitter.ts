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
  readonly #listeners = new Map<EventName, readonly { listener: Listener<never> }[]>();

  on<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    const entry = { listener: listener as Listener<never> };
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), entry]);
    return () => {
      this.#listeners.set(name, this.#listeners.get(name)?.filter((other) => other !== entry) ?? []);
    };
  }

  /** Lets the path of every call skip building a payload that nobody reads. */
  wants(name: EventName): boolean {
    return !!this.#listeners.get(name)?.length;
  }

  emit<Name extends EventName>(name: Name, payload: ResilienceEvents[Name]): void {
    for (const { listener } of this.#listeners.get(name) ?? []) callSafely(listener as Listener<Name>, payload);
  }
}
