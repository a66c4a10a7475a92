import type { Attempt } from '../../../call/attempt.ts';
import type { Call } from '../../../call/call.ts';
import { isServed, type Outcome } from '../../../call/outcome.ts';
import type { Endpoint } from '../../../state/endpoint.ts';
import { Alarm, now } from '../../../time/alarm.ts';
import { Gate } from '../gate.ts';
import { RateMeter } from '../rate-meter.ts';
import { Episode } from './episode.ts';
import { LateRun } from './late-run.ts';

/** The limit is lifted once it has held no call back for this long. */
const QUIET_MS = 5000;
/** While every slot is stuck, one call in this many goes out anyway, to notice the recovery. */
const SCOUT_EVERY = 25;
/** Where calls are few, one in this many does, at most once a second. */
const SCOUT_EVERY_WHEN_SLOW = 4;
const SHORTEST_LINE = 4;
const SHORTEST_PATIENCE_MS = 3000;
const LONGEST_PAUSE_MS = 2000;
/** An endpoint that runs late this often in a row comes under a limit that is already in force. */
const JOINING_RUN = 3;

interface Passage {
  readonly endpoint: Endpoint;
  /** Takes up part of the limit. */
  counts: boolean;
  load: number;
  sentAt: number;
  lateAt: number;
  isFirst: boolean;
  isWrittenOff: boolean;
  alarm: Alarm | undefined;
}

export type LimitListener = (limit: number | undefined) => void;

/** Adaptive concurrency: no limit until calls run late, and then only for the endpoints that do. */
export class CongestionGate extends Gate {
  readonly policyKey = 'bulkhead';
  protected readonly refusal = 'shed';
  readonly #onLimit: LimitListener;
  readonly #passages = new Map<Attempt, Passage>();
  readonly #run = new LateRun();
  readonly #runEndpoints = new Set<Endpoint>();
  readonly #answers = new RateMeter(1000);
  readonly #arrivals = new RateMeter(1000);
  #episode: Episode | undefined;
  /** Whether each endpoint is under the limit. One that is not listed is, if several ran late together. */
  readonly #isLimited = new Map<Endpoint, boolean>();
  #isWidespread = false;
  #counted = 0;
  #lateMs = 0;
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

  get inFlight(): number {
    return this.#counted;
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
    const perSecond = this.#answers.perSecond(now());
    return perSecond < 1 ? undefined : Math.min((1000 * (ahead + 1)) / perSecond, SHORTEST_PATIENCE_MS);
  }

  protected override governs({ call }: Attempt): boolean {
    if (!this.#episode) return false;
    const time = now();
    if (time - this.#heldBackAt > Math.max(QUIET_MS, 2 * this.#lateMs) && this.queued === 0) this.#lift();
    if (!this.#limits(call.endpoint)) return false;
    this.#arrivalsSinceSending++;
    this.#arrivals.mark(time);
    return true;
  }

  protected override get isNewestFirst(): boolean {
    return true;
  }

  /** What the dependency can answer soon. At first nobody is shed: the trouble may prove harmless. */
  protected override room(call: Call): number {
    const time = now();
    if (time - (this.#episode?.startedAt ?? time) < 2 * this.#lateMs) return super.room(call);
    const answerable = (this.#answers.perSecond(time) * this.patienceMs(call)) / 2000;
    return Math.min(super.room(call), Math.max(SHORTEST_LINE, answerable));
  }

  protected override patienceMs(call: Call): number {
    return Math.min(super.patienceMs(call), Math.max(SHORTEST_PATIENCE_MS, 2 * this.#lateMs));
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
    const load = counts ? this.#counted * Math.min(1, this.limit) : this.#passages.size + 1;
    this.#passages.set(attempt, {
      endpoint,
      counts,
      load,
      sentAt: Infinity,
      lateAt: Infinity,
      isFirst: false,
      isWrittenOff: false,
      alarm: undefined,
    });
  }

  /** A call is late the moment its time passes. Waiting for its answer would be too slow in a brownout. */
  override sent(attempt: Attempt): void {
    const passage = this.#passages.get(attempt) as Passage;
    if (attempt.call.transport.body !== 'small') return;
    const { baseline } = passage.endpoint;
    passage.sentAt = attempt.sentAt as number;
    passage.isFirst = baseline.claimFirst();
    this.#watch(attempt, passage);
  }

  leave(attempt: Attempt, outcome: Outcome): void {
    const passage = this.#passages.get(attempt) as Passage;
    const { baseline, latency } = passage.endpoint;
    const { latencyMs, settledAt } = attempt;
    const served = isServed(outcome);
    this.#passages.delete(attempt);
    passage.alarm?.clear();
    if (passage.counts) this.#counted--;
    if (passage.isFirst) this.#learnFirst(passage, served ? latencyMs : undefined, settledAt);
    if (passage.sentAt < Infinity && !passage.isWrittenOff) {
      if (served && passage.lateAt === Infinity) this.#onTime(passage, latencyMs, settledAt);
      if (served) baseline.follow(latency, settledAt, !passage.counts && passage.endpoint.lateRun.length === 0);
      if (served && (passage.counts || !this.#episode)) this.#answers.mark(settledAt);
      if (passage.counts && (served || passage.lateAt < Infinity)) this.#steer(passage, latencyMs, settledAt, served);
    }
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
    const isOwnRun = endpoint.lateRun.late(time, lateMs);
    const isSharedRun = this.#run.late(time, lateMs);
    const widens = isSharedRun && this.#runEndpoints.size > 1 && !this.#isWidespread;
    const joins = !this.#limits(endpoint) && (isOwnRun || (this.#episode && endpoint.lateRun.length >= JOINING_RUN));
    if (!widens && !joins) return;
    this.#isWidespread ||= widens;
    this.#isLimited.set(endpoint, true);
    this.#lateMs = lateMs;
    this.#heldBackAt = time;
    const before = this.#counted;
    const episode = this.#episode;
    this.#episode ??= new Episode(0, time);
    this.#recount();
    this.#episode.limit = Math.max(1, (episode?.limit ?? 0) + this.#counted - before);
    if (!episode) this.#onLimit(this.#episode.limit);
  }

  #onTime(passage: Passage, latencyMs: number, time: number): void {
    const { endpoint } = passage;
    endpoint.lateRun.onTime();
    this.#run.onTime();
    if (this.#runEndpoints.size > 0) this.#runEndpoints.clear();
    if (!this.#episode || !passage.counts || latencyMs > endpoint.baseline.targetMs()) return;
    // An answer that overtakes calls which were already late when it left shows that those stand in no queue of its.
    const overtaken: Passage[] = [];
    for (const other of this.#passages.values()) {
      if (other.sentAt > passage.sentAt) break;
      if (other.counts && other.lateAt <= passage.sentAt) overtaken.push(other);
    }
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
    const sample = { load, latencyMs, usualMs: Math.max(baseline.usualMs, 1), targetMs: baseline.targetMs() };
    episode.adjust(sample);
    this.#pausedUntil = time + Math.min(LONGEST_PAUSE_MS, latencyMs * Math.max(0, 1 / episode.limit - 1));
    const slowdown = served ? episode.judge(sample, time) : undefined;
    if (slowdown === undefined) return;
    for (const slowed of new Set([endpoint, ...this.#runEndpoints])) {
      const { usualMs } = slowed.baseline;
      if (usualMs === undefined || !this.#limits(slowed)) continue;
      slowed.baseline.rebase(Math.max(usualMs, 1) * slowdown, time);
      slowed.latency.clear();
      slowed.lateRun.length = 0;
    }
    this.#lift();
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
