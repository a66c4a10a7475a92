import type { Rules } from './compile.ts';
import { DEFAULT_TIMEOUT, defaultTotalMs } from './defaults.ts';
import type { Milliseconds, Policy } from './policy.ts';
import { isRecord } from './shapes.ts';
import { NO_ORIGIN } from './values.ts';

/** A copy in which each hook and outbox is just `true`. */
export type Plain<Value> = Value extends ((...args: never[]) => unknown) | { enqueue: unknown }
  ? true
  : Value extends object
    ? { readonly [Key in keyof Value]: Plain<Value[Key]> }
    : Value;

/** What a call would do, given a small body that can be sent again and no timeout set on the client. */
export interface Explanation {
  readonly method: string;
  /** A configured name, or the origin. */
  readonly dependency: string;
  readonly route: string | undefined;
  /** With the default timeouts filled in. */
  readonly policy: Plain<Policy>;
  readonly retry: {
    /** `with-key`: only if the caller sends an idempotency key. */
    readonly allowed: 'yes' | 'with-key' | 'no';
    readonly why: string;
  };
  /** Until the response starts. With `with-key`, for a call that has one. */
  readonly worstCase: {
    /** Hedges included. */
    readonly requests: number;
    /** The hard bound, which queueing and Retry-After can use up. */
    readonly durationMs: Milliseconds;
    /** When nothing queues and every request hangs. */
    readonly hangMs: Milliseconds;
  };
}

export function explain({ match, maxTotal }: Rules, typedMethod: string, typedUrl: string): Explanation {
  const method = typedMethod.trim().toUpperCase();
  const url = new URL(typedUrl, globalThis.location?.href ?? NO_ORIGIN);
  const origin = url.origin === NO_ORIGIN ? '' : url.origin;
  const rule = match(method, origin, url.pathname);
  const { policy } = rule;
  const [allowed, why] = retryVerdict(method, policy);
  const retry = allowed !== 'no' && policy.retry;
  const attempts = retry ? retry.attempts : 1;
  const total = Math.min(policy.timeout.total ?? defaultTotalMs(policy.timeout.attempt), maxTotal);
  const attempt = policy.timeout.attempt ?? (retry ? DEFAULT_TIMEOUT.attempt : Infinity);

  // The last attempt gets no default timeout, since nothing could follow it.
  let hangMs = policy.timeout.attempt ?? Infinity;
  for (let retries = 0; retry && retries < attempts - 1 && hangMs < total; retries++)
    hangMs += attempt + Math.min(retry.maxDelay, retry.baseDelay && retry.baseDelay * 2 ** retries);

  return {
    method,
    dependency: rule.dependency ?? origin,
    route: rule.route,
    policy: plain({ ...policy, timeout: { attempt, total, idle: policy.timeout.idle ?? DEFAULT_TIMEOUT.idle } }),
    retry: { allowed, why },
    worstCase: { requests: attempts * (policy.hedge ? 2 : 1), durationMs: total, hangMs: Math.min(hangMs, total) },
  };
}

function retryVerdict(method: string, { retry, idempotency }: Policy): [Explanation['retry']['allowed'], string] {
  if (!retry || retry.attempts < 2) return ['no', 'retries are off'];
  if (method === 'POST' || method === 'PATCH') {
    return idempotency.key
      ? ['yes', `${idempotency.header} is ${idempotency.key === 'generate' ? 'generated' : 'required'}`]
      : ['with-key', `${method} is sent once unless it carries ${idempotency.header}`];
  }
  return retry.methods.includes(method)
    ? ['yes', `${method} is in retry.methods`]
    : ['no', `${method} is not in retry.methods`];
}

function plain<Value>(value: Value): Plain<Value> {
  if (Array.isArray(value)) return [...value] as Plain<Value>;
  if (!isRecord(value)) return (typeof value === 'function' || value) as Plain<Value>;
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    key === 'outbox' || (key === 'body' ? field : plain(field)),
  ]);
  return Object.fromEntries(fields);
}
