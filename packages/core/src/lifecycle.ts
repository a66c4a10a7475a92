import type { Call } from './call/call.ts';
import { timedOut } from './call/outcome.ts';
import { refuseClosed } from './policies/entry.ts';
import { Alarm } from './time/alarm.ts';

/** The calls that are under way, and whether new ones are welcome. */
export class Lifecycle {
  /** A drain has begun, or the instance is disposed. */
  closed = false;
  disposed = false;
  /** Each call knows its own place, which is quicker than a Set. */
  readonly #live: Call[] = [];
  #onIdle: (() => void)[] = [];

  add(call: Call): void {
    if (!call.isUnwelcome) call.place = this.#live.push(call) - 1;
  }

  remove(call: Call): void {
    if (call.isUnwelcome) return;
    const last = this.#live.pop() as Call;
    if (last !== call) {
      last.place = call.place;
      this.#live[call.place] = last;
    }
    if (this.closed && this.#live.length === 0) for (const notify of this.#onIdle.splice(0)) notify();
  }

  drain(timeoutMs: number): Promise<{ aborted: number }> {
    this.closed = true;
    return new Promise((resolve) => {
      if (this.#live.length === 0) return resolve({ aborted: 0 });
      const alarm = new Alarm(() => {
        resolve({ aborted: this.#live.length });
        for (const call of [...this.#live]) call.interrupt(timedOut('total', timeoutMs));
      }).after(timeoutMs);
      this.#onIdle.push(() => {
        alarm.clear();
        resolve({ aborted: 0 });
      });
    });
  }

  dispose(): void {
    this.closed = this.disposed = true;
    // Ends the waits between attempts. Those in a line end with their gate.
    for (const call of [...this.#live]) call.onInterrupt?.(refuseClosed(call));
  }
}
