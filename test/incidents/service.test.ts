import {
  drawIncident,
  type Incident,
  type IncidentName,
  judgeDraw,
  simulate,
  standardIncidents,
  unprotected,
} from 'keelson/testing/simulator';
import { describe, expect, test } from 'vitest';
import { keelsonWith } from '../../bench/incidents/keelson.ts';
import { shapedVariants } from '../../bench/incidents/shaped-variants.ts';

const service = keelsonWith({ extends: 'service' });

// One incident for each way in which a policy can fail or do harm. bench/incidents runs them all, on more seeds.
const TROUBLE: IncidentName[] = [
  'flaky',
  'outage',
  'slugOutage',
  'deadRoute',
  'blackhole',
  'brownout',
  'priority',
  'fleet10',
  'tail',
  'rateLimit',
  'paymentSilent',
];
const NO_TROUBLE: IncidentName[] = ['healthy', 'burst', 'slowHealthy', 'latencyShift', 'payment'];

describe('the service preset', { timeout: 60_000 }, () => {
  test.each([...TROUBLE, ...NO_TROUBLE])('holds in %s', async (incident) => {
    const { verdicts } = await simulate(service, incident);
    expect(verdicts).not.toHaveLength(0);
    expect(verdicts.filter((verdict) => !verdict.holds)).toEqual([]);
  });
});

test('a server that sheds gets less load, and stays as busy', { timeout: 60_000 }, async () => {
  const { figures } = await simulate(service, 'shedding');
  expect(figures.load).toBeLessThan(0.75);
  expect(figures.promptGoodput).toBeGreaterThan(97);
});

test('503s that come at any load are not taken for a full queue', { timeout: 60_000 }, async () => {
  // Writes without a key, of which 86% fail at once. The calls that the breaker lets go look like a surge.
  const { harm, figures } = await judgeDraw(service, drawIncident('partial', 1001));
  expect(figures.calls).toBeGreaterThan(400);
  expect(harm).toBe('none');
});

test.each([
  ['thinSlowdown', 1013],
  ['thinSlowdown', 1019],
  ['slightOverload', 1018],
  ['strayThrottles', 1004],
  ['strayThrottles', 1017],
  ['silentQuota', 1009],
] as const)('the adaptive limits cost no call in %s#%i', { timeout: 60_000 }, async (family, seed) => {
  expect(await judgeDraw(service, drawIncident(family, seed))).toMatchObject({ holds: true, harm: 'none' });
});

describe('the service preset at other scales', { timeout: 60_000 }, () => {
  test.each([
    ['overload', { latencyMs: 1000, rate: 35 }, 1],
    ['overload', { latencyMs: 100, rate: 70, spread: 1 }, 1],
    ['latencyShift', { latencyMs: 100, rate: 70, spread: 1 }, 3],
    ['burst', { latencyMs: 100, rate: 70, spread: 1 }, 3],
    ['flaky', { latencyMs: 100, rate: 70, spread: 1 }, 2],
    ['fleet10', {}, 4],
  ] as const)('holds in %s with %o, seed %i', async (name, workload, seed) => {
    const { holds } = await simulate(service, standardIncidents(workload)[name], { seed });
    expect(holds).toBe(true);
  });
});

test('a server that slows down and queues as well is kept busy', { timeout: 60_000 }, async () => {
  const slowed = shapedVariants.find(({ name }) => name === 'overload.slowed3') as Incident;
  expect((await simulate(service, slowed, { seed: 3 })).holds).toBe(true);
});

describe('a bare client', { timeout: 60_000 }, () => {
  test.each(TROUBLE)('falls short in %s', async (incident) => {
    expect((await simulate(unprotected, incident)).holds).toBe(false);
  });
});
