import type { Limits, Settings } from './schema.ts';

/** Takes a dotted path below the place being checked. */
export type Report = (field: string, value: unknown, message: string) => void;

export function strictest(first: Limits, second: Limits = {}): Required<Limits> {
  return {
    maxAttempts: Math.min(first.maxAttempts ?? Infinity, second.maxAttempts ?? Infinity),
    maxTotal: Math.min(first.maxTotal ?? Infinity, second.maxTotal ?? Infinity),
    requireKey: !!(first.requireKey || second.requireKey),
    alwaysOn: [...new Set([...(first.alwaysOn ?? []), ...(second.alwaysOn ?? [])])],
  };
}

/** Loosening would have no effect, so say so. `alwaysOn` lists add up. */
export function checkNotLoosened(own: Limits = {}, inherited: Required<Limits>, report: Report): void {
  for (const key of ['maxAttempts', 'maxTotal', 'requireKey'] as const) {
    if (key === 'requireKey' ? inherited[key] && own[key] === false : (own[key] ?? 0) > inherited[key])
      report(`limits.${key}`, own[key], `cannot loosen the inherited limit of ${inherited[key]}`);
  }
}

/** Judges what was configured. A default that passes a limit is lowered instead. */
export function checkLimits(settings: Settings, limits: Required<Limits>, report: Report): void {
  const { timeout = {}, retry = {}, idempotency } = settings;
  const refuse = (field: string, value: unknown, limit: keyof Limits) =>
    report(field, value, `not allowed by limits.${limit} (${limits[limit]}${limit === 'maxTotal' ? 'ms' : ''})`);

  const total = timeout === false ? false : timeout.total;
  if ((total === false ? Infinity : (total ?? 0)) > limits.maxTotal)
    refuse(timeout ? 'timeout.total' : 'timeout', total, 'maxTotal');
  if (retry && (retry.attempts ?? 0) > limits.maxAttempts) refuse('retry.attempts', retry.attempts, 'maxAttempts');
  if (limits.requireKey && idempotency === false) refuse('idempotency', false, 'requireKey');

  for (const policy of limits.alwaysOn) {
    if (policy === 'retry.budget' ? retry && retry.budget === false : settings[policy] === false)
      refuse(policy, false, 'alwaysOn');
    if (policy === 'retry' && retry && retry.attempts === 1) refuse('retry.attempts', 1, 'alwaysOn');
    if (policy === 'timeout' && timeout)
      for (const field of ['total', 'idle'] as const)
        if (timeout[field] === false) refuse(`timeout.${field}`, false, 'alwaysOn');
  }
}
