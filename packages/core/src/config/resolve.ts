import * as defaults from './defaults.ts';
import type { FallbackPolicy, Policy } from './policy.ts';
import type { Limits, Settings } from './schema.ts';

type Unbounded<Value> = Exclude<Value, false> | number;

function offAsInfinity<Value>(value: Value): Unbounded<Value> {
  return (value === false ? Infinity : value) as Unbounded<Value>;
}

/** Fills merged settings in with the defaults. For a write, `settings.fallback` must be the write's own. */
export function resolve(settings: Settings, read: boolean, limits: Required<Limits>): Policy {
  const { timeout = {}, retry = {}, breaker = {}, bulkhead = {}, rateLimit, hedge, propagation } = settings;
  const { key, header = defaults.DEFAULT_IDEMPOTENCY_HEADER } = settings.idempotency || {};
  const { attempt, total, idle } = timeout || ({ attempt: false, total: false, idle: false } as const);
  return {
    timeout: {
      attempt: offAsInfinity(attempt),
      total: offAsInfinity(total),
      idle: offAsInfinity(idle),
    },
    retry: retry && {
      ...defaults.DEFAULT_RETRY,
      attempts: Math.min(defaults.DEFAULT_RETRY.attempts, limits.maxAttempts),
      maxDelay: Math.max(defaults.DEFAULT_RETRY.maxDelay, retry.baseDelay ?? 0),
      ...retry,
      budget: retry.budget !== false && { ...defaults.DEFAULT_BUDGET, ...retry.budget },
      when: retry.when || undefined,
    },
    idempotency: { key: key ?? (limits.requireKey ? 'required' : undefined), header },
    breaker: breaker && {
      ...defaults.DEFAULT_BREAKER,
      ...breaker,
      consecutiveFailures: offAsInfinity(breaker.consecutiveFailures ?? defaults.DEFAULT_BREAKER.consecutiveFailures),
      slowCall: offAsInfinity(breaker.slowCall ?? defaults.DEFAULT_BREAKER.slowCall),
    },
    bulkhead: bulkhead && {
      ...defaults.DEFAULT_BULKHEAD,
      ...bulkhead,
      maxWait: offAsInfinity(bulkhead.maxWait ?? defaults.DEFAULT_BULKHEAD.maxWait),
    },
    rateLimit: !!rateLimit && { ...defaults.DEFAULT_RATE_LIMIT, ...rateLimit },
    hedge: read && !!hedge && { ...defaults.DEFAULT_HEDGE, ...hedge },
    priority: settings.priority ?? 'normal',
    fallback: usableFallbacks(settings.fallback, read),
    propagation: !!propagation && { deadline: false, retries: false, ...propagation },
    beforeAttempt: settings.beforeAttempt ?? false,
  };
}

function usableFallbacks(fallback: Settings['fallback'], read: boolean): FallbackPolicy | false {
  const usable = Object.entries(fallback || {}).filter(
    ([kind, value]) => value && kind !== (read ? 'outbox' : 'stale'),
  );
  return usable.length > 0 && Object.fromEntries(usable);
}
