import type { Attempt } from '../call/attempt.ts';
import { idleLimitMs } from '../call/deadline.ts';
import { CANCELLED, type Outcome } from '../call/outcome.ts';
import { DEFAULT_TIMEOUT } from '../config/defaults.ts';
import { attachInfo } from '../info.ts';
import { type Alarm, now } from '../time/alarm.ts';

/** A body that nobody has asked for in this long gives up its slot. */
const UNATTENDED_MS = 1000;

/** Who waits for the next chunk: a reader of the stream, a read of the whole body, Keelson's own look ahead. */
export type BodyDemand = 'stream' | 'whole' | 'ahead' | 'nobody';

/** A body in its client's own terms. */
export interface BodyHolder {
  /** Makes the body throw this. */
  abort(error: unknown): void;
  /** For a body that holds a connection until it is read, even after it has all arrived. */
  drain?(): void;
  /** Nobody is reading, so hold on to as little as possible. */
  loosen?(watch: BodyWatch): void;
}

type Abortable = Pick<AbortController, 'abort'>;

/** Keeps a streamed body's slot, idle timeout and abort signal alive until the body ends. */
export class BodyWatch {
  /** The body has neither ended nor failed. */
  isOpen = true;
  /** Set by the adapter. */
  holder: BodyHolder | undefined;
  readonly #attempt: Attempt;
  readonly #request: Abortable;
  readonly #alarm: Alarm;
  #demand: BodyDemand = 'nobody';
  /** The alarm is set for the caller's deadline, and not for a stall. */
  #isAtDeadline = false;
  /** The body is unattended, and only the caller's signal is still heard. */
  #isLingering = false;
  #holdsSlot = true;
  #holdsCall = false;
  #releaseSlot: (() => void) | undefined;

  /** Takes over the request's alarm, which saves a timer on every call. `expect` or `end` has to follow. */
  constructor(attempt: Attempt, request: Abortable, alarm: Alarm) {
    this.#alarm = alarm;
    alarm.ring = () => this.#ring();
    this.#attempt = attempt;
    this.#request = request;
    this.#holdCall(true);
  }

  /** To be called at every chunk, and whenever the demand changes. */
  expect(demand: BodyDemand): void {
    // Chunks do not renew a look ahead, or heartbeats that nobody reads would keep their slot for days.
    if (!this.isOpen || (demand === 'ahead' && this.#demand === demand)) return;
    const { call } = this.#attempt;
    const isRead = demand === 'stream' || demand === 'whole';
    this.#demand = demand;
    this.#isLingering = false;
    if (isRead && !this.#holdsCall) {
      this.#holdCall(true);
      if (call.transport.signal?.aborted) {
        this.fail(CANCELLED);
        return;
      }
    }
    const time = now();
    const limitMs = demand === 'nobody' ? UNATTENDED_MS : this.#idleMs();
    const deadline = demand === 'whole' ? call.outerDeadline : Infinity;
    this.#isAtDeadline = deadline < time + limitMs;
    this.#alarm.set(Math.min(deadline, time + limitMs), time);
    // A body that nobody reads keeps the process alive only through the calls that wait for its slot.
    this.#alarm.keepAlive(isRead);
  }

  /** Gives up the slot. The body stays readable, and for a while the caller's signal can still close its connection. */
  standBack(): void {
    const { transport, engine } = this.#attempt.call;
    this.#isLingering = !this.#isLingering && !!transport.signal && !engine.lifecycle.closed;
    this.#alarm.set(this.#isLingering ? now() + DEFAULT_TIMEOUT.idle : Infinity).keepAlive(false);
    this.holder?.loosen?.(this);
    this.#freeSlot();
    this.#holdCall(this.#isLingering);
  }

  /** Runs `release` once the body no longer needs its slot. */
  holdSlot(release: () => void): void {
    if (this.#holdsSlot) this.#releaseSlot = release;
    else release();
  }

  /** The source has ended or failed by itself. */
  end(error?: unknown): void {
    if (error && this.isOpen) {
      attachInfo(error, this.#attempt.call.info({ kind: 'failed', reason: 'network', error }));
    }
    this.isOpen = false;
    this.#attempt.onInterrupt = undefined;
    this.#alarm.clear();
    this.#freeSlot();
    this.#holdCall(false);
  }

  /** Nobody will read the rest: frees the connection too. */
  discard(): void {
    if (this.isOpen) this.fail(CANCELLED, new DOMException('The response was discarded', 'AbortError'));
    else this.holder?.drain?.();
  }

  fail(outcome: Outcome, reason?: unknown): void {
    if (!this.isOpen || outcome.kind === 'answered') return;
    const error = reason ?? this.#attempt.call.errorFor(outcome);
    this.end();
    this.holder?.abort(error);
    this.#request.abort(error);
  }

  #idleMs(): number {
    const { policy, transport } = this.#attempt.call;
    return idleLimitMs(policy.timeout, transport, this.#demand === 'whole');
  }

  #ring(): void {
    if (this.#isAtDeadline) {
      this.fail(this.#attempt.call.timeOut());
    } else if (this.#demand === 'stream' || this.#demand === 'whole') {
      this.fail(this.#attempt.call.timeOut('idle', this.#idleMs()));
    } else this.standBack();
  }

  #freeSlot(): void {
    if (!this.#holdsSlot) return;
    this.#holdsSlot = false;
    this.#releaseSlot?.();
  }

  #holdCall(hold: boolean): void {
    if (hold === this.#holdsCall) return;
    this.#holdsCall = hold;
    if (hold) this.#attempt.call.hold();
    else this.#attempt.call.letGo();
  }
}
