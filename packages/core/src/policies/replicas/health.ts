import type { Attempt, Host } from '../../kernel/attempt.ts';
import type { Call } from '../../kernel/call.ts';
import { endpointOf } from '../../kernel/endpoints.ts';
import { isServed, type Outcome } from '../../kernel/outcome.ts';
import { Alarm, now } from '../../kernel/time.ts';

/** So many failures in a row, or requests that all go unanswered, take a host out. */
const STRIKES = 3;
/** A host's share of the calls grows from nothing to the whole in this time. */
const RAMP_MS = 5000;
const LEAST_SHARE = 0.1;
/** Probes are half the trouble's age apart, within these bounds. */
const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;
/** The weight of the latest answer in `slowness`. */
const SMOOTHING = 0.25;
/** Late is this multiple of the endpoint's p95, and slow this multiple of the quickest replica's latency. */
const TOLERANCE = 4;
/** Differences of latency below this are noise. */
const JITTER_MS = 10;
const LEAST_SILENCE_MS = 1000;
/** Stands in for the latency of an endpoint that has never answered. */
const UNKNOWN_LATENCY_MS = 2500;

const usualMs = (call: Call, quantile: number, staleShare?: number): number =>
  (endpointOf(call).latency.quantile(quantile, staleShare) ?? UNKNOWN_LATENCY_MS) + JITTER_MS;

const lateMs = (call: Call): number => TOLERANCE * usualMs(call, 0.95);

const silenceMs = ({ call }: Attempt): number => Math.max(lateMs(call), LEAST_SILENCE_MS);

function isFault({ call, latencyMs }: Attempt, outcome: Outcome): boolean {
  if (outcome.kind === 'answered') return outcome.status >= 500;
  // A request that a hedge has beaten, or that its caller gave up, counts only if it was late by then.
  if (outcome.kind === 'cancelled') return latencyMs > lateMs(call);
  return outcome.kind === 'timeout' || (outcome.kind === 'failed' && outcome.reason === 'network');
}

/** What the requests to one host have shown of it. */
export class HostHealth implements Host {
  readonly url: string;
  state: Host['state'] = 'up';
  /** 0 for a replica, and from 1 for the standbys in their order. */
  tier = 0;
  inFlight = 0;
  /** Its latency as a multiple of what is usual. A geometric mean, so that one outlier counts for little. */
  slowness = 1;
  probeAt = 0;
  /** Calls that have gone elsewhere since it was last due a probe. */
  bypassed = 0;
  readonly #onChange: (host: Host) => void;
  #failures = 0;
  /** Open requests that were sent since its last answer. */
  #unanswered = 0;
  #leftAt = 0;
  /** 0 once it has its whole share, so that a healthy host needs no look at the clock. */
  #fullShareAt = 0;
  readonly #silence = new Alarm(() => this.#unanswered >= STRIKES && this.#become('down'), true);

  constructor(url: string, onChange: (host: Host) => void) {
    this.url = url;
    this.#onChange = onChange;
  }

  /** Its chance of the next call, beside its equals. Squared, so that a busy or slow host is avoided and not just disliked. */
  get weight(): number {
    return this.#share() / ((this.inFlight + 1) * this.slowness) ** 2;
  }

  /** The place lapses by time, so a probe that never ends blocks no other. */
  putOffProbe(time: number): void {
    this.probeAt = time + Math.min(Math.max((time - this.#leftAt) / 2, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
    this.bypassed = 0;
  }

  start(attempt: Attempt): void {
    this.inFlight++;
    if (++this.#unanswered === STRIKES) this.#silence.after(silenceMs(attempt)).keepAlive(false);
    // A probe may well hang, so its call looks for another host sooner.
    if (this.state === 'down' && attempt.watcher)
      attempt.checkAfterMs = Math.min(attempt.checkAfterMs, silenceMs(attempt));
  }

  /** `hosts` are those that it is compared with. An excused failure is not held against it. */
  end(attempt: Attempt, outcome: Outcome, hosts: readonly HostHealth[], isExcused = false): void {
    const isAnswered = outcome.kind === 'answered';
    this.inFlight--;
    this.#unanswered = isAnswered ? 0 : Math.max(0, this.#unanswered - 1);
    if (attempt.sentAt === undefined || isExcused) return;
    if (isServed(outcome)) {
      this.#succeed(attempt, hosts);
      return;
    }
    const hasFailed = isFault(attempt, outcome);
    // Or a host that fails or throttles quickly would attract calls, by having none in flight.
    if (hasFailed || isAnswered) this.#fullShareAt = now() + RAMP_MS * (1 - this.#share() / 2);
    if (hasFailed && ++this.#failures >= STRIKES) this.#become('down');
  }

  #succeed({ call, latencyMs }: Attempt, hosts: readonly HostHealth[]): void {
    this.#failures = 0;
    // Against the endpoint's median, so that a host is not slow for having had the slow requests.
    // All hosts are measured against the same one, so it may be a whole window old.
    const slowness = (latencyMs + JITTER_MS) / usualMs(call, 0.5, 1);
    // What was known of a host that was out is too old to count.
    this.slowness *= (slowness / this.slowness) ** (this.state === 'up' ? SMOOTHING : 1);
    const isSlow = hosts.some(
      ({ state, tier, slowness }) => state === 'up' && tier === this.tier && this.slowness > TOLERANCE * slowness,
    );
    this.#become(isSlow ? 'slow' : 'up');
  }

  #share(): number {
    const leftMs = this.#fullShareAt && this.#fullShareAt - now();
    if (leftMs < 0) this.#fullShareAt = 0;
    return leftMs > 0 ? Math.max(LEAST_SHARE, 1 - leftMs / RAMP_MS) : 1;
  }

  #become(state: Host['state']): void {
    if (state === this.state) return;
    const time = now();
    if (this.state === 'up') this.#leftAt = time;
    this.state = state;
    this.#fullShareAt = time + RAMP_MS;
    this.putOffProbe(time);
    this.#onChange(this);
  }
}
