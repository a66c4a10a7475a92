// The one schema. Each field's comment is also its text in the JSON Schema and in docs/config-reference.md.
import type * as v from 'valibot';
import type { BeforeAttempt, FallbackHandler, RetryPredicate, ScopeReader } from '../hooks.ts';
import { age, delay, duration } from './duration.ts';
import type { PresetName } from './presets.ts';
import {
  dictionary,
  flag,
  type InputOf,
  leaf,
  list,
  type OutputOf,
  oneOf,
  orBoolean,
  orFalse,
  type Schema,
  section,
  word,
} from './shapes.ts';
import * as value from './values.ts';

const timeout = section({
  /** The longest one try may take until its response starts. The default applies only where another try could follow. */
  attempt: orFalse(duration),
  /** The longest a call may take until its response starts, with all queueing, tries and backoff. The default grows to fit a longer `attempt`. */
  total: orFalse(duration),
  /** The longest a body may stall while it is being read. */
  idle: orFalse(duration),
});

const budget = section({
  /** Retries in hand at the start, and the most that can be saved up. */
  max: value.count,
  /** Retries earned by each success. */
  perSuccess: value.amount,
  /** Retries earned each second. */
  perSecond: value.amount,
});

const retry = section({
  /** The most tries for one call, counting the first. */
  attempts: value.count,
  /** The longest wait before the first retry. It doubles each time, and the actual wait is a random part of it. */
  baseDelay: delay,
  /** The cap on that doubling. A server's Retry-After may be longer. */
  maxDelay: delay,
  /** The statuses that are retried. Network failures and timeouts always are. */
  statuses: list(value.status),
  /** The methods that are retried without an idempotency key. POST and PATCH need a key, listed or not. */
  methods: list(value.method),
  /** Retries that all calls to a dependency share, so that an outage does not multiply its load. */
  budget: orBoolean(budget),
  /** Decides from a response or error whether to retry. It cannot repeat an unsafe call. */
  when: orFalse(value.hook as Schema<RetryPredicate>),
});

const idempotency = section({
  /** `required` refuses a POST or PATCH that has no key. `generate` adds one, and so asserts that the server deduplicates: it is valid only on a dependency, route or call. */
  key: oneOf(['generate', 'required']),
  /** The request header that carries the key. */
  header: value.headerName,
});

const breaker = section({
  /** Opens when this share of the window's attempts failed. */
  failureRate: value.share,
  /** The fewest attempts in the window for the failure rate to count. */
  minimumCalls: value.count,
  /** Opens after this many failures in a row, however little traffic there is. */
  consecutiveFailures: orFalse(value.count),
  /** How far back the failure rate looks. */
  window: duration,
  /** How long calls are refused before a probe goes out. */
  openFor: duration,
  /** How many trial calls pass while half open. */
  probes: value.count,
  /** An answer slower than this counts as a failure. */
  slowCall: orFalse(duration),
});

const bulkhead = section({
  /** The most requests in flight at once. */
  concurrency: value.count,
  /** The most calls that wait for a slot. */
  queue: value.countFromZero,
  /** The longest wait for a slot. Without it, a call waits until its deadline. */
  maxWait: orFalse(delay),
  /** Lowers the limit below `concurrency` while the dependency is overloaded. */
  adaptive: flag,
  /** Dependencies and routes that name the same pool share its slots, and must agree on its settings. */
  pool: value.text,
});

const rateLimit = section({
  /** The most requests in any span of `per`. */
  calls: value.count,
  /** The length of the rolling window. */
  per: duration,
  /** Learns the pace from 429 responses. */
  adaptive: flag,
});

const hedge = section({
  /** When to send the second request: a duration, or `p95` for the observed 95th percentile. */
  after: value.hedgeDelay,
  /** The share of calls that may be hedged. */
  budget: value.share,
});

const stale = section({
  /** The oldest response that may be served. Required. */
  maxAge: age,
  /** A function that names the current user, or a fixed text if the data is the same for everyone. Required. */
  scope: value.textOrHook as Schema<string | ScopeReader>,
});

const response = section({
  /** The response's status. */
  status: value.status,
  /** The response's headers. */
  headers: dictionary(value.headerValue),
  /** Text and bytes are sent as they are, anything else as JSON. */
  body: value.anything,
});

const fallback = section({
  /** Serves the last good response to a GET or HEAD. */
  stale: orFalse(stale),
  /** Builds a response, or returns `undefined` to pass on to the next fallback. */
  handler: orFalse(value.hook as Schema<FallbackHandler>),
  /** A fixed response. A nearer one replaces it whole. */
  response: orFalse(response),
  /** Stores a keyed write and delivers it later. Valid only on a route or call. */
  outbox: orFalse(value.outbox),
});

const propagation = section({
  /** Sends the time left in a request header. */
  deadline: flag,
  /** Does not retry a failure that the dependency marks as already retried. */
  retries: flag,
});

const stateless = {
  /** Ends every wait. */
  timeout: orFalse(timeout),
  /** Tries a failed call again, where that is safe. */
  retry: orBoolean(retry),
  /** Keys that make POST and PATCH safe to retry. */
  idempotency: orFalse(idempotency),
  /** Races a slow GET or HEAD against a second request. */
  hedge: orBoolean(hedge),
  /** The order in which waiting calls go out. The lowest are shed first. */
  priority: oneOf(['critical', 'high', 'normal', 'low']),
  /** What to answer when a call fails. A write uses only the fallback of its own route or call. */
  fallback: orFalse(fallback),
  /** Cooperation with your own services. Valid only on a dependency, route or call, so that third parties never get the headers. */
  propagation: orFalse(propagation),
  /** Runs before each try, and may set its headers or URL. */
  beforeAttempt: orFalse(value.hook as Schema<BeforeAttempt>),
};

const policies = {
  ...stateless,
  /** Refuses calls to a dependency that keeps failing. On a route, that route gets its own. */
  breaker: orBoolean(breaker),
  /** Bounds the requests in flight. On a route, that route gets its own. */
  bulkhead: orBoolean(bulkhead),
  /** Bounds the requests in a span of time. Needs `calls` or `adaptive`. On a route, that route gets its own. */
  rateLimit: orFalse(rateLimit),
};

const routeFields = {
  /** `[METHOD] /path` below the `baseUrl`. `:name` and `*` match one segment, and a final `**` any number. */
  match: value.pattern,
  ...policies,
};

const route = section(routeFields, 'match') as Schema<Route, RouteSettings>;

const dependency = section({
  /** Calls at or below this URL belong to the dependency; the longest match wins. A path such as `/api` means the page's own origin. */
  baseUrl: value.baseUrl,
  /** Policies for some of its endpoints. The first match wins. */
  routes: list(route),
  ...policies,
});

const limits = section({
  /** The highest `retry.attempts` allowed. */
  maxAttempts: value.count,
  /** The longest `timeout.total` allowed. It also caps a timeout set on the client. */
  maxTotal: duration,
  /** Every POST and PATCH must carry an idempotency key. */
  requireKey: flag,
  /** Policies that may not be turned off. */
  alwaysOn: list(oneOf(['timeout', 'retry', 'retry.budget', 'breaker', 'bulkhead', 'rateLimit'])),
});

export const configSchema = section({
  /** Names a preset in errors and explanations. */
  name: value.text,
  /** What this config builds on: a built-in preset, another config, or a list in which later entries win. In a file, also a path or an npm package. */
  extends: value.anything,
  /** Bounds that nothing built on this config can pass or loosen. */
  limits: limits,
  /** The services that you call, by name. A URL that matches none gets a dependency of its own, by origin. */
  dependencies: dictionary(dependency),
  ...policies,
});

const offOnly = leaf<false>('false: a call can only turn this off, so set it on a route', (input) =>
  word(input) === 'false' ? false : undefined,
);

export const callSchema = section({
  ...stateless,
  /** Skips the breaker for this call. */
  breaker: offOnly,
  /** Skips the bulkhead for this call. */
  bulkhead: offOnly,
  /** Skips the rate limit for this call. */
  rateLimit: offOnly,
});

type Base = PresetName | Config;

export interface Config extends v.InferInput<typeof configSchema> {
  /** What this config builds on: a built-in preset, another config, or a list in which later entries win. */
  extends?: Base | readonly Base[];
}

export interface Route extends InputOf<typeof routeFields> {
  /** `[METHOD] /path` below the `baseUrl`. `:name` and `*` match one segment, and a final `**` any number. */
  match: string;
}

/** The `resilience` option of one call. */
export interface CallOptions extends v.InferInput<typeof callSchema> {}

/** The policy keys of one place in a config, in their clean form. */
export type Settings = OutputOf<typeof policies>;

export type RouteSettings = Settings & { match: value.Pattern };

/** One config of a chain of `extends`, in its clean form. */
export type Layer = v.InferOutput<typeof configSchema>;

export type Limits = v.InferOutput<typeof limits>;
