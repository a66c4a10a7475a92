import { createRequire } from 'node:module';
import Bottleneck from 'bottleneck';
import { describe, expect, it } from 'vitest';
import { settingsOf } from './borrowed/instance.ts';
import { KEYS } from './cluster/limiter.ts';
import { AMENDMENTS, amendScript } from './cluster/scripts.ts';

const scripts: { names: string[]; keys(name: string, id: string): string[]; payload(name: string): string } =
  createRequire(import.meta.url)('bottleneck/lib/Scripts.js');

// What these internals do in a running Redis is tested in test/fleet.
describe('bottleneck', () => {
  it('keeps a limiter under the keys that the renewal names', () => {
    expect(KEYS.map((key) => `b_id_${key}`)).toEqual([...scripts.keys('register', 'id'), 'b_id_declarations']);
  });

  it.each(AMENDMENTS)('has %s in its scripts, and in none once they are amended', (text) => {
    expect(scripts.payload('register')).toContain(text);
    for (const name of scripts.names) expect(amendScript(scripts.payload(name))).not.toContain(text);
  });

  it('frees a job by its id alone, whichever client asks', () => {
    expect(scripts.payload('free')).toContain("redis.call('zadd', job_expirations_key, 0, index)");
  });

  it("shows a limiter's settings, also after an update", async () => {
    const limiter = new Bottleneck();
    expect(settingsOf(limiter)).toEqual({ maxConcurrent: Infinity, paces: false, isClustered: false });
    await limiter.updateSettings({ maxConcurrent: 3, minTime: 1 });
    expect(settingsOf(limiter)).toMatchObject({ maxConcurrent: 3, paces: true });
    expect(settingsOf(new Bottleneck({ reservoir: 0 })).paces).toBe(true);
  });
});
