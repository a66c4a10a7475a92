/**
 * The adaptive concurrency limit, as a pure state machine.
 *
 *     free ──calls run late──► watching ──more calls, or ever slower ones──► probing ──latency falls──► limited
 *      ▲                          │ on time again, or steady                    │ latency stays           │ quiet
 *      └──────────────────────────┴─────────────────────────────────────────────┴─────────────────────────┘
 *
 * Slow answers alone do not show an overload, so only `limited` has proof that holding calls back helps.
 */

/** What one round of requests showed. */
export interface Sample {
  /** Answers in the round. */
  readonly size: number;
  /** Requests in flight when the round was sent. */
  readonly load: number;
  readonly latencyMs: number;
  /** Latency as a multiple of the target: up to 1 is on time. `Infinity` if attempts timed out. */
  readonly lateness: number;
  /** Answers per millisecond before the trouble: a rate that the dependency is known to bear. */
  readonly usualRate: number;
  /** Calls that found no room: the limit holds them back, or the dependency turned them away. */
  readonly queued: number;
  readonly at: number;
}

interface Common {
  /** Below 1, the share of the time with a request in flight. */
  readonly limit: number;
  /** This step found that load does not cause the present latency, which is therefore the usual one from now on. */
  readonly isNewUsual?: boolean;
}

interface Free extends Common {
  readonly name: 'free';
}

/** Calls at the usual rate all go out, however slow the answers are. Only a surge on top of them waits. */
interface Watching extends Common {
  readonly name: 'watching';
  readonly first?: Sample;
}

/** The load has been cut, and the samples since `first` show whether latency follows it. */
interface Testing extends Common {
  readonly name: 'probing' | 'limited';
  readonly first: Sample;
  /** Smoothed lateness, and its highest since `first` and since the probe began. */
  readonly level: number;
  readonly peak: number;
  readonly worst: number;
}

export type State = Free | Watching | Testing;

/** Chance alone seldom changes the latency of a round by this factor. */
export const CLEAR_CHANGE = 1.35;
/** With fewer requests than this, chance decides what a round shows. */
export const ENOUGH_REQUESTS = 8;
/** "Usual" means over about this long. A slowdown that stays steady for as long becomes usual. */
export const MEMORY_MS = 20_000;
/** Rates and latencies are estimates, so what is planned from them gets this much room. */
export const HEADROOM = 1.2;
/** Calls come in clumps, which matters most where they are few. */
const SPARE_SLOTS = 1.5;
/** Clients that share a dependency need this long to notice its queue, cut their load and see the queue shrink. */
export const TEST_MS = 2500;
/** Added to every estimate, so that a client with a small share of a dependency catches up with the others. */
const FAIR_SHARE = 0.3;
/** Low enough for 100 clients to share 10 workers. */
const LOWEST_LIMIT = 0.1;

export const FREE: State = { name: 'free', limit: Infinity };
export const NEW_USUAL: State = { ...FREE, isNewUsual: true };

/**
 * Calls run late, with `pile` requests in flight when that began. The pile stops growing at once, except by what the
 * usual rate adds: an overload may leave no answers to take a sample from.
 */
export function suspect(state: State, pile: number, usualRate: number, latencyMs: number): State {
  const limit = Math.max(pile, HEADROOM * usualRate * latencyMs) + SPARE_SLOTS;
  if (state.name === 'free') return { name: 'watching', limit };
  return state.name === 'watching' ? { ...state, limit } : state;
}

export function step(state: State, sample: Sample): State {
  if (state.name === 'free') return state;
  // A timeout hides how late the answer was, so it can show neither a rise nor a fall.
  if (sample.lateness === Infinity) {
    return sample.usualRate > 0 ? cut(Math.min(state.limit, halfUsual(sample)), sample) : state;
  }
  if (state.name === 'watching') return watch(state, sample);
  const next = smooth(state, sample);
  return state.name === 'probing' ? probe(next, sample) : steer(next, sample);
}

function watch(state: Watching, sample: Sample): State {
  const { load, lateness, queued, at } = sample;
  const { limit, first = sample } = state;
  if (lateness <= 1) return FREE;
  const isSurge = queued > limit / 2 + SPARE_SLOTS;
  const [latencyRise, loadRise] = [lateness / first.lateness, load / first.load];
  // Behind a queue, latency grows in step with the load. After a slowdown, the load alone catches up.
  const isInStep = Math.min(latencyRise, loadRise) >= CLEAR_CHANGE ** 2 && latencyRise >= loadRise / CLEAR_CHANGE;
  const isPilingUp = load >= ENOUGH_REQUESTS && isInStep;
  if (isSurge || isPilingUp) return cut(probeLimit(sample, sample), sample);
  return queued === 0 && at - first.at > MEMORY_MS ? NEW_USUAL : { ...state, first };
}

/** Halves the load for as long as latency follows it down. */
function probe(state: Testing, sample: Sample): State {
  const { first, level, worst } = state;
  const isOnTime = sample.lateness <= 1 && (sample.size > 2 || level <= CLEAR_CHANGE);
  if (isOnTime) return startTest('limited', littlesLaw(state.limit, sample), sample);
  if (hasFallen(state, sample)) return { ...startTest('probing', probeLimit(sample, sample), sample), worst };
  // A small load may be one client's share. The others need a round to notice the queue, and another to drain it.
  const shareMs = first.load < 2 * ENOUGH_REQUESTS ? 2 * first.latencyMs : 0;
  const testMs = Math.max(shareMs, (first.load < ENOUGH_REQUESTS / 2 ? 2 : 1) * TEST_MS);
  const mayBeFalling = sample.lateness * HEADROOM < level || sample.lateness * CLEAR_CHANGE < state.peak;
  if (mayBeFalling || !isTested(state, sample, testMs)) return { ...state, limit: probeLimit(first, sample) };
  const sawQueue = level <= worst / CLEAR_CHANGE ** (sample.size > ENOUGH_REQUESTS / 2 ? 2 : 3);
  return sawQueue ? keepLimit(state, sample) : NEW_USUAL;
}

/** Holds latency at the target, and notices when the work itself has become too slow for that. */
function steer(state: Testing, sample: Sample): State {
  const { load, lateness } = sample;
  const { first, level } = state;
  const limit = littlesLaw(state.limit, sample);
  // A mild delay is not worth giving up three quarters of the usual rate for.
  const isMild = level > HEADROOM && level < CLEAR_CHANGE ** 2;
  if (isMild && load < Math.min(2 * SPARE_SLOTS, halfUsual(sample) / 2)) return keepLimit(state, sample);
  const needsNoTest = lateness <= 1 / CLEAR_CHANGE || load >= first.load || hasFallen(state, sample);
  if (needsNoTest) return startTest('limited', limit, sample);
  // A small load says little about a queue that others share, so it takes more to convince.
  const isSmall = first.load < ENOUGH_REQUESTS;
  const isStillLate = load <= first.load / 2 && level > (isSmall ? CLEAR_CHANGE : 1 / CLEAR_CHANGE);
  if (isStillLate && isTested(state, sample, isSmall ? 3 * TEST_MS : TEST_MS)) return keepLimit(state, sample);
  return { ...state, limit: Math.max(limit, Math.min(state.limit, first.load / 4)) };
}

/** A client with very few calls could not finish a probe. It matters only as one of many, whose queue is real. */
function cut(limit: number, sample: Sample): Testing {
  const isSmall = sample.usualRate * 3 * TEST_MS < ENOUGH_REQUESTS && sample.queued < 2 * ENOUGH_REQUESTS;
  return startTest(isSmall ? 'limited' : 'probing', limit, sample);
}

function startTest(name: Testing['name'], limit: number, first: Sample): Testing {
  const level = first.lateness < Infinity ? first.lateness : 0;
  return { name, limit: Math.max(limit, LOWEST_LIMIT), first, level, peak: level, worst: level };
}

/** The dependency is slower than it was, and may be overloaded as well. */
function keepLimit({ first }: Testing, sample: Sample): State {
  return { ...startTest('limited', first.load, sample), isNewUsual: true };
}

function smooth(state: Testing, sample: Sample): Testing {
  const level = blend(state.level || sample.lateness, sample.lateness, weightOf(sample));
  return { ...state, level, peak: Math.max(state.peak, level), worst: Math.max(state.worst, level), isNewUsual: false };
}

export const weightOf = ({ size }: Sample): number => size / (size + 2);

const hasFallen = ({ level, peak }: Testing, { size }: Sample): boolean =>
  level <= peak / CLEAR_CHANGE ** (size > 2 ? 1 : 2);

const isTested = ({ first }: Testing, { at, latencyMs }: Sample, testMs: number): boolean =>
  at - latencyMs - first.at >= testMs;

/** The load that half the usual rate makes. At that rate, even a queue that many clients share drains. */
const halfUsual = ({ usualRate, latencyMs }: Sample): number => (usualRate * latencyMs) / 2;

const probeLimit = (first: Sample, sample: Sample): number =>
  Math.max(Math.min(first.load / 2, halfUsual(sample)), LOWEST_LIMIT);

/** Moves toward the load at which the round would have been on target: at most half as much, or four times. */
function littlesLaw(limit: number, sample: Sample): number {
  const { load, lateness } = sample;
  const estimate = load / Math.min(Math.max(lateness, 1 / 4), 2) + FAIR_SHARE;
  const next = blend(Math.min(limit, 2 * load), estimate, Math.max(weightOf(sample), 1 / 2));
  // A limit that is not used in full is not too high.
  return lateness <= 1 ? Math.max(limit, next) : next;
}

/** A weighted geometric mean, since latencies and loads vary by factors. */
export function blend(from: number, to: number, weight: number): number {
  return from * (to / from) ** weight;
}
