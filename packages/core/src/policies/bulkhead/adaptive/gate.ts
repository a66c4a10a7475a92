import { Gate, type LimitListener } from '../../../kernel/admission/gate.ts';
import { likelyDeadline } from '../../../kernel/admission/likely-deadline.ts';
import type { Attempt } from '../../../kernel/attempt.ts';
import type { Call } from '../../../kernel/call.ts';
import { endpointOf } from '../../../kernel/endpoints.ts';
import { isServed, type Outcome, statusOf } from '../../../kernel/outcome.ts';
import { isTimeoutSignal } from '../../../kernel/signals.ts';
import { now } from '../../../kernel/time.ts';
import type { Bulkhead } from '../gate.ts';
import { Backlog } from './backlog.ts';
import { EndpointLoad } from './endpoint-load.ts';
import { LateEndpoints } from './late-endpoints.ts';
import { CLEAR_CHANGE, FREE, HEADROOM, MEMORY_MS, NEW_USUAL, type State, step, suspect, TEST_MS } from './limit.ts';
import { type Answer, Round, type RoundResult } from './round.ts';

/** A limit is lifted after this long with no call held back and none late. */
const QUIET_MS = 5000;
/** Once answers take this share of a call's time, one more request may be what makes all calls miss their deadlines. */
const SPARE_TIME_SHARE = 0.4;
const LAST_CHANCE_MARGIN_MS = 500;

const createLoad = (): EndpointLoad => new EndpointLoad();
const moreUrgent = (one: Call, other: Call): Call => (likelyDeadline(other) < likelyDeadline(one) ? other : one);
const isCut = ({ name }: State): boolean => name === 'probing' || name === 'limited';

/** Runs the adaptive limit of one pool: feeds the state machine, and holds back the calls of endpoints that run late. */
export class AdaptiveGate extends Gate {
  protected readonly refusal = 'shed';
  readonly #bulkhead: Bulkhead;
  readonly #onLimit: LimitListener;
  readonly #rounds = new Map<Attempt, Round>();
  #state: State = FREE;
  #late = new LateEndpoints();
  #backlog = new Backlog();
  #round: Round | undefined;
  /** Rounds that began earlier are out of date. */
  #newsFrom = 0;
  /** The two endpoints that were called last. */
  #latest: (EndpointLoad | undefined)[] = [];
  #troubledAt = 0;
  #pausedUntil = 0;
  /** Of the waiting calls. Found when it is asked for. */
  #mostUrgent: Call | undefined;

  constructor(bulkhead: Bulkhead, onLimit: LimitListener) {
    super();
    this.#bulkhead = bulkhead;
    this.#onLimit = onLimit;
  }

  get limit(): number {
    return this.#late.size > 0 ? Math.min(this.#state.limit, this.#share) : Infinity;
  }

  /** Slow endpoints leave some of the bulkhead's slots to one that is in use and on time. */
  get #share(): number {
    const isShared = this.#latest.some((other) => other && !this.#late.has(other) && now() - other.heardAt < MEMORY_MS);
    return Math.floor(this.#bulkhead.concurrency / (isShared ? HEADROOM : 1)) || 1;
  }

  isLate(call: Call): boolean {
    return this.#late.has(this.#loadOf(call));
  }

  isOpen(): boolean {
    const { limit } = this;
    return (limit >= 1 && this.#late.inFlight < Math.round(limit)) || now() >= this.opensAt();
  }

  waitMs(ahead: number): number | undefined {
    return this.#backlog.waitMs(ahead, now());
  }

  protected override opensAt(): number {
    return Math.min(this.#late.inFlight === 0 ? this.#pausedUntil : Infinity, this.#lastChanceAt);
  }

  protected override get isNewestFirst(): boolean {
    return this.#backlog.isNewestFirst(now()) && now() < this.#lastChanceAt;
  }

  protected override isOutOfTime(call: Call): boolean {
    const allowedMs = Math.min(call.totalMs, this.#backlog.signalMsOf(call, now()));
    const neededMs = Math.min(CLEAR_CHANGE * this.#backlog.latencyMs, allowedMs / 2);
    return isCut(this.#state) && this.#deadlineOf(call) - now() < neededMs;
  }

  protected override room(call: Call): number {
    return Math.min(Math.max(0, super.room(call) - this.#bulkhead.queued), this.#backlog.room);
  }

  protected override arrive({ call }: Attempt): boolean {
    const endpoint = this.#loadOf(call);
    const time = now();
    if (endpoint !== this.#latest[0]) this.#latest = [endpoint, this.#latest[0]];
    const isIdle = this.queued === 0 && (this.#state.name === 'limited' || this.#late.inFlight === 0);
    const silentMs = endpoint.silentMs(time);
    // Requests that are lost would keep every slot, and no sample could come to raise the limit.
    const isStuck = isCut(this.#state) && this.#late.has(endpoint) && silentMs > TEST_MS + 3 * this.#backlog.latencyMs;
    if (isStuck || (isIdle && time - this.#troubledAt > QUIET_MS)) this.#become(FREE, time);
    if (silentMs > endpoint.targetMs) {
      endpoint.recentMs = Math.max(endpoint.recentMs, silentMs);
      this.#suspect(endpoint, time);
    }
    // Behind a long queue at the bulkhead the limit would change nothing, but keep urgent calls from jumping it.
    if (!this.#late.has(endpoint) || this.#bulkhead.queued > this.#bulkhead.concurrency) return false;
    if (!this.isOpen()) this.#troubledAt = time;
    if (this.#mayReorder(call)) this.#backlog.arrive(call, this.queued, time);
    return true;
  }

  protected override onQueueChange(call: Call): void {
    const known = this.#mostUrgent;
    this.#mostUrgent = known && known !== call ? moreUrgent(known, call) : undefined;
    if (isTimeoutSignal(call.transport.signal)) this.#backlog.noteTimeout(now() - call.startedAt);
  }

  protected take({ call }: Attempt): undefined {
    const endpoint = this.#loadOf(call);
    if (endpoint.inFlight === 0) endpoint.heardAt = now();
    this.#late.track(endpoint, 1);
  }

  override sent(attempt: Attempt): void {
    if (this.#late.size === 0 || !this.isLate(attempt.call)) return;
    const time = now();
    if (!this.#round || this.#round.isFull(time)) this.#round = new Round(time, this.limit);
    this.#round.add(Math.min(this.#late.inFlight, this.#bulkhead.inFlight) * Math.min(1, this.limit));
    this.#rounds.set(attempt, this.#round);
  }

  leave(attempt: Attempt, outcome: Outcome): void {
    const { call, settledAt: time } = attempt;
    const endpoint = this.#loadOf(call);
    const round = this.#rounds.get(attempt);
    if (round) this.#rounds.delete(attempt);
    this.#late.track(endpoint, -1);
    const answer = this.#read(attempt, outcome, endpoint, !!round);
    if (this.#late.has(endpoint)) this.#backlog.proof.noteAnswer(endpoint, SPARE_TIME_SHARE * call.totalMs);
    const result = round?.end(answer, time);
    if (round && result && round.startedAt >= this.#newsFrom) this.#step(round, result, call);
    if (round && answer && this.limit < 1) {
      this.#pausedUntil = time + Math.min(answer.latencyMs * (1 / this.limit - 1), QUIET_MS, call.totalMs);
    }
    this.pump();
  }

  /** Without proof that the limit helps, waiting calls go out at this time, while the most urgent can still be answered. */
  get #lastChanceAt(): number {
    // Below one request, this client is no longer what loads the dependency.
    const isProven = this.#backlog.proof.isGiven && this.#state.limit >= 1;
    if (this.queued === 0 || isProven || this.#late.inFlight >= this.#share) return Infinity;
    this.#mostUrgent ??= [...this.waitingCalls()].reduce(moreUrgent);
    const call = this.#mostUrgent;
    const { recentMs } = this.#loadOf(call);
    const deadline = Math.min(this.#deadlineOf(call), likelyDeadline(call));
    const hasTimeToSpare = recentMs < SPARE_TIME_SHARE * (deadline - call.startedAt);
    const isUsualLoad = this.#late.inFlight < HEADROOM * this.#late.usualRate * recentMs;
    return hasTimeToSpare || isUsualLoad ? deadline - 2 * recentMs - LAST_CHANCE_MARGIN_MS : Infinity;
  }

  /** Its own, or the time at which its signal is likely to end it. */
  #deadlineOf(call: Call): number {
    return Math.min(call.deadline, call.startedAt + this.#backlog.signalMsOf(call, now()));
  }

  #loadOf(call: Call): EndpointLoad {
    return endpointOf(call).state(createLoad, this);
  }

  /** With a `maxWait` the queue is as the config says. With no deadline, an old call could wait for ever. */
  #mayReorder(call: Call): boolean {
    return this.patienceMs(call) === Infinity && call.deadline < Infinity;
  }

  /** Judges the endpoint by one request. Failures say nothing about latency, and neither do uploads. */
  #read(attempt: Attempt, outcome: Outcome, endpoint: EndpointLoad, isInRound: boolean): Answer | undefined {
    const { sentAt, latencyMs, settledAt: time } = attempt;
    const lateness = latencyMs / endpoint.targetMs;
    if (sentAt === undefined || attempt.call.transport.body !== 'small') return undefined;
    if (outcome.kind === 'timeout' && lateness > 1) {
      // If others were answered meanwhile, this request was lost, not queued.
      if (endpoint.heardAt <= sentAt) this.#suspect(endpoint, time);
      const hadFairTime = outcome.phase === 'attempt' || latencyMs > attempt.call.totalMs / 2;
      return { endpoint, latencyMs, lateness: hadFairTime ? Infinity : lateness };
    }
    if (statusOf(outcome) === 503) endpoint.recordRefusal(latencyMs, time);
    if (!isServed(outcome)) return undefined;
    const late = this.#late;
    endpoint.record(latencyMs, time, late.size === 0);
    if (lateness > 1 || !late.has(endpoint)) {
      if (endpoint.looksLate(time) && !endpoint.isFirst(sentAt)) this.#suspect(endpoint, time);
    } else {
      const hasRecovered = isInRound && this.#state.name === 'watching' && !endpoint.mayOverflow;
      const isBystander =
        endpoint.recentMs * CLEAR_CHANGE ** 2 < endpoint.targetMs && late.inFlight > endpoint.inFlight;
      if (hasRecovered || isBystander) late.delete(endpoint);
      if (late.size === 0) this.#become(FREE, time);
    }
    return { endpoint, latencyMs, lateness };
  }

  #suspect(endpoint: EndpointLoad, time: number): void {
    const late = this.#late;
    late.add(endpoint, time);
    this.#troubledAt = time;
    this.#become(suspect(this.#state, late.pile, late.usualRate, Math.max(endpoint.recentMs, endpoint.lastMs)), time);
  }

  #step(round: Round, result: RoundResult, call: Call): void {
    const before = this.#state;
    // A round that outlasts its trouble says nothing about the next.
    if (before.name === 'free') return;
    // Calls that wait for the bulkhead, or for their share of it, show nothing about the dependency.
    const isShareFull = this.#share < Math.min(before.limit, this.#bulkhead.concurrency);
    if (result.lateness > 1 && (this.#bulkhead.queued > 0 || (before.name === 'watching' && isShareFull))) return;
    const { mayOverflow } = this.#loadOf(call);
    const queued = this.queued + (mayOverflow ? round.failures : 0);
    const sample = { ...result, queued, usualRate: this.#late.usualRate };
    const { proof } = this.#backlog;
    proof.noteRound(sample);
    const state = proof.isRefuted ? NEW_USUAL : step(before, sample);
    if (state.isNewUsual) proof.isTargetRaised = true;
    this.#newsFrom = round.startedAt;
    if (state.isNewUsual) {
      // Under a limit, a target near the timeouts would let them cut most requests.
      const longestMs = Math.min(call.totalMs, call.policy.timeout.attempt ?? Infinity) / 2;
      for (const endpoint of this.#late) endpoint.acceptRecent(state.name === 'free' ? Infinity : longestMs);
    }
    this.#backlog.measure(state, sample);
    // Calls that the dependency would have turned away do not get to delay new ones.
    if (this.#mayReorder(call)) this.#backlog.plan(state, mayOverflow ? [] : this.waitingCalls(), sample.at);
    this.#become(state, sample.at);
  }

  #become(state: State, time: number): void {
    const before = this.#state;
    if (state === before) return;
    this.#state = state;
    if (state.isNewUsual || (state.name === 'probing' ? state.first.at === time : before.name === 'free')) {
      this.#round = undefined;
      this.#newsFrom = time;
    }
    if (state.name === 'free') {
      this.#late = new LateEndpoints();
      this.#backlog = new Backlog();
    }
    // A watch is no news: it mostly holds nothing back.
    if (isCut(state) !== isCut(before)) this.#onLimit(isCut(state) ? state.limit : undefined);
  }
}
