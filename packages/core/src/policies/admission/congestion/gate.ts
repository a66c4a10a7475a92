import type { Attempt } from '../../../call/attempt.ts';
import type { Call } from '../../../call/call.ts';
import { isServed, type Outcome, statusOf } from '../../../call/outcome.ts';
import type { Endpoint } from '../../../state/endpoint.ts';
import { Alarm, now } from '../../../time/alarm.ts';
import { Gate } from '../gate.ts';
import { RateMeter } from '../rate-meter.ts';
import { Episode } from './episode.ts';
import type { Finding } from './evidence.ts';
import { LateRun } from './late-run.ts';
import { LineSize } from './line-size.ts';
import { overtakenBy, Passage } from './passage.ts';

/** The limit is lifted once it has held no call back for this long. */
const QUIET_MS = 5000;
/** While every slot is stuck, one call in this many goes out anyway, to notice the recovery. */
const SCOUT_EVERY = 25;
/** Where calls are few, one in this many does, at most once a second. */
const SCOUT_EVERY_WHEN_SLOW = 8;
const LONGEST_PAUSE_MS = 2000;
/** An endpoint that runs late this often in a row comes under a limit that is already in force. */
const JOINING_RUN = 3;

export type LimitListener = (limit: number | undefined) => void;

/** Adaptive concurrency: no limit until calls run late, and then only for the endpoints that do. */
export class CongestionGate extends Gate {
  readonly policyKey = 'bulkhead';
  protected readonly refusal = 'shed';
  readonly #onLimit: LimitListener;
  readonly #passages = new Map<Attempt, Passage>();
  readonly #run = new LateRun();
  readonly #runEndpoints = new Set<Endpoint>();
  readonly #lineSize = new LineSize();
  readonly #arrivals = new RateMeter(1000);
  #episode: Episode | undefined;
  /** Whether each endpoint is under the limit. One that is not listed is, if several ran late together. */
  readonly #isLimited = new Map<Endpoint, boolean>();
  #isWidespread = false;
  #counted = 0;
  /** Requests that are out. Others have passed this gate and wait at the next. */
  #inFlight = 0;
  #heldBackAt = 0;
  #lastSentAt = 0;
  #arrivalsSinceSending = 0;
  #pausedUntil = 0;

  constructor(onLimit: LimitListener) {
    super();
    this.#onLimit = onLimit;
  }

  get limit(): number {
    return this.#episode?.limit ?? Infinity;
  }

  override get isCalm(): boolean {
    return !this.#episode;
  }

  isOpen(): boolean {
    if (!this.#episode) return true;
    const time = now();
    if (this.#counted < Math.max(1, Math.round(this.#episode.limit)) && time >= this.#pausedUntil) return true;
    this.#heldBackAt = time;
    return this.#arrivalsSinceSending >= (time - this.#lastSentAt >= 1000 ? SCOUT_EVERY_WHEN_SLOW : SCOUT_EVERY);
  }

  waitMs(ahead: number): number | undefined {
    return this.#lineSize.waitMs(ahead, now());
  }

  protected override governs({ call }: Attempt): boolean {
    if (!this.#episode) return false;
    const time = now();
    if (time - this.#heldBackAt > Math.max(QUIET_MS, 2 * this.#lineSize.lateMs) && this.queued === 0) this.#lift();
    if (!this.#limits(call.endpoint)) return false;
    this.#arrivalsSinceSending++;
    this.#arrivals.mark(time);
    return true;
  }

  protected override get isNewestFirst(): boolean {
    return true;
  }

  /** A config that sets `maxWait` has said how long calls may wait, and its `queue` how many. */
  protected override room(call: Call): number {
    if (super.patienceMs(call) < Infinity || !this.#episode) return super.room(call);
    return Math.min(super.room(call), this.#lineSize.room(this.queued, this.#counted, this.#episode.startedAt, now()));
  }

  protected override patienceMs(call: Call): number {
    const maxWait = super.patienceMs(call);
    return maxWait < Infinity ? maxWait : this.#lineSize.patienceMs;
  }

  protected override opensAt(): number {
    return this.#pausedUntil > now() ? this.#pausedUntil : Infinity;
  }

  protected take(attempt: Attempt): undefined {
    const { endpoint } = attempt.call;
    const counts = this.#limits(endpoint);
    if (counts) {
      this.#counted++;
      this.#arrivalsSinceSending = 0;
      this.#lastSentAt = now();
    }
    this.#passages.set(attempt, new Passage(endpoint, counts));
  }

  /** A call is late the moment its time passes. Waiting for its answer would be too slow in a brownout. */
  override sent(attempt: Attempt): void {
    const passage = this.#passages.get(attempt) as Passage;
    this.#inFlight++;
    if (attempt.call.transport.body !== 'small') return;
    passage.load = passage.counts ? Math.min(this.#counted, this.#inFlight) * Math.min(1, this.limit) : this.#inFlight;
    const { baseline } = passage.endpoint;
    passage.sentAt = attempt.sentAt as number;
    passage.isFirst = baseline.claimFirst();
    this.#watch(attempt, passage);
    if (passage.counts) this.#enrol(passage);
  }

  leave(attempt: Attempt, outcome: Outcome): void {
    const passage = this.#passages.get(attempt) as Passage;
    const { baseline, latency, overflow } = passage.endpoint;
    const { latencyMs, settledAt } = attempt;
    const served = isServed(outcome);
    this.#passages.delete(attempt);
    passage.alarm?.clear();
    if (attempt.sentAt !== undefined) this.#inFlight--;
    if (passage.counts) this.#counted--;
    if (passage.isFirst) this.#learnFirst(passage, served ? latencyMs : undefined, settledAt);
    const tells = passage.sentAt < Infinity && !passage.isWrittenOff;
    const isSample = tells && (served || passage.lateAt < Infinity);
    if (passage.trial) passage.trial.latencyMs = tells && served ? latencyMs : null;
    if (tells && served) {
      if (passage.lateAt === Infinity) this.#onTime(passage, latencyMs, settledAt);
      const isCalm = !passage.counts && passage.endpoint.lateRun.length === 0;
      baseline.follow(latency, settledAt, isCalm);
      if (baseline.usualMs !== undefined) overflow.served(latencyMs, baseline.usualMs);
      if (passage.counts || !this.#episode) this.#lineSize.noteAnswer(settledAt);
    } else if (tells && statusOf(outcome) === 503 && baseline.usualMs !== undefined) {
      const overflows = overflow.turnedAway(passage.load, latencyMs, baseline.usualMs, latency.spread, settledAt);
      if (overflows && !this.#limits(passage.endpoint)) this.#limit(passage.endpoint, settledAt);
    }
    if (isSample && passage.counts) this.#steer(passage, latencyMs, settledAt, served);
    this.pump();
  }

  #limits(endpoint: Endpoint): boolean {
    return !!this.#episode && (this.#isLimited.get(endpoint) ?? this.#isWidespread);
  }

  #watch(attempt: Attempt, passage: Passage): void {
    const lateMs = passage.endpoint.baseline.lateMs();
    if (lateMs === Infinity) return;
    passage.alarm = new Alarm(() => attempt.hasResponse || this.#late(passage, lateMs)).set(passage.sentAt + lateMs);
  }

  /** Calls that were sent before the baseline was known are watched from then on. */
  #learnFirst({ endpoint }: Passage, latencyMs: number | undefined, time: number): void {
    const wasKnown = endpoint.baseline.usualMs !== undefined;
    endpoint.baseline.recordFirst(latencyMs, time);
    if (wasKnown || endpoint.baseline.usualMs === undefined) return;
    for (const [attempt, passage] of this.#passages) {
      if (passage.endpoint === endpoint && passage.sentAt < Infinity) this.#watch(attempt, passage);
    }
  }

  #late(passage: Passage, lateMs: number): void {
    const { endpoint } = passage;
    const time = now();
    passage.lateAt = time;
    this.#runEndpoints.add(endpoint);
    const isOwnRun = endpoint.lateRun.late(passage.order, time, lateMs);
    const isSharedRun = this.#run.late(passage.order, time, lateMs);
    const widens = isSharedRun && this.#runEndpoints.size > 1 && !this.#isWidespread;
    const joins = !this.#limits(endpoint) && (isOwnRun || (this.#episode && endpoint.lateRun.length >= JOINING_RUN));
    if (!widens && !joins) return;
    this.#isWidespread ||= widens;
    this.#limit(endpoint, time);
  }

  /** Brings an endpoint under the limit, which grows by the calls that it has in flight. */
  #limit(endpoint: Endpoint, time: number): void {
    const isNew = !this.#episode;
    const before = this.#counted;
    this.#isLimited.set(endpoint, true);
    this.#lineSize.lateMs = endpoint.baseline.lateMs();
    this.#heldBackAt = time;
    this.#episode ??= new Episode(time);
    this.#recount();
    this.#episode.limit = Math.max(1, this.#episode.limit + this.#counted - before);
    if (!isNew) return;
    for (const passage of this.#passages.values()) if (passage.counts) this.#enrol(passage);
    this.#onLimit(this.#episode.limit);
  }

  #enrol(passage: Passage): void {
    const { sentAt, load, endpoint } = passage;
    const { usualMs } = endpoint.baseline;
    if (usualMs === undefined || sentAt === Infinity) return;
    passage.trial = { sentAt, load, usualMs: Math.max(usualMs, 1), latencyMs: undefined };
    this.#episode?.evidence.add(passage.trial);
  }

  #onTime(passage: Passage, latencyMs: number, time: number): void {
    const { endpoint } = passage;
    endpoint.lateRun.onTime(passage.order);
    this.#run.onTime(passage.order);
    if (this.#runEndpoints.size > 0) this.#runEndpoints.clear();
    if (!this.#episode || !passage.counts || latencyMs > endpoint.baseline.targetMs()) return;
    // An answer that overtakes calls which were already late when it left shows that those stand in no queue of its.
    const overtaken = overtakenBy(passage, this.#passages.values());
    if (overtaken.length === 0 || overtaken.length < this.#counted / 2) return;
    if (overtaken.some((other) => other.endpoint === endpoint)) {
      for (const other of overtaken) other.isWrittenOff = true;
      const needed = (this.#arrivals.perSecond(time) * latencyMs) / 1000;
      this.#episode.limit = Math.max(this.#episode.limit, 2 * needed + 2);
    } else this.#isLimited.set(endpoint, false);
    this.#recount();
  }

  #steer({ load, endpoint }: Passage, latencyMs: number, time: number, served: boolean): void {
    const episode = this.#episode;
    const { baseline } = endpoint;
    if (!episode || baseline.usualMs === undefined) return;
    const usualMs = Math.max(baseline.usualMs, 1);
    const targetMs = Math.min(baseline.targetMs(), endpoint.overflow.targetMs(usualMs * baseline.play, time));
    const sample = { load, latencyMs, usualMs, targetMs };
    episode.adjust(sample, time);
    this.#pausedUntil = time + Math.min(LONGEST_PAUSE_MS, latencyMs * Math.max(0, 1 / episode.limit - 1));
    const finding = served ? episode.evidence.examine(latencyMs, time) : undefined;
    if (finding?.verdict === 'queueing') {
      baseline.takeBack(time);
      episode.sawQueue = true;
    }
    if (finding && episode.accepts(finding, sample, time, baseline.mayGuess(time)))
      this.#accept(episode, endpoint, finding, time);
  }

  #accept(episode: Episode, endpoint: Endpoint, { slowdown, isOnset }: Finding, time: number): void {
    for (const slowed of new Set([endpoint, ...this.#runEndpoints])) {
      const { usualMs } = slowed.baseline;
      if (usualMs === undefined || !this.#limits(slowed)) continue;
      slowed.baseline.rebase(Math.max(usualMs, 1) * slowdown, time, !isOnset);
      slowed.latency.clear();
      slowed.overflow.forget();
      slowed.lateRun.length = 0;
    }
    // A dependency that has both slowed down and queued still needs its limit, which now has room to grow.
    if (episode.sawQueue) {
      episode.startOver(time);
      this.#lineSize.lateMs = endpoint.baseline.lateMs();
    } else this.#lift();
    for (const [attempt, passage] of this.#passages) {
      passage.alarm?.clear();
      passage.lateAt = Infinity;
      if (passage.sentAt < Infinity) this.#watch(attempt, passage);
    }
  }

  #lift(): void {
    this.#episode = undefined;
    this.#isWidespread = false;
    this.#isLimited.clear();
    this.#run.length = 0;
    this.#recount();
    this.#onLimit(undefined);
  }

  #recount(): void {
    this.#counted = 0;
    for (const passage of this.#passages.values()) {
      passage.counts = !passage.isWrittenOff && this.#limits(passage.endpoint);
      if (passage.counts) this.#counted++;
    }
  }
}
