import type { Gate } from '../policies/admission/gate.ts';
import { UNKNOWN_WAIT_MS } from '../policies/entry.ts';
import type { BreakerSnapshot, DependencySnapshot, Pressure, StateSnapshot } from '../snapshot.ts';
import { now } from '../time/alarm.ts';
import { type Dependency, remember } from './dependency.ts';
import type { Endpoint } from './endpoint.ts';
import { percentilesOf } from './latency-window.ts';
import type { Binding } from './registry.ts';

const latencyOf = (endpoints: Iterable<Endpoint>) => percentilesOf([...endpoints].map(({ latency }) => latency));

/** A dependency whose every endpoint is cut off is down, whichever breaker says so. */
function overallBreaker(dependency: Dependency): BreakerSnapshot | undefined {
  const scope = dependency.holdings.get(undefined)?.breakers;
  const parts = [...(scope?.parts.values() ?? [])];
  const isCutOff = scope?.whole.state === 'closed' && parts.every(({ state }) => state !== 'closed');
  return ((isCutOff && parts[0]) || scope?.whole)?.snapshot();
}

export function snapshotOf(dependency: Dependency): DependencySnapshot {
  const parts = dependency.holdings.get(undefined)?.breakers?.parts;
  const byRoute = new Map<string | undefined, Endpoint[]>();
  const paths: [string, StateSnapshot][] = [];
  for (const endpoint of dependency.endpoints) {
    remember(byRoute, endpoint.route, () => []).push(endpoint);
    const circuit = parts?.get(endpoint);
    if (endpoint.path && circuit && circuit.state !== 'closed') {
      paths.push([endpoint.path, { breaker: circuit.snapshot(), latency: latencyOf([endpoint]) }]);
    }
  }
  const bindings = [...dependency.bindings.values()];
  const routes: Record<string, StateSnapshot> = {};
  for (const { rule, breakers, pool, rates } of bindings) {
    if (rule.route === undefined) continue;
    const endpoints = byRoute.get(rule.route) ?? [];
    const part = rule.catchAll ? undefined : parts?.get(endpoints[0] as Endpoint);
    routes[rule.route] = {
      breaker: (part && breakers?.whole.state === 'closed' ? part : breakers?.whole)?.snapshot(),
      bulkhead: rule.owns.bulkhead ? pool?.snapshot() : undefined,
      rateLimit: rule.owns.rateLimit ? rates?.snapshot() : undefined,
      latency: latencyOf(endpoints),
    };
  }
  const { retry } = (bindings.find(({ rule }) => !rule.route) ?? bindings[0])?.rule.policy ?? {};
  const { override } = dependency;
  return {
    breaker: overallBreaker(dependency),
    bulkhead: bindings.find(({ rule, pool }) => pool && !rule.owns.bulkhead)?.pool?.snapshot(),
    rateLimit: bindings.find(({ rule, rates }) => rates && !rule.owns.rateLimit)?.rates?.snapshot(),
    latency: latencyOf(dependency.endpoints),
    retryBudget: retry && retry.budget ? Math.floor(dependency.budget.balance(retry.budget, now())) : undefined,
    override: override && { reason: override.reason, expiresInMs: override.expiresInMs },
    routes,
    paths: Object.fromEntries(paths),
  };
}

export function pressureOf({ dependency, pool, gates }: Binding): Pressure {
  const { inFlight = 0, limit = Infinity } = pool?.snapshot() ?? {};
  const queued = gates.reduce((count, gate) => count + gate.queued, 0);
  const breaker = overallBreaker(dependency);
  const gateWaitMs = (gate: Gate): number =>
    gate.queued === 0 && (gate.hasRoom || gate.isOpen()) ? 0 : Math.max(1, gate.waitMs(gate.queued) ?? UNKNOWN_WAIT_MS);
  const waitMs = Math.ceil(
    Math.max(dependency.override?.waitMs() ?? breaker?.nextProbeInMs ?? 0, ...gates.map(gateWaitMs)),
  );
  return { load: (inFlight + queued) / limit, inFlight, queued, ready: waitMs === 0, waitMs };
}
