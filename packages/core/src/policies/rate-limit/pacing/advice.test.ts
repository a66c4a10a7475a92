import { expect, test } from 'vitest';
import { Advice } from './advice.ts';

const ADVISED_MS = 30_000;

/** How many 429s in a row it takes until all calls wait. */
function throttlesToPause(advice: Advice, time: number): number {
  let count = 1;
  while (!advice.isForAll(time, ADVISED_MS)) count++;
  return count;
}

test.each([
  ['before the advice was given', 900, 3],
  ['in spite of the advice', 2000, 30],
  ['as the advice ran out', 30_500, 3],
])('after a request that left %s is accepted', (_when, sentAt, needed) => {
  const advice = new Advice();
  advice.isForAll(1000, ADVISED_MS);
  advice.accept(sentAt);
  expect(throttlesToPause(advice, 31_000)).toBe(needed);
});

test('advice is believed again a minute after it was last wrong', () => {
  const advice = new Advice();
  advice.isForAll(1000, ADVISED_MS);
  advice.accept(2000);
  expect(throttlesToPause(advice, 62_000)).toBe(3);
});
