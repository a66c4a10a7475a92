import { CallerLoop } from './caller-loop.ts';
import type { BreakerPolicy } from './options.ts';

/** The pause before a probe is this share of the outage's age, within the bounds below. */
const PAUSE_SHARE = 1 / 5;
const SHORTEST_PAUSE_MS = 40;
const LONGEST_PAUSE_MS = 500;
/** A probe that cannot be tried again loses its call if it fails, so such probes are this many times rarer. */
const COSTLY_FACTOR = 4;
/** A probe that has been out this much longer than twice the latest failure may well be succeeding. */
const PROMISING_AFTER_MS = 20;
/** After this long without a probe that was due, the dependency may well be back. */
const FORGOTTEN_AFTER_MS = 1000;

type Timing = Pick<BreakerPolicy, 'openFor' | 'probes' | 'rideOut'>;

/** When to probe a dependency that seems down, and whether calls should wait for it. It reads no clock itself. */
export class Outage {
  policy: Timing;
  startedAt: number;
  /** Requests have really failed, and lately. Until then no call is refused, since it may yet be answered. */
  isConfirmed: boolean;
  /** Calls that are unlike the failing ones have succeeded. */
  isPartial = false;
  successes = 0;
  /** Takes the place of a shorter `rideOut`. */
  leastRideOutMs = 0;
  readonly loop: CallerLoop = new CallerLoop();
  /** How long the latest failure took. */
  #failureMs = Infinity;
  /** The probes that have left since that failure and are still out, oldest first. */
  readonly #pending = new Set<{ readonly startedAt: number }>();
  #failedAt: number;
  #probedAt = -Infinity;
  /** For each probe that is out, when it stops holding its place, so that one that hangs cannot wedge the breaker. */
  #probes: number[] = [];

  constructor(policy: Timing, time: number, isConfirmed: boolean) {
    this.policy = policy;
    this.startedAt = this.#failedAt = time;
    this.isConfirmed = isConfirmed;
  }

  get pauseMs(): number {
    const byAgeMs = Math.max(SHORTEST_PAUSE_MS, PAUSE_SHARE * (this.#failedAt - this.startedAt));
    return this.policy.openFor ?? Math.min(LONGEST_PAUSE_MS, byAgeMs);
  }

  /** For how long a probe holds its place. */
  get probeMs(): number {
    return Math.max(LONGEST_PAUSE_MS, this.policy.openFor ?? 0);
  }

  get #rideOutEndsAt(): number {
    return this.startedAt + Math.max(this.policy.rideOut, this.leastRideOutMs);
  }

  /** When the next probe may go out. A `costly` one goes later, but by `latest` if an ordinary one could. */
  probeAt(time: number, isCostly = false, latest = Infinity): number {
    const out = this.#probes.filter((lapsesAt) => lapsesAt > time);
    if (out.length > 0 && out.length + this.successes >= this.policy.probes) return out[0] as number;
    const dueAt = this.#failedAt + this.pauseMs;
    if (this.policy.openFor !== undefined || this.#failedAt >= this.#rideOutEndsAt) return dueAt;
    const costlyAt = Math.min(latest, this.#failedAt + COSTLY_FACTOR * this.pauseMs);
    // The calls that have waited get one more probe before they are refused.
    return Math.min(this.#rideOutEndsAt, isCostly ? Math.max(dueAt, costlyAt) : dueAt);
  }

  /** Whether a new call should wait for a probe, rather than be refused. */
  isWorthWaiting(time: number): boolean {
    const isYoung = Math.max(time, this.#failedAt + (this.policy.openFor ?? 0)) < this.#rideOutEndsAt;
    const [oldest] = this.#pending;
    const isPromising = !!oldest && time - oldest.startedAt > 2 * this.#failureMs + PROMISING_AFTER_MS;
    const isLoop = this.loop.isRunning && this.policy.openFor === undefined && this.overdueMs(time) < this.probeMs;
    return this.policy.rideOut > 0 && (isYoung || isPromising || isLoop || !this.isConfirmed);
  }

  /** Whether the calls that wait have had their last probe. */
  isHopeless(time: number): boolean {
    if (this.isWorthWaiting(time) || this.#probes.some((lapsesAt) => lapsesAt > time)) return false;
    return this.#probedAt >= this.#rideOutEndsAt || this.probeAt(time) > this.#rideOutEndsAt;
  }

  /** For how long a probe has been due, and no call has come to be one. */
  overdueMs(time: number): number {
    return time - Math.max(this.#failedAt, this.#probedAt) - this.pauseMs;
  }

  /** Returns the function to call when the probe has ended. */
  startProbe(time: number): () => void {
    if (this.overdueMs(time) > Math.max(FORGOTTEN_AFTER_MS, this.probeMs)) this.isConfirmed = false;
    const lapsesAt = time + this.probeMs;
    this.#probedAt = time;
    this.#probes = [...this.#probes.filter((other) => other > time), lapsesAt];
    const probe = { startedAt: time };
    this.#pending.add(probe);
    return () => {
      this.#pending.delete(probe);
      const index = this.#probes.indexOf(lapsesAt);
      if (index >= 0) this.#probes.splice(index, 1);
    };
  }

  /** A request failed, probe or not. */
  noteFailure(latencyMs: number, isCertain: boolean): void {
    this.isConfirmed ||= isCertain;
    this.#failureMs = latencyMs;
    this.#pending.clear();
  }

  /** A probe failed while it still held its place. */
  probeFailed(time: number): void {
    this.#failedAt = time;
    this.successes = 0;
  }

  /** The next call probes, and others wait for it. */
  probeNow(): void {
    this.#failedAt = -Infinity;
    this.isConfirmed = false;
  }
}
