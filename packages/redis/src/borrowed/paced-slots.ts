import type { Slots, SlotsSpec } from '@keelson/core';
import { type Limiter, lease } from '@keelson/core/adapter';
import { TURN_MS } from '../leased-slots.ts';

/** Slots of a user's limiter that has a `minTime` or a `reservoir`. To keep to those, a lease serves one call. */
export class PacedSlots implements Slots {
  shared = true;
  #limit: number;
  readonly #wake: () => void;
  readonly #limiter: Limiter;
  readonly #expirationMs: number | undefined;
  /** What gives back the lease of each call in flight, oldest first. */
  readonly #running: (() => void)[] = [];
  /** Set only while waiting calls are woken. */
  #offered: (() => void) | undefined;
  #inUse = 0;
  #waiting = 0;
  #isAsking = false;

  constructor({ limit }: SlotsSpec, wake: () => void, limiter: Limiter, expirationMs: number | undefined) {
    this.#limit = limit;
    this.#wake = wake;
    this.#limiter = limiter;
    this.#expirationMs = expirationMs;
  }

  available(): number {
    const room = Math.max(0, this.#limit - this.#inUse);
    return this.shared ? Math.min(room, this.#offered ? 1 : 0) : room;
  }

  take(): undefined {
    this.#inUse++;
    if (this.#offered) this.#running.push(this.#offered);
    this.#offered = undefined;
  }

  release(): void {
    if (--this.#inUse < this.#running.length) this.#running.shift()?.();
    this.#ask();
  }

  want(count: number): void {
    this.#waiting = count;
    this.#ask();
  }

  resize({ limit }: SlotsSpec): void {
    this.#limit = limit;
  }

  close(): void {
    this.shared = false;
    this.#wake();
  }

  #ask(): void {
    if (!this.shared || this.#isAsking || this.#waiting === 0 || this.#inUse >= this.#limit) return;
    this.#isAsking = true;
    const askAgain = (): void => {
      this.#isAsking = false;
      this.#ask();
    };
    lease(this.#limiter, { weight: 1, expiration: this.#expirationMs }).then(
      (giveBack) => {
        this.#offered = giveBack;
        this.#wake();
        this.#offered?.();
        this.#offered = undefined;
        askAgain();
      },
      () => setTimeout(askAgain, TURN_MS),
    );
  }
}
