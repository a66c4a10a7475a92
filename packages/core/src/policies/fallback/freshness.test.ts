import { expect, it } from 'vitest';
import { usableAgeMs } from './freshness.ts';

it.each([
  [undefined, Infinity],
  ['max-age=60', Infinity],
  ['private, no-cache="set-cookie"', Infinity],
  ['max-age=60, must-revalidate', 60_000],
  ['Max-Age="60",Must-Revalidate', 60_000],
  ['s-maxage=600, max-age=60, must-revalidate, stale-if-error=600', 60_000],
  ['max-age=60, stale-if-error=30', 90_000],
  ['no-cache, stale-if-error=30', 30_000],
  ['stale-if-error=0', 0],
])('lets a response with %j stand in up to an age of %d ms', (header, ageMs) => {
  expect(usableAgeMs(header)).toBe(ageMs);
});

it.each(['no-store', 'NO-STORE, stale-if-error=60', 'no-cache', 'must-revalidate', 'max-age=0, must-revalidate'])(
  'does not keep a response with %j',
  (header) => {
    expect(usableAgeMs(header)).toBeLessThan(0);
  },
);
