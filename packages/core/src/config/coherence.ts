// The rules that span fields or depend on where a setting stands.
import { checkLimits, type Report } from './limits.ts';
import type { Limits, Settings } from './schema.ts';
import { HEADER_NAME, isRead } from './values.ts';

export type Place = 'top' | 'dependency' | 'route' | 'call';

// The Fetch standard forbids a body with these.
const BODILESS_STATUSES = [204, 205, 304];

/** Judges what one layer wrote in one place. `method` is a route's, if it names one. */
export function checkWritten(settings: Settings, place: Place, report: Report, method?: string): void {
  const { attempt, total } = settings.timeout || {};
  const { baseDelay = 0, maxDelay = Infinity } = settings.retry || {};
  const { outbox, stale, response } = settings.fallback || {};
  const { status = 200, headers = {}, body } = response || {};

  if (attempt && total && attempt > total) report('timeout.attempt', attempt, `is longer than total (${total}ms)`);
  if (baseDelay > maxDelay) report('retry.baseDelay', baseDelay, `is longer than maxDelay (${maxDelay}ms)`);

  if (place === 'top') {
    const fix = 'would apply to every host; move it to a dependency or route';
    if (settings.idempotency && settings.idempotency.key === 'generate') report('idempotency.key', 'generate', fix);
    if (settings.propagation) report('propagation', settings.propagation, fix);
  }
  if (outbox && (place === 'top' || place === 'dependency' || (method && isRead(method))))
    report('fallback.outbox', outbox, 'would never apply; move it to the route or call of a write');
  if (stale && method && !isRead(method)) report('fallback.stale', stale, 'would never apply; move it to a GET route');

  if (body != null && BODILESS_STATUSES.includes(status))
    report('fallback.response.status', status, 'cannot have a body');
  for (const name in headers)
    if (!HEADER_NAME.test(name)) report('fallback.response.headers', name, 'expected a header name');
}

/** Judges a place with all that it inherits. */
export function checkMerged(settings: Settings, limits: Required<Limits>, report: Report): void {
  const { rateLimit, fallback } = settings;
  if (rateLimit && !rateLimit.calls && (!rateLimit.adaptive || rateLimit.per))
    report('rateLimit.calls', undefined, 'is required, unless rateLimit is false or only adaptive');
  const { stale } = fallback || {};
  for (const field of ['maxAge', 'scope'] as const)
    if (stale && !stale[field]) report(`fallback.stale.${field}`, undefined, 'is required');
  checkLimits(settings, limits, report);
}
