import axiosRetry from 'axios-retry';
import Bottleneck from 'bottleneck';
import * as cockatiel from 'cockatiel';
import { type Config, createResilience } from 'keelson';
import CircuitBreaker from 'opossum';
import pRetry from 'p-retry';
import { axiosCall, axiosInstance, type Call, type ClientName, type ClientOptions, createCall } from './clients.ts';

export const BARE = 'bare';
export const BARE_WITH_SIGNAL = 'bare with a signal';
export const KEELSON = 'Keelson';
export const COCKATIEL = 'cockatiel';
export const AXIOS_RETRY = 'axios-retry';
export const HAND_WIRED = 'hand-wired';

/** What every library is set to. */
export interface Tuning {
  readonly concurrency: number;
  readonly queue: number;
  readonly baseDelayMs: number;
  readonly openForMs: number;
}

// The peers get the nearest match to Keelson's defaults.
const DEFAULT_TUNING: Tuning = { concurrency: 1024, queue: 10_000, baseDelayMs: 100, openForMs: 1000 };
const RETRIES = 3;
const ATTEMPT_TIMEOUT_MS = 10_000;
const CONSECUTIVE_FAILURES = 20;

export interface Setup extends Omit<ClientOptions, 'resilience' | 'wrapped'> {
  readonly tuning?: Partial<Tuning>;
  /** The same tuning, as Keelson takes it. */
  readonly config?: Config;
}

function withCockatiel(call: Call, tuning: Tuning): Call {
  const retryable = cockatiel.handleWhen((error) => !cockatiel.isBrokenCircuitError(error));
  const policy = cockatiel.wrap(
    cockatiel.retry(retryable, {
      maxAttempts: RETRIES,
      backoff: new cockatiel.ExponentialBackoff({ initialDelay: tuning.baseDelayMs }),
    }),
    cockatiel.circuitBreaker(cockatiel.handleAll, {
      halfOpenAfter: tuning.openForMs,
      breaker: new cockatiel.ConsecutiveBreaker(CONSECUTIVE_FAILURES),
    }),
    cockatiel.bulkhead(tuning.concurrency, tuning.queue),
    cockatiel.timeout(ATTEMPT_TIMEOUT_MS, { strategy: cockatiel.TimeoutStrategy.Cooperative, abortOnReturn: false }),
  );
  return (url, options) => policy.execute(({ signal }) => call(url, { ...options, signal }));
}

/** p-retry around opossum around one bottleneck job a call, as their own guides show. */
function handWired(call: Call, tuning: Tuning): Call {
  const limiter = new Bottleneck({ maxConcurrent: tuning.concurrency });
  const attempt: Call = (url, options) =>
    limiter.schedule(() => call(url, { ...options, signal: AbortSignal.timeout(ATTEMPT_TIMEOUT_MS) }));
  const breaker = new CircuitBreaker(attempt, {
    timeout: false,
    errorThresholdPercentage: 90,
    volumeThreshold: CONSECUTIVE_FAILURES,
    resetTimeout: tuning.openForMs,
  });
  return (url, options) =>
    pRetry(() => breaker.fire(url, options), {
      retries: RETRIES,
      minTimeout: tuning.baseDelayMs,
      shouldRetry: () => !breaker.opened,
    });
}

const makers = {
  [BARE]: (client, setup) => createCall(client, setup),
  [BARE_WITH_SIGNAL]: (client, setup) => {
    const call = createCall(client, setup);
    return (url, options) => call(url, { ...options, signal: new AbortController().signal });
  },
  [KEELSON]: (client, setup) => createCall(client, { ...setup, resilience: createResilience(setup.config) }),
  [COCKATIEL]: (client, setup, tuning) => withCockatiel(createCall(client, { ...setup, wrapped: true }), tuning),
  [AXIOS_RETRY]: (client, setup, { baseDelayMs }) => {
    if (client !== 'axios') return undefined;
    const instance = axiosInstance(setup);
    axiosRetry(instance, { retries: RETRIES, retryDelay: () => baseDelayMs });
    return axiosCall(instance, setup);
  },
  [HAND_WIRED]: (client, setup, tuning) => handWired(createCall(client, { ...setup, wrapped: true }), tuning),
} satisfies Record<string, (client: ClientName, setup: Setup, tuning: Tuning) => Call | undefined>;

export type Contestant = keyof typeof makers;

export const EVERYONE = Object.keys(makers) as readonly Contestant[];

/** One client under each of the libraries that can wrap it. Each gets a setup of its own, so no stub is shared. */
export function lineUp(client: ClientName, names: readonly Contestant[], setup: () => Setup): Map<string, Call> {
  const calls = new Map<string, Call>();
  for (const name of names) {
    const own = setup();
    const call = makers[name](client, own, { ...DEFAULT_TUNING, ...own.tuning });
    if (call) calls.set(name, call);
  }
  return calls;
}
