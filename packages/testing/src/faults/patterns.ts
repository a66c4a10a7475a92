import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { requireRange, requireWhole, type Script } from './script.ts';

/**
 * One script per attempt, in order. The last one repeats.
 *
 * @example
 * sequence(503, networkError(), { body: { price: 12 } });
 */
export function sequence(...scripts: Script[]): Script {
  if (scripts.length === 0) throw new RangeError('sequence() needs at least one step');
  let played = 0;
  return () => scripts[Math.min(played++, scripts.length - 1)] as Script;
}

export interface FaultOrHealth {
  /** 503 unless given. */
  readonly fault?: Script;
  /** 200 unless given. */
  readonly healthy?: Script;
}

/** Fails a share of the attempts, from 0 to 1. The same `seed` (1 unless given) fails the same ones on every run. */
export function errorRate(
  rate: number,
  { seed = 1, fault = 503, healthy = 200 }: FaultOrHealth & { readonly seed?: number } = {},
): Script {
  requireRange('rate', rate, 0, 1);
  requireWhole('seed', seed, -(2 ** 31), 2 ** 32);
  const generator = mersenne(seed);
  return () => (uniformFloat64(generator) < rate ? fault : healthy);
}

/** Fails for `forMs` and then recovers. It begins `afterMs` (0 unless given) after the first attempt that it sees. */
export function outage({
  forMs,
  afterMs = 0,
  fault = 503,
  healthy = 200,
}: FaultOrHealth & { readonly forMs: number; readonly afterMs?: number }): Script {
  requireRange('forMs', forMs, 0);
  requireRange('afterMs', afterMs, 0);
  let firstAtMs: number | undefined;
  return ({ atMs }) => {
    firstAtMs ??= atMs;
    const intoOutageMs = atMs - firstAtMs - afterMs;
    return intoOutageMs >= 0 && intoOutageMs < forMs ? fault : healthy;
  };
}

// Timers hold a signed 32-bit delay, and fire at once when given more.
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Waits, then plays `script`. Like a real server, it carries on after the client has left. */
export function latency(delayMs: number, script: Script = 200): Script {
  requireRange('delayMs', delayMs, 0, MAX_TIMER_MS);
  return () => new Promise((resolve) => setTimeout(() => resolve(script), delayMs));
}

export type Gate = Extract<Script, (...args: never[]) => unknown> & {
  /** Lets waiting and later attempts through. */
  open(): void;
};

/** Holds attempts until the test opens it, then plays `script`: latency with no clock in it. */
export function gate(script: Script = 200): Gate {
  const { promise, resolve } = Promise.withResolvers<Script>();
  return Object.assign(() => promise, { open: () => resolve(script) });
}

/** Closes every kept-alive connection just as it is reused, and plays `script` on fresh ones. Needs a real server. */
export function staleKeepAlive(script: Script = 200): Script {
  return ({ reusedConnection }) => (reusedConnection ? { fault: 'close' } : script);
}
