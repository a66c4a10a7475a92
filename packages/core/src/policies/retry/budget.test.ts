import { expect, it } from 'vitest';
import { RetryBudget } from './budget.ts';

const policy = { max: 3, perSuccess: 1.5, perSecond: 0.5 };

function spendAll(budget: RetryBudget, time: number, max = policy.max): number {
  let retries = 0;
  while (budget.trySpend({ ...policy, max }, time)) retries++;
  return retries;
}

it('starts full, and refills with time up to its most', () => {
  const budget = new RetryBudget();
  expect([0, 1000, 2000, 1e9].map((time) => spendAll(budget, time))).toEqual([3, 0, 1, 3]);
});

it('saves up fractions that successes earn, but not past its most', () => {
  const budget = new RetryBudget();
  spendAll(budget, 0);
  const afterEarning = (retries: number): number => {
    budget.earn(retries);
    return spendAll(budget, 0);
  };
  expect([1.5, 1.5, 100].map(afterEarning)).toEqual([1, 2, 3]);
});

it('holds what one route spent against another with a different most', () => {
  const budget = new RetryBudget();
  expect([3, 10, 3].map((max) => spendAll(budget, 0, max))).toEqual([3, 7, 0]);
  expect(budget.balance(policy, 0)).toBe(0);
});
