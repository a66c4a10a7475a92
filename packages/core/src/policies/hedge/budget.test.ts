import { expect, it } from 'vitest';
import { HedgeBudget } from './budget.ts';

function hedgesOver(budget: HedgeBudget, calls: number, share: number): number {
  let hedges = 0;
  for (let call = 0; call < calls; call++) {
    budget.earn(share);
    if (budget.trySpend()) hedges++;
  }
  return hedges;
}

it('lets a new client hedge at once, and then keeps to its share', () => {
  const budget = new HedgeBudget();
  expect(hedgesOver(budget, 10, 1 / 16)).toBe(6);
  expect(hedgesOver(budget, 1600, 1 / 16)).toBe(100);
});

it('saves up ten hedges at most', () => {
  const budget = new HedgeBudget();
  for (let call = 0; call < 10_000; call++) budget.earn(0.05);
  expect(hedgesOver(budget, 100, 0)).toBe(10);
});

it('allows none with a share of zero', () => {
  expect(hedgesOver(new HedgeBudget(), 100, 0)).toBe(0);
});
