import type { LaneName } from './queue.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
/** A sign of life cuts a wait to this share, and not to nothing: this one write may be what fails. */
const HASTENED_SHARE = 1 / 8;

/** When this process next tries a lane. It is not stored, so that a restart tries at once. */
export class Lane implements LaneName {
  readonly scope: string;
  readonly dependency: string;
  /** Set while this process delivers the lane's writes. Never rejects. */
  running: Promise<void> | undefined;
  /** The key of the write in flight. */
  sending: string | undefined;
  #failures = 0;
  #failedAt = 0;
  #waitMs = 0;
  #isHastened = false;

  constructor({ scope, dependency }: LaneName) {
    this.scope = scope;
    this.dependency = dependency;
  }

  get dueInMs(): number {
    return Math.max(0, this.#failedAt + this.#waitMs * (this.#isHastened ? HASTENED_SHARE : 1) - performance.now());
  }

  backOff(): void {
    const ceilingMs = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#waitMs = ceilingMs * (1 - Math.random() / 2);
    this.#failedAt = performance.now();
    this.#isHastened = false;
  }

  /** Returns whether that changed anything. */
  hasten(): boolean {
    const wasHastened = this.#isHastened;
    this.#isHastened = true;
    return !wasHastened;
  }

  reset(): void {
    this.#failures = this.#waitMs = 0;
  }
}
