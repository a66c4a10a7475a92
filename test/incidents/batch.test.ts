import { servers, simulate } from 'keelson/testing/simulator';
import { expect, test } from 'vitest';

test('a batch job gives way to a slowed dependency, and loses no call', { timeout: 60_000 }, async () => {
  const { figures, series } = await simulate(
    { extends: 'batch' },
    {
      name: 'import',
      summary: 'The dependency loses most of its workers while a job feeds it.',
      seconds: 60,
      window: [10, 40],
      patienceMs: 120_000,
      traffic: [{ url: 'https://api.test/rows/{id}', rate: 60 }],
      server: servers.queueing({ workers: 16, latencyMs: 100, degraded: { workers: 2, latencyMs: 100 } }),
    },
  );
  expect(figures.success).toBe(100);
  expect(series.limit[30]).toBeLessThan(8);
});
