import type { Attempt } from './attempt.ts';
import { BodyTimer } from './body/timer.ts';
import type { TimeoutPhase } from './events.ts';
import type { Send } from './layer.ts';
import { noteAnswer, noteFailure } from './offline.ts';
import { type Answered, isServed, type Outcome, summarise, thrown } from './outcome.ts';
import { isThrottled } from './retry-after.ts';
import { markAsAttempt } from './signals.ts';
import { Alarm, now } from './time.ts';
import { idleLimitMs } from './time-limits.ts';
import type { Flight, HeaderChanges } from './transport.ts';

/** One request under its timeouts. It settles on time even if the client ignores its signal. */
class Transmission implements Flight {
  readonly url: string | undefined;
  readonly headers: HeaderChanges | undefined;
  onAbort: (() => void) | undefined;
  readonly #attempt: Attempt;
  readonly #number: number;
  readonly #sentAt: number;
  readonly #alarm = new Alarm(() => this.#expire(), true);
  #controller: AbortController | undefined;
  #resolve: ((outcome: Outcome) => void) | undefined;
  /** When the response has to have started; from then on, when a body that the client gathers has to have ended. */
  #startBy: number;
  #startedAt: number | undefined;
  #checkAt = Infinity;
  /** Set while `idle` is the nearest limit. */
  #idleMs: number | undefined;
  #body: BodyTimer | undefined;

  constructor(attempt: Attempt, time: number, resolve: (outcome: Outcome) => void) {
    const { call } = attempt;
    this.url = attempt.urlOnHost ?? attempt.url;
    this.headers = attempt.headers;
    this.#attempt = attempt;
    this.#number = ++call.requests;
    this.#sentAt = time;
    this.#resolve = resolve;
    this.#startBy = Math.min(call.deadline, time + attempt.limitMs);
  }

  get timeout(): Flight['timeout'] {
    return this.#attempt.call.policy.timeout;
  }

  get keepsQuery(): boolean {
    return !this.#attempt.url;
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return markAsAttempt(this.#controller.signal);
  }

  /** Ends the request, or its body. */
  abort(reason: unknown): void {
    this.#controller?.abort(reason);
    this.onAbort?.();
  }

  start(): void {
    const attempt = this.#attempt;
    attempt.sentAt = this.#sentAt;
    attempt.call.unconfirmedRequests++;
    attempt.onInterrupt = this.#abort.bind(this);
    this.#checkAt = this.#sentAt + attempt.checkAfterMs;
    this.#alarm.set(Math.min(this.#checkAt, this.#startBy), this.#sentAt);
    try {
      attempt.call.transport.send(this).then(
        (response) => this.#answer(response),
        (error) => this.#fail(error),
      );
    } catch (error) {
      this.#fail(error);
    }
    attempt.onSent?.();
  }

  uploading(lagMs = 0): void {
    if (this.#startedAt === undefined) this.#watchIdle(now(), lagMs, false);
  }

  receiving(lagMs: number, status = 200): void {
    // A dying proxy sends a 503 and then stalls. That is no transfer to wait for, so the limits stay as they are.
    this.#attempt.isFailing = status >= 500;
    if (status >= 500) return;
    const time = now();
    this.#startedAt ??= time;
    this.#attempt.hasResponse = true;
    this.#startBy = this.#attempt.call.outerDeadline;
    this.#watchIdle(time, lagMs, true);
  }

  stream(): BodyTimer {
    this.#body = new BodyTimer(this.#attempt, this, this.#alarm);
    return this.#body;
  }

  #watchIdle(time: number, lagMs: number, gathered: boolean): void {
    if (!this.#resolve || this.#body) return;
    const { policy, transport } = this.#attempt.call;
    const idleMs = idleLimitMs(policy.timeout, transport, gathered);
    const idleAt = time + idleMs + lagMs;
    this.#idleMs = idleAt < this.#startBy ? idleMs : undefined;
    this.#alarm.set(Math.min(idleAt, this.#startBy), time);
  }

  #expire(): void {
    const { call, watcher } = this.#attempt;
    if (watcher && this.#checkAt < this.#startBy && this.#startedAt === undefined) {
      this.#checkAt = now() + watcher.check(this.#attempt);
      this.#alarm.set(Math.min(this.#checkAt, this.#startBy));
      return;
    }
    let phase: TimeoutPhase = this.#startBy < call.deadline ? 'attempt' : 'total';
    if (this.#idleMs !== undefined) phase = 'idle';
    this.#abort(phase === 'total' ? call.timeOut() : call.timeOut(phase, this.#idleMs ?? this.#startBy - this.#sentAt));
  }

  #abort(outcome: Outcome): void {
    if (!this.#resolve) {
      this.#body?.fail(outcome);
      return;
    }
    this.#settle(outcome);
    // Streams in SDKs swallow a plain AbortError, and would take a timeout for a clean end.
    const reason = outcome.kind === 'timeout' ? new DOMException('The attempt timed out', 'TimeoutError') : undefined;
    this.abort(reason ?? this.#attempt.call.transport.signal?.reason);
  }

  #answer(response: unknown): void {
    if (!this.#resolve) {
      this.#body?.discard();
      return;
    }
    const { call } = this.#attempt;
    let status: number;
    try {
      status = call.transport.status(response);
    } catch (error) {
      this.#settle(thrown(error));
      return;
    }
    call.hadAnswer = true;
    noteAnswer(call, response);
    // A gateway's 5xx may come after the write was carried out behind it.
    if (!call.isWrite || status < 500) call.unconfirmedRequests--;
    const throttled = isThrottled(status, call.headersOf(response));
    const answer: Answered = { kind: 'answered', response, status, body: this.#body, isThrottled: throttled };
    if (!isServed(answer)) call.lastFailure = { lastStatus: status, retryAfterMs: call.advisedWaitMs(answer) };
    this.#settle(answer);
  }

  #fail(error: unknown): void {
    if (!this.#resolve) return;
    const { call } = this.#attempt;
    const failure = call.transport.classify(error);
    const isUntrusted = failure === 'untrusted';
    const isUnsent = isUntrusted || failure === 'unsent';
    if (isUnsent) call.unconfirmedRequests--;
    if (!failure) this.#settle(thrown(error));
    else if (failure === 'timeout') this.#settle(call.timeOut());
    else this.#settle({ kind: 'failed', reason: noteFailure(), error, isUnsent, isUntrusted });
  }

  #settle(outcome: Outcome): void {
    const attempt = this.#attempt;
    const { call } = attempt;
    const resolve = this.#resolve;
    this.#resolve = undefined;
    if (!this.#body) {
      this.#alarm.clear();
      // Or a hedge's loser would keep the winning response alive, through the stack in its signal's reason.
      attempt.onInterrupt = undefined;
    } else if (outcome.kind !== 'answered') this.#body.discard();
    attempt.settledAt = now();
    attempt.latencyMs = (this.#startedAt ?? attempt.settledAt) - this.#sentAt;
    if (isServed(outcome)) call.endpoint?.latency.record(attempt.latencyMs);
    if (call.runtime.events.wants('attempt')) {
      call.emit('attempt', {
        ...summarise(outcome, attempt.latencyMs),
        attempt: this.#number,
        hedge: attempt.isHedge,
        host: attempt.host?.url,
      });
    }
    resolve?.(outcome);
  }
}

export const transmit: Send = (attempt) => {
  const time = now();
  if (attempt.interruption) return Promise.resolve(attempt.interruption);
  if (time >= attempt.call.deadline) return Promise.resolve(attempt.call.timeOut());
  return new Promise((resolve) => new Transmission(attempt, time, resolve).start());
};
