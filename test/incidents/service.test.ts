import { type IncidentName, simulate, unprotected } from 'keelson/testing/simulator';
import { describe, expect, test } from 'vitest';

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
    const { verdicts } = await simulate({ extends: 'service' }, incident);
    expect(verdicts).not.toHaveLength(0);
    expect(verdicts.filter((verdict) => !verdict.holds)).toEqual([]);
  });
});

describe('a bare client', { timeout: 60_000 }, () => {
  test.each(TROUBLE)('falls short in %s', async (incident) => {
    expect((await simulate(unprotected, incident)).holds).toBe(false);
  });
});
