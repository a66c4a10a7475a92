import { expect, it } from 'vitest';
import { backoffMs } from './backoff.ts';

const policy = { baseDelay: 100, maxDelay: 2000 };

it('doubles its ceiling with each failure, up to maxDelay', () => {
  expect([1, 2, 3, 5, 6, 5000].map((failures) => backoffMs(policy, failures, 1))).toEqual([
    100, 200, 400, 1600, 2000, 2000,
  ]);
});

it('spreads from zero to the ceiling, also at maxDelay', () => {
  expect([0, 0.25, 0.5].map((random) => backoffMs(policy, 20, random))).toEqual([0, 500, 1000]);
});

it('stays at zero for a baseDelay of zero, however many failures there were', () => {
  expect(backoffMs({ ...policy, baseDelay: 0 }, 5000, 1)).toBe(0);
});
