import type { Attempt } from '../../call/attempt.ts';
import type { Call } from '../../call/call.ts';
import { isServed, type Outcome } from '../../call/outcome.ts';
import { DEFAULT_TIMEOUT } from '../../config/defaults.ts';
import type { BreakerPolicy } from '../../config/policy.ts';
import { now } from '../../time/alarm.ts';
import type { Layer } from '../layer.ts';
import type { Circuit } from './circuit.ts';

/** Callers in a hurry, with shorter deadlines than this, cannot open a breaker for everyone else. */
const FAIR_CHANCE_MS = 250;
/** While other requests are out, a run of failures waits this long for one of them to succeed. */
const ANSWER_MEDIANS = 2;
const LONGEST_DOUBT_MS = 1000;

/** `undefined` if the call may pass; otherwise how long until it may. */
export function breakerWaitMs(call: Call): number | undefined {
  const { dependency, endpoint } = call;
  if (dependency.override) return dependency.override.waitMs();
  const scope = call.policy.breaker && call.binding.breakers;
  if (!scope) return undefined;
  const waitMs = scope.whole.waitMs() ?? scope.parts.get(endpoint)?.waitMs();
  return waitMs === undefined || scope.isKnownHealthy(endpoint, call.method) ? undefined : waitMs;
}

export function breakersAreClosed({ binding, endpoint, dependency }: Call): boolean {
  const scope = binding.breakers;
  if (dependency.override) return false;
  return !scope || (scope.whole.state === 'closed' && (scope.parts.get(endpoint)?.state ?? 'closed') === 'closed');
}

/** A request that the deadline cut is evidence only if it had a fair chance, and the time did not go to waiting. */
function hadFairChance({ call, latencyMs }: Attempt): boolean {
  const allowedMs = call.deadline - call.startedAt;
  if (latencyMs < allowedMs / 2) return false;
  return (
    latencyMs >= call.totalMs / 2 ||
    latencyMs >= Math.max(FAIR_CHANCE_MS, 3 * (call.endpoint.latency.quantile(0.5) ?? 0))
  );
}

/** `undefined` for an outcome that says nothing about the dependency's health. */
function isHealthy(attempt: Attempt, outcome: Outcome, { slowCall }: BreakerPolicy): boolean | undefined {
  if (attempt.sentAt === undefined) return undefined;
  switch (outcome.kind) {
    case 'answered':
      return outcome.status === 429 ? undefined : isServed(outcome) && attempt.latencyMs <= slowCall;
    case 'failed':
      return outcome.reason === 'offline' ? undefined : false;
    case 'timeout':
      return outcome.phase !== 'total' || hadFairChance(attempt) ? false : undefined;
    default:
      return undefined;
  }
}

/** With the adaptive control on, Keelson knows when an answer is overdue. Otherwise it waits a whole attempt. */
function probePatienceMs({ policy, endpoint }: Call, { openFor }: BreakerPolicy): number {
  const overdueMs = policy.bulkhead && policy.bulkhead.adaptive ? endpoint.baseline.lateMs() : Infinity;
  return Math.max(openFor, Math.min(overdueMs, DEFAULT_TIMEOUT.attempt));
}

function startProbe(circuit: Circuit | undefined, lapsesAt: number): void {
  if (circuit?.state === 'half-open') circuit.startProbe(lapsesAt);
}

/** Takes a probe's place if one is needed, and records the outcome. Whether the attempt may pass was asked just before. */
export const breaker: Layer = (next) => (attempt) => {
  const { call } = attempt;
  const { endpoint, method } = call;
  const policy = call.policy.breaker as BreakerPolicy;
  const scope = call.binding.breakers;
  if (!scope) return next(attempt);
  const { whole } = scope;
  const part = scope.partFor(endpoint);
  const wholeEpoch = whole.epoch;
  const partEpoch = part?.epoch;
  const isPartClosed = !part || part.state === 'closed';
  let lapsesAt: number | undefined;
  if (whole.state !== 'closed' || !isPartClosed) {
    lapsesAt = now() + probePatienceMs(call, policy);
    startProbe(whole, lapsesAt);
    startProbe(part, lapsesAt);
  }

  scope.inFlight++;
  return next(attempt).then((outcome) => {
    scope.inFlight--;
    const currentWhole = whole.epoch === wholeEpoch ? whole : undefined;
    const currentPart = part?.epoch === partEpoch ? part : undefined;
    if (lapsesAt !== undefined) {
      currentWhole?.endProbe(lapsesAt);
      currentPart?.endProbe(lapsesAt);
    }
    const healthy = isHealthy(attempt, outcome, policy);
    const time = attempt.settledAt;
    if (healthy) {
      // A late success from before a breaker opened must not mark the endpoint as one that may pass it.
      if (currentWhole && currentPart) endpoint.health.set(method, scope.healthEpoch);
      if (currentPart || !part) currentWhole?.recordSuccess(time);
      currentPart?.recordSuccess(time);
    } else if (healthy === false) {
      endpoint.health.set(method, 0);
      const answerMs = ANSWER_MEDIANS * (endpoint.latency.quantile(0.5) ?? 0);
      const leastRunMs = scope.inFlight > 0 ? Math.min(answerMs, LONGEST_DOUBT_MS) : 0;
      currentPart?.recordFailure(time, true, leastRunMs);
      // An endpoint already known to be dead is no news about the others.
      if (isPartClosed || whole.state !== 'closed')
        currentWhole?.recordFailure(time, scope.noteFailure(endpoint, time), leastRunMs);
    }
    return outcome;
  });
};
