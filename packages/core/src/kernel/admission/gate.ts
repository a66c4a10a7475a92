import type { Attempt } from '../attempt.ts';
import type { Call } from '../call.ts';
import { createHoldings } from '../ended-requests.ts';
import { endpointOf } from '../endpoints.ts';
import { refuseClosed, UNKNOWN_WAIT_MS } from '../entry.ts';
import type { RefusalReason } from '../info.ts';
import type { Layer, Send } from '../layer.ts';
import { CANCELLED, type Outcome } from '../outcome.ts';
import { Alarm, now } from '../time.ts';
import { queueLimitsOf } from './queue-limits.ts';
import { type QueueEntry, WaitQueue } from './wait-queue.ts';

export type LimitListener = (limit: number | undefined) => void;

/** `undefined` admits the attempt. A refusal is a function, so that its event fires in the refused call's async context. */
type Verdict = Outcome | ((call: Call) => Outcome) | undefined;

/** A call may wait this long for a shared supply, whatever its `maxWait`. Or an idle process could never begin. */
const FETCH_SLOT_MS = 100;
/** A long queue is searched less often for calls whose time is up: one of 100,000, ten times a second. */
const WAITERS_PER_MS = 1000;

interface Waiter {
  readonly attempt: Attempt;
  /** Its deadline, or the end of its `maxWait`. */
  readonly dueAt: number;
  /** Leaves the queue. */
  readonly end: (verdict: Verdict) => void;
}

/**
 * A limit with a queue before it. The queue is abortable, ordered by priority and aware of deadlines, and a call
 * leaves it through its own promise, and so in its own async context. Subclasses say when a call may pass.
 */
export abstract class Gate {
  protected abstract readonly refusal: RefusalReason;
  readonly #queue = new WaitQueue<Waiter>();
  readonly #alarm = new Alarm(() => this.#wake());
  readonly #admitted = createHoldings();
  #nextDueAt = Infinity;
  #isPumping = false;

  get queued(): number {
    return this.#queue.size;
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

  /** Whether a call whose turn has come has too little time left to be worth sending. */
  protected isOutOfTime?(call: Call): boolean;

  /** Takes note of a new attempt, and says whether the limit applies to it. */
  protected arrive(_attempt: Attempt): boolean {
    return true;
  }

  /** Under overload the oldest call is the least likely to be still wanted. */
  protected get isNewestFirst(): boolean {
    return false;
  }

  /** Calls that only wait for an unused slot to be fetched take no room. */
  protected room(call: Call): number {
    return queueLimitsOf(call).queue + this.unused;
  }

  protected patienceMs(call: Call): number {
    return Math.max(queueLimitsOf(call).maxWait, this.unused > 0 ? FETCH_SLOT_MS : 0);
  }

  /** When the gate opens by the passing of time alone. It has a timer only while a call waits. */
  protected opensAt(): number {
    return Infinity;
  }

  /** A call has joined the queue or left it. */
  protected onQueueChange?(call: Call): void;

  /** For a gate with slots: how many more its limit allows, though its supply may have to fetch them first. */
  protected get unused(): number {
    return 0;
  }

  /** The supply fetches an unused slot within this turn of the event loop, which is no wait to report. */
  protected get isPrompt(): boolean {
    return false;
  }

  /** Holding nobody back. */
  get isCalm(): boolean {
    return this.queued === 0 && (this.unused > 0 || this.isOpen());
  }

  /** An estimate of how long a new call would wait. */
  get delayMs(): number {
    const isFree = this.queued < this.unused || (this.queued === 0 && this.isOpen());
    return isFree ? 0 : Math.max(1, this.waitMs(this.queued) ?? UNKNOWN_WAIT_MS);
  }

  /** Takes an attempt through the gate, and gives back what it took however it ends. */
  readonly layer: Layer = (next) => {
    const pass = (attempt: Attempt): Promise<Outcome> => {
      if (this.sent) attempt.whenSent(() => this.sent?.(attempt));
      return attempt.whenSettled(next(attempt), (outcome) => {
        if (this.#admitted?.delete(attempt) !== false) this.leave(attempt, outcome);
      });
    };
    return (attempt) => {
      if (attempt.interruption) return Promise.resolve(attempt.interruption);
      const isLimited = this.arrive(attempt);
      this.pump();
      if (!isLimited || (this.queued === 0 && this.isOpen())) {
        return this.#admit(attempt)?.then(() => pass(attempt)) ?? pass(attempt);
      }
      const refusal = this.#refusalOf(attempt);
      return refusal ? Promise.resolve(refusal) : this.#wait(attempt, pass);
    };
  };

  /** Lets waiting calls pass for as long as the limit allows. */
  pump(): void {
    if (this.#isPumping || this.queued === 0) return;
    this.#isPumping = true;
    while (this.queued > 0 && this.isOpen()) {
      const { attempt, end } = this.#queue.first(this.isNewestFirst) as Waiter;
      end(this.isOutOfTime?.(attempt.call) ? this.#turnAway() : undefined);
    }
    this.#isPumping = false;
    if (this.queued > 0) this.#alarm.set(Math.min(this.opensAt(), this.#nextDueAt));
  }

  /** Turns every waiting call away. */
  close(): void {
    for (const { end } of [...this.#queue]) end(refuseClosed);
  }

  /** In the order of priority and then of age. */
  protected *waitingCalls(): Iterable<Call> {
    for (const { attempt } of this.#queue) yield attempt.call;
  }

  #admit(attempt: Attempt): Promise<unknown> | undefined {
    this.#admitted?.add(attempt, attempt.call, () => this.leave(attempt, CANCELLED));
    return this.take(attempt);
  }

  /** Why the attempt may not even wait, if there is a reason. */
  #refusalOf({ call, isHedge }: Attempt): Outcome | undefined {
    const { refusal, isNewestFirst } = this;
    if (isHedge) return { kind: 'refused', reason: refusal, retryAfterMs: 0, message: '' };
    const { priority } = call.policy;
    const isRate = refusal === 'rate-limited';
    const waitMs = this.waitMs(this.#queue.ahead(priority, isNewestFirst));
    if (waitMs !== undefined && now() + waitMs + (endpointOf(call).latency.quantile(0.5) ?? 0) > call.deadline) {
      return call.refuse(isRate ? refusal : 'shed', waitMs, 'it could not be answered before its deadline');
    }
    if (isRate && waitMs && waitMs > this.patienceMs(call)) return call.refuse(refusal, waitMs);
    const isFull = this.queued >= this.room(call) && !this.#queue.hasBelow(priority) && !isNewestFirst;
    return isFull ? call.refuse(refusal, this.#adviceMs(this.queued)) : undefined;
  }

  #wait(attempt: Attempt, pass: Send): Promise<Outcome> {
    const { call } = attempt;
    const { priority } = call.policy;
    const time = now();
    let resolve: (verdict: Verdict | Promise<Verdict>) => void;
    const waited = new Promise<Verdict>((given) => {
      resolve = given;
    });
    const end = (verdict: Verdict): void => {
      // A listener to the event that announced this verdict may have cancelled the call already.
      if (attempt.onInterrupt !== end) return;
      attempt.onInterrupt = undefined;
      this.#queue.leave(entry);
      if (this.queued === 0) this.#alarm.clear();
      resolve(verdict ?? this.#admit(attempt)?.then(() => undefined));
      this.onQueueChange?.(call);
    };
    const dueAt = Math.min(call.deadline, time + this.patienceMs(call));
    this.#nextDueAt = this.queued > 0 ? Math.min(this.#nextDueAt, dueAt) : dueAt;
    const entry: QueueEntry<Waiter> = this.#queue.join({ attempt, dueAt, end }, priority);
    attempt.onInterrupt = end;
    this.onQueueChange?.(call);
    const depth = this.queued - (this.isPrompt ? this.unused : 0);
    if (depth > 0) call.emit('queued', { priority, depth });
    this.#makeRoom(call);
    this.pump();
    return waited.then((verdict) => {
      const refusal = typeof verdict === 'function' ? verdict(call) : verdict;
      if (depth > 0) call.emit('dequeued', { waitMs: now() - time, admitted: !refusal });
      return refusal ?? pass(attempt);
    });
  }

  /** Sheds two calls at most: a queue that has shrunk drains gently, and a newcomer costs constant time. */
  #makeRoom(newcomer: Call): void {
    const { isNewestFirst } = this;
    for (let shed = 0; shed < (isNewestFirst ? 2 : 1) && this.queued > this.room(newcomer); shed++) {
      const { attempt, end } = this.#queue.last(isNewestFirst) as Waiter;
      end(this.#turnAway(attempt.call.policy.priority === newcomer.policy.priority ? this.refusal : 'shed'));
    }
  }

  /** One timer serves the whole queue, so that a waiting call weighs little. */
  #wake(): void {
    const time = now();
    if (time >= this.#nextDueAt) {
      let nextDueAt = Infinity;
      for (const { attempt, dueAt, end } of [...this.#queue]) {
        if (dueAt > time) nextDueAt = Math.min(nextDueAt, dueAt);
        else end(dueAt < attempt.call.deadline ? this.#turnAway() : (call) => call.timeOut());
      }
      this.#nextDueAt = Math.max(nextDueAt, time + this.queued / WAITERS_PER_MS);
    }
    this.pump();
  }

  #adviceMs(ahead: number): number {
    return Math.max(1, this.waitMs(ahead) ?? UNKNOWN_WAIT_MS);
  }

  /** For a call that is still in the queue, and will not stand before itself when it comes back. */
  #turnAway(reason: RefusalReason = this.refusal): Verdict {
    const waitMs = this.#adviceMs(this.queued - 1);
    return (call) => call.refuse(reason, waitMs);
  }
}
