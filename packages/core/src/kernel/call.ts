import { type Ambient, readAmbient } from './ambient.ts';
import type { Emitter } from './emitter.ts';
import { createHoldings, startHeartbeat } from './ended-requests.ts';
import type { CallEvent, EventName, ResilienceEvents, TimeoutPhase } from './events.ts';
import { attachInfo, type Delivery, type RefusalReason, type ResilienceInfo } from './info.ts';
import { type Answered, isUnserved, type Outcome, type Refused, reasonOf, type TimedOut, timedOut } from './outcome.ts';
import type { Plugin } from './plugin.ts';
import { advisedWaitMs, type HeaderReader } from './retry-after.ts';
import type { Policy, RequestKind, Rule } from './settings.ts';
import { follow, isTimeoutSignal, unfollow } from './signals.ts';
import type { Dependency } from './state/dependency.ts';
import type { Endpoint } from './state/endpoint.ts';
import type { StateStore } from './state/store.ts';
import { now } from './time.ts';
import { totalLimitMs } from './time-limits.ts';
import type { Flight, Transport } from './transport.ts';
import type { Target } from './url.ts';
import { Interruptible } from './wait.ts';

type CallEventName = { [Name in EventName]: ResilienceEvents[Name] extends CallEvent ? Name : never }[EventName];

const liveCalls = /* @__PURE__ */ createHoldings();

const REFUSAL_TEXT: Record<RefusalReason, string> = {
  'circuit-open': 'its circuit breaker is open',
  'bulkhead-full': 'its bulkhead is full',
  shed: 'the call was shed under load',
  'rate-limited': 'its rate limit is reached',
  offline: 'the device is offline',
};

/** What a policy sees of the instance that it runs in. */
export interface Runtime {
  readonly events: Emitter;
  readonly plugins: readonly Plugin[];
  /** For state that belongs to no one dependency. */
  readonly store: StateStore;
  /** Each is told how every call ended, also a call that its policy is off for. */
  readonly afterCall: Set<(call: Call, outcome: Outcome) => void>;
  /** A drain has begun, or the instance is disposed. */
  readonly isClosed: boolean;
  readonly isDisposed: boolean;
  /** Told when a call becomes live, and when it no longer is. */
  track?(call: Call, isLive: boolean): void;
}

/** How one policy answers the others, which cannot import it. Asking changes nothing. */
export interface Guard {
  /** False while the policy holds calls back, so that a spare request would do harm. */
  isCalm?(call: Call): boolean;
  /** The policy takes the dependency for down, and would hold or refuse another attempt of this call. */
  isHolding?(call: Call): boolean;
  /** For how long the policy would refuse another attempt of this call. `undefined` if it would not. */
  refusalMs?(call: Call): number | undefined;
  /** The bounds of every queue that the call may wait in. */
  readonly queueLimits?: { readonly queue: number; readonly maxWait: number };
}

/** What the calls of one rule to one dependency share. */
export interface Plan {
  readonly runtime: Runtime;
  readonly rule: Rule;
  readonly dependency: Dependency;
  /** The rule's policy, with the call's own options. */
  readonly policy: Policy;
  readonly guards: readonly Guard[];
  /** Also caps a timeout that is set on the client. */
  readonly maxTotalMs: number;
}

/** One call from the moment it is matched until it has settled and its body has ended. */
export class Call extends Interruptible {
  readonly runtime: Runtime;
  readonly rule: Rule;
  readonly dependency: Dependency;
  readonly policy: Policy;
  readonly guards: readonly Guard[];
  readonly transport: Transport;
  readonly url: Target;
  readonly method: string;
  readonly kind: RequestKind;
  /** The endpoint that `treatAs` named. */
  operation: string | undefined;
  /** Read it through `endpointOf`. */
  endpoint: Endpoint | undefined;
  readonly ambient: Ambient | undefined = readAmbient();
  readonly startedAt: number = now();
  /** What the config and the client allow, before any outer deadline. */
  readonly totalMs: number;
  readonly maxTotalMs: number;
  /** It moves only when the built-in total gives way to a wait that the client's user chose. */
  deadline: number;
  readonly startedAfterDrain: boolean;
  /** The idempotency key. */
  key: string | undefined;
  /** Oldest first, sent or not. */
  attempts: readonly (Interruptible & Pick<Flight, 'url' | 'headers'> & { readonly number: number })[] = [];
  requests = 0;
  /** Requests that may have had an effect of which no answer told. */
  unconfirmedRequests = 0;
  hadAnswer = false;
  /** What policies add to the call's `resilienceInfo`. */
  marks: Partial<ResilienceInfo> | undefined;
  /** Of the latest answer that was a failure. */
  lastFailure: Pick<ResilienceInfo, 'lastStatus' | 'retryAfterMs'> | undefined;
  /** Set by a policy that can answer in the dependency's place. If it would, the call does not wait for a recovery. */
  hasFallback: (() => Promise<boolean>) | undefined;
  /** The call itself, and each body that is still open. */
  #references = 0;

  constructor(plan: Plan, transport: Transport, url: Target, kind: RequestKind) {
    super();
    this.runtime = plan.runtime;
    this.rule = plan.rule;
    this.dependency = plan.dependency;
    this.policy = plan.policy;
    this.guards = plan.guards;
    this.transport = transport;
    this.url = url;
    this.method = transport.method;
    this.kind = kind;
    this.startedAfterDrain = plan.runtime.isClosed;
    this.maxTotalMs = plan.maxTotalMs;
    this.totalMs = Math.min(totalLimitMs(plan.policy.timeout, transport), plan.maxTotalMs);
    this.deadline = Math.min(this.startedAt + this.totalMs, this.outerDeadline);
  }

  /** When the caller stops waiting. Unlike `total`, it also ends a body that is of no use until it is whole. */
  get outerDeadline(): number {
    return Math.min((this.transport.options || undefined)?.deadline ?? Infinity, this.ambient?.deadline ?? Infinity);
  }

  get isLive(): boolean {
    return this.#references > 0;
  }

  get isWrite(): boolean {
    return this.kind !== 'read';
  }

  /** It can be sent again, and that does no harm even if an earlier request arrived. */
  get isRepeatable(): boolean {
    return this.transport.body !== 'stream' && (this.kind !== 'write' || !!this.key);
  }

  /** No policy is holding calls to this dependency back. */
  get isCalm(): boolean {
    return !this.dependency.override && this.guards.every((guard) => guard.isCalm?.(this) !== false);
  }

  override interrupt(outcome: Outcome): void {
    super.interrupt(outcome);
    for (const attempt of this.attempts) attempt.interrupt(outcome);
  }

  /** Makes the call live: it hears its signal, a drain waits for it, and its dependency's state stays. */
  retain(): void {
    if (this.#references++ > 0) return;
    // First, since it throws for something that is no signal.
    if (this.transport.signal) follow(this.transport.signal, this);
    this.dependency.liveCalls++;
    this.runtime.track?.(this, true);
    if (!liveCalls) return;
    startHeartbeat(this);
    liveCalls.add(this, this, () => {
      while (this.isLive) this.release();
    });
  }

  release(): void {
    if (!this.isLive || --this.#references > 0) return;
    liveCalls?.delete(this);
    this.dependency.liveCalls--;
    this.runtime.track?.(this, false);
    if (this.transport.signal) unfollow(this.transport.signal, this);
  }

  describe(): CallEvent {
    return { dependency: this.dependency.name, route: this.rule.route, method: this.method };
  }

  emit<Name extends CallEventName>(name: Name, details: Omit<ResilienceEvents[Name], keyof CallEvent>): void {
    const { events } = this.runtime;
    if (events.wants(name)) events.emit(name, Object.assign(this.describe(), details) as ResilienceEvents[Name]);
  }

  refuse(reason: RefusalReason, waitMs: number, text: string = REFUSAL_TEXT[reason]): Refused {
    const retryAfterMs = Math.ceil(waitMs);
    this.emit('refused', { reason, priority: this.policy.priority, retryAfterMs });
    return { kind: 'refused', reason, retryAfterMs, message: `Keelson did not call ${this.dependency.name}: ${text}` };
  }

  timeOut(phase: TimeoutPhase = 'total', afterMs: number = Math.max(0, this.deadline - this.startedAt)): TimedOut {
    this.emit('timeout', { phase });
    return timedOut(phase, afterMs);
  }

  advisedWaitMs(answer: Answered): number | undefined {
    return advisedWaitMs(answer.status, this.headersOf(answer.response));
  }

  headersOf(response: unknown): HeaderReader {
    return (name) => this.transport.header(response, name);
  }

  delivery(outcome: Outcome): Delivery {
    // Only a success clears the doubt about a write: a later 409 or 429 says nothing about an earlier attempt.
    if (outcome.kind === 'answered' && (!this.isWrite || outcome.status < 400)) return 'answered';
    if (this.unconfirmedRequests > 0) return 'unknown';
    return this.hadAnswer ? 'answered' : 'not-sent';
  }

  info(outcome: Outcome): ResilienceInfo {
    const fallback = outcome.kind === 'answered' ? outcome.fallback : undefined;
    const real = fallback?.replaces ?? outcome;
    const earlier = real.kind === 'answered' ? undefined : this.lastFailure;
    const isTimedOut = real.kind === 'cancelled' && isTimeoutSignal(this.transport.signal);
    let retryAfterMs = earlier?.retryAfterMs;
    if (real.kind === 'refused') retryAfterMs = real.retryAfterMs;
    else if (real.kind === 'answered' && isUnserved(real)) retryAfterMs = this.advisedWaitMs(real);
    return {
      dependency: this.dependency.name,
      route: this.rule.route,
      attempts: this.requests,
      delivery: this.delivery(real),
      reason: isTimedOut ? 'timeout' : reasonOf(outcome),
      fallback: fallback?.kind,
      idempotencyKey: this.key,
      retryAfterMs,
      lastStatus: earlier?.lastStatus,
      ...this.marks,
    };
  }

  /** What the caller gets, in its client's own terms. */
  errorFor(outcome: Exclude<Outcome, Answered>): unknown {
    const { transport } = this;
    let error: unknown;
    if (outcome.kind === 'cancelled') error = transport.cancellation();
    else error = 'error' in outcome ? outcome.error : transport.makeError(outcome);
    attachInfo(error, this.info(outcome));
    return error;
  }
}
