import { install } from '@sinonjs/fake-timers';
import type { Random } from './random.ts';

// Fixed, so that dates in headers and snapshots are the same on every run.
const START_DATE = Date.UTC(2030, 0, 1);
const CLOCK_GLOBALS = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] as const;

export interface VirtualTime {
  /** Milliseconds since the start. */
  now(): number;
  /** Fires timers in order until `done`, letting promises settle after each. */
  runUntil(done: () => boolean): Promise<void>;
}

export interface Surroundings {
  readonly random: Random;
  readonly fetch: typeof fetch;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs `work` with a virtual clock, seeded randomness and no network. These are global, so callers take turns. */
export function inSandbox<Value>(
  surroundings: Surroundings,
  work: (time: VirtualTime) => Promise<Value>,
): Promise<Value> {
  const turn = lastTurn.then(() => enter(surroundings, work));
  lastTurn = turn.catch(() => {});
  return turn;
}

async function enter<Value>(surroundings: Surroundings, work: (time: VirtualTime) => Promise<Value>): Promise<Value> {
  if ('isFake' in Date) throw new Error('The simulator brings its own clock: turn fake timers off before a run');

  const undo: (() => void)[] = [];
  const replace = (owner: object, name: string, value: unknown) => {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    undo.push(() => (original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name)));
    Object.defineProperty(owner, name, { value, configurable: true, writable: true, enumerable: original?.enumerable });
  };
  let escaped: Error | undefined;
  const refuseConnection = () => {
    escaped ??= new Error('A real connection was refused during a simulation: the client must use the given fetch');
    throw escaped;
  };

  try {
    // The clock library puts values back but not accessors, and Node's `performance` is one.
    replace(globalThis, 'performance', performance);
    const clock = install({ now: START_DATE, toFake: [...CLOCK_GLOBALS], shouldClearNativeTimers: true });
    undo.push(() => clock.uninstall());
    replace(globalThis, 'setTimeout', inWholeMilliseconds(setTimeout));
    replace(globalThis, 'setInterval', inWholeMilliseconds(setInterval));
    replace(AbortSignal, 'timeout', timeoutSignal);
    replace(Math, 'random', surroundings.random);
    replace(globalThis, 'fetch', surroundings.fetch);
    // Looked up here, not imported, so that a browser bundle can include the package.
    replace(process.getBuiltinModule('node:net').Socket.prototype, 'connect', refuseConnection);
    replace(process.getBuiltinModule('node:http').Agent.prototype, 'addRequest', refuseConnection);

    return await work({
      now: () => clock.now - START_DATE,
      async runUntil(done) {
        for (;;) {
          await new Promise(setImmediate);
          if (escaped) throw escaped;
          if (done()) return;
          clock.next();
        }
      },
    });
  } finally {
    for (const step of undo.reverse()) step();
  }
}

/** As on Node, no timer is shorter than 1 ms. Without that floor, a client that polls would stop the clock. */
function inWholeMilliseconds(startTimer: (callback: () => void, delayMs: number, ...rest: unknown[]) => unknown) {
  return (callback: () => void, delayMs = 0, ...rest: unknown[]) =>
    startTimer(callback, Math.max(1, Math.round(delayMs) || 0), ...rest);
}

function timeoutSignal(afterMs: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The time is up', 'TimeoutError')), afterMs);
  return controller.signal;
}
