import { requireRange } from '../../faults/script.ts';
import { type Incident, requireHttpUrl } from '../incident.ts';
import { blackhole, blip, brownout, brownoutLong, browser, deadRoute, flaky, outage, slugOutage } from './failures.ts';
import {
  burst,
  burstFinite,
  healthy,
  latencyShift,
  mixedOneRoute,
  mixedRoutes,
  slowHealthy,
  tail,
} from './harmless.ts';
import { dip, fleet10, fleet100, overload, priority, rateBucket, rateLimit, shedding } from './overload.ts';
import { build, type Scale } from './scale.ts';
import { payment, paymentKeyed, paymentNoDedup, paymentSilent } from './writes.ts';

const RECIPES = {
  healthy,
  burst,
  burstFinite,
  mixedRoutes,
  mixedOneRoute,
  slowHealthy,
  latencyShift,
  tail,
  blip,
  flaky,
  browser,
  outage,
  slugOutage,
  deadRoute,
  blackhole,
  brownout,
  brownoutLong,
  dip,
  overload,
  priority,
  shedding,
  fleet10,
  fleet100,
  rateLimit,
  rateBucket,
  payment,
  paymentNoDedup,
  paymentKeyed,
  paymentSilent,
};

export type IncidentName = keyof typeof RECIPES;

/** Your own traffic. Whatever is left out stays as each incident usually has it. */
export interface Workload {
  /** Decides which dependency and route of a config apply. It is never contacted. `{id}` stands for a number. */
  readonly url?: string;
  /** Where incidents put the dependency's other routes. By default, the URL without its last name. */
  readonly baseUrl?: string;
  readonly method?: string;
  /** Callers send idempotency keys of their own. */
  readonly keyed?: boolean;
  /** Calls per second in normal times, from 0.1 to 2,000. */
  readonly rate?: number;
  /** The dependency's mean latency when it is well, from 1 ms to a minute. */
  readonly latencyMs?: number;
  /** The sigma of its log-normal latency, up to 1.5. At 0.3 the p99 is twice the median, and at 1 ten times. */
  readonly spread?: number;
}

/** The standard incidents with their targets, scaled to a workload if one is given. */
export function standardIncidents(workload: Workload = {}): Record<IncidentName, Incident> {
  const scale = toScale(workload);
  const entries = Object.entries(RECIPES).map(([name, recipe]) => [name, build(name, recipe, scale)]);
  return Object.fromEntries(entries);
}

export function incidentNamed(name: IncidentName): Incident {
  if (!Object.hasOwn(RECIPES, name))
    throw new TypeError(`There is no incident "${name}". Choose from: ${Object.keys(RECIPES).join(', ')}`);
  return build(name, RECIPES[name], {});
}

function toScale({ url, baseUrl, method, keyed, rate, latencyMs, spread }: Workload): Partial<Scale> {
  if (rate !== undefined) requireRange('rate', rate, 0.1, 2000);
  if (latencyMs !== undefined) requireRange('The latency in milliseconds', latencyMs, 1, 60_000);
  if (spread !== undefined) requireRange('spread', spread, 0, 1.5);
  if (url !== undefined) requireHttpUrl('url', url.trim());
  if (baseUrl !== undefined) requireHttpUrl('baseUrl', baseUrl.trim());
  if (method !== undefined && !/^[a-z]+$/i.test(method.trim()))
    throw new TypeError(`method must be an HTTP method such as GET, not ${JSON.stringify(method)}`);

  const base = (baseUrl?.trim() ?? (url && parentOf(url.trim())))?.replace(/\/+$/, '');
  const scale = {
    url: url?.trim() ?? (base && `${base}/items/{id}`),
    baseUrl: base,
    method: method?.trim().toUpperCase(),
    keyed,
    rate,
    latencyMs,
    spread,
  };
  return Object.fromEntries(Object.entries(scale).filter(([, value]) => value !== undefined));
}

function parentOf(url: string): string {
  return new URL('.', url.replace(/\/\{(id|slug)\}.*/, '')).href;
}
