import { describe, test } from 'vitest';
import { type LoopbackIncident, loopbackIncidents, runOnLoopback } from '../../bench/incidents/loopback.ts';

// Each protected client is held against a bare one that runs beside it, so a busy machine slows both alike.
async function besideBare(incident: LoopbackIncident) {
  const run = (client: 'axios' | 'ky', protection: boolean) =>
    runOnLoopback(incident, { client, protection, seconds: 6 });
  const [bare, axios, ky] = await Promise.all([run('axios', false), run('axios', true), run('ky', true)]);
  return { bare, protectedRuns: Object.entries({ axios, ky }) };
}

describe('the service preset on real sockets', { timeout: 60_000 }, () => {
  test('keeps the excess of an overload away from the server, and the server busy', async ({ expect }) => {
    const { bare, protectedRuns } = await besideBare(loopbackIncidents.overload);
    expect(bare.backlog).toBeGreaterThan(250);
    for (const [client, run] of protectedRuns) {
      expect.soft(run.backlog, `${client}: backlog`).toBeLessThan(bare.backlog / 4);
      expect.soft(run.requests, `${client}: requests`).toBeLessThan(0.75 * run.calls);
      expect.soft(run.successes, `${client}: successes`).toBeGreaterThan(0.7 * bare.successes);
    }
  });

  test('answers stalled calls from a second request, for little extra load', async ({ expect }) => {
    const { bare, protectedRuns } = await besideBare(loopbackIncidents.tail);
    expect(bare.stalled).toBe(9);
    for (const [client, run] of protectedRuns) {
      expect.soft(run.successes, `${client}: successes`).toBe(run.calls);
      expect.soft(run.stalled, `${client}: stalled`).toBeLessThanOrEqual(3);
      expect.soft(run.requests, `${client}: requests`).toBeLessThan(1.15 * run.calls);
    }
  });

  test('causes far fewer 429s, and still uses the quota', async ({ expect }) => {
    const { bare, protectedRuns } = await besideBare(loopbackIncidents.rateLimit);
    expect(bare.throttled).toBeGreaterThan(150);
    for (const [client, run] of protectedRuns) {
      expect.soft(run.throttled, `${client}: 429s`).toBeLessThan(bare.throttled / 2);
      expect.soft(run.successes, `${client}: successes`).toBeGreaterThan(0.75 * bare.successes);
    }
  });
});
