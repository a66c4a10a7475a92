/** Request header: whole milliseconds that the caller will still wait. */
export const DEADLINE_HEADER = 'keelson-deadline-ms';

/** Response header: this failure was already retried below the service that sends it. */
export const RETRIED_HEADER = 'keelson-retried';

/** What the surrounding work tells every call inside it. */
export interface Ambient {
  /** On the clock of `performance.now()`. `Infinity` for none. */
  readonly deadline: number;
  /** Called when a call fails in a way that no layer above should retry. */
  markRetried(): void;
}

/** Where `@keelson/node` puts its reader. Global, so that every copy of the library sees it. */
export const ambientSource: { read?: () => Ambient | undefined } = ((globalThis as Record<symbol, object | undefined>)[
  Symbol.for('keelson.ambient')
] ??= {});
