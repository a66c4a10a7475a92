import type { Attempt } from '../../call/attempt.ts';
import type { Call } from '../../call/call.ts';
import type { Outcome } from '../../call/outcome.ts';
import { DEFAULT_BULKHEAD } from '../../config/defaults.ts';
import type { RefusalReason } from '../../info.ts';
import { Alarm, now } from '../../time/alarm.ts';
import { refuseClosed, UNKNOWN_WAIT_MS } from '../entry.ts';
import { Line, type Place } from './line.ts';

/** `undefined` admits the attempt; an outcome turns it away. */
export type Verdict = Outcome | undefined;

/** A call may wait this long for a shared supply, whatever its `maxWait`. Or an idle process could never begin. */
const FETCH_SLOT_MS = 100;

interface Waiter {
  readonly attempt: Attempt;
  /** Leaves the line. A refusal by another call is a function, so that its event fires in this call's async context. */
  end(verdict: Verdict | (() => Outcome)): void;
}

/**
 * A limit with a line before it. The line is abortable, ordered by priority and aware of deadlines, and a call
 * leaves it through its own promise, and so in its own async context. Subclasses say when a call may pass.
 */
export abstract class Gate {
  /** The policy that a call turns off to skip this gate. */
  abstract readonly policyKey: 'bulkhead' | 'rateLimit';
  protected abstract readonly refusal: RefusalReason;
  readonly #line = new Line<Waiter>();
  readonly #alarm = new Alarm(() => this.pump());
  #isPumping = false;

  get queued(): number {
    return this.#line.size;
  }

  /** Whether a call may pass now. */
  abstract isOpen(): boolean;
  /** An estimate for a call with `ahead` others before it; `undefined` if there is none. */
  abstract waitMs(ahead: number): number | undefined;
  /** The attempt passes. It waits for the promise, if any, and `leave` follows exactly once. */
  protected abstract take(attempt: Attempt): Promise<unknown> | undefined;
  /** The attempt has ended, sent or not. */
  abstract leave(attempt: Attempt, outcome: Outcome): void;
  /** The attempt's request has just gone out. */
  sent?(attempt: Attempt): void;

  /** Whether this attempt is subject to the limit at all. */
  protected governs(_attempt: Attempt): boolean {
    return true;
  }

  /** Under overload the oldest call is the least likely to be still wanted. */
  protected get isNewestFirst(): boolean {
    return false;
  }

  protected room({ policy }: Call): number {
    return (policy.bulkhead || DEFAULT_BULKHEAD).queue;
  }

  protected patienceMs({ policy }: Call): number {
    return Math.max((policy.bulkhead || DEFAULT_BULKHEAD).maxWait, this.hasRoom ? FETCH_SLOT_MS : 0);
  }

  /** When the gate opens by the passing of time alone. It has a timer only while a call waits. */
  protected opensAt(): number {
    return Infinity;
  }

  protected onDemand?(waiting: number): void;

  /** For a gate with slots: its limit allows another call, though a shared supply may have to fetch the slot. */
  get hasRoom(): boolean {
    return false;
  }

  /** Holding nobody back. */
  get isCalm(): boolean {
    return this.#line.size === 0 && this.isOpen();
  }

  enter(attempt: Attempt): Verdict | Promise<Verdict> {
    if (!this.governs(attempt)) return this.#admit(attempt);
    if (this.#line.size > 0) this.pump();
    if (this.#line.size === 0 && this.isOpen()) return this.#admit(attempt);
    const { call } = attempt;
    const { priority } = call.policy;
    const time = now();
    const waitMs = this.waitMs(this.#line.ahead(priority, this.isNewestFirst));
    const patienceMs = this.patienceMs(call);
    if (attempt.isHedge) return { kind: 'refused', reason: this.refusal, retryAfterMs: 0, message: '' };
    if (waitMs !== undefined && time + waitMs + (call.endpoint.latency.quantile(0.5) ?? 0) > call.deadline) {
      const reason = this.policyKey === 'rateLimit' ? this.refusal : 'shed';
      return call.refuse(reason, waitMs, 'it could not be answered before its deadline');
    }
    if (this.policyKey === 'rateLimit' && (waitMs ?? 0) > patienceMs) return call.refuse(this.refusal, waitMs ?? 0);
    const room = this.room(call);
    if (this.#line.size >= room && !this.#line.hasBelow(priority) && !this.isNewestFirst)
      return call.refuse(this.refusal, this.#adviceMs(this.#line.size));
    const verdict = this.#wait(attempt, time, Math.min(call.deadline, time + patienceMs));
    // Two at most: a limit that has shrunk drains the line gently, and a call costs constant time.
    for (let shed = 0; shed < (this.isNewestFirst ? 2 : 1) && this.#line.size > room; shed++) {
      const victim = this.#line.last(this.isNewestFirst) as Waiter;
      const isOutranked = victim.attempt.call.policy.priority !== priority;
      victim.end(this.#turnAway(victim.attempt.call, isOutranked ? 'shed' : this.refusal));
    }
    this.pump();
    return verdict;
  }

  /** Lets waiting calls pass for as long as the limit allows. */
  pump(): void {
    if (this.#isPumping || this.#line.size === 0) return;
    this.#isPumping = true;
    while (this.#line.size > 0 && this.isOpen()) (this.#line.first(this.isNewestFirst) as Waiter).end(undefined);
    this.#isPumping = false;
    if (this.#line.size > 0) this.#alarm.set(this.opensAt());
  }

  /** Turns every waiting call away. */
  close(): void {
    for (let waiter = this.#line.first(false); waiter; waiter = this.#line.first(false)) {
      const { call } = waiter.attempt;
      waiter.end(() => refuseClosed(call));
    }
  }

  #admit(attempt: Attempt): undefined | Promise<undefined> {
    return this.take(attempt)?.then(() => undefined);
  }

  #adviceMs(ahead: number): number {
    return Math.max(1, this.waitMs(ahead) ?? UNKNOWN_WAIT_MS);
  }

  /** For a call that is still in the line, and will not stand before itself when it comes back. */
  #turnAway(call: Call, reason: RefusalReason = this.refusal): () => Outcome {
    const waitMs = this.#adviceMs(this.#line.size - 1);
    return () => call.refuse(reason, waitMs);
  }

  #wait(attempt: Attempt, time: number, dueAt: number): Promise<Verdict> {
    const { call } = attempt;
    const { priority } = call.policy;
    const waited = new Promise<Verdict | (() => Outcome)>((resolve) => {
      const end: Waiter['end'] = (verdict) => {
        // A listener to the event that announced this verdict may have cancelled the call already.
        if (attempt.onInterrupt !== end) return;
        attempt.onInterrupt = undefined;
        alarm.clear();
        this.#line.leave(place);
        if (this.#line.size === 0) this.#alarm.clear();
        resolve(verdict ?? this.#admit(attempt));
        this.onDemand?.(this.#line.size);
      };
      const alarm = new Alarm(() => end(dueAt < call.deadline ? this.#turnAway(call) : call.timeOut())).set(
        dueAt,
        time,
      );
      const place: Place<Waiter> = this.#line.join({ attempt, end }, priority);
      attempt.onInterrupt = end;
      this.onDemand?.(this.#line.size);
      call.emit('queued', { priority, depth: this.#line.size });
    });
    return waited.then((given) => {
      const verdict = typeof given === 'function' ? given() : given;
      if (call.engine.events.wants('dequeued')) call.emit('dequeued', { waitMs: now() - time, admitted: !verdict });
      return verdict;
    });
  }
}
