import { expect, test } from 'vitest';
import { Pace } from './pace.ts';

const DEMAND_PER_SECOND = 300;

/** Sends as fast as the pace allows, and counts the answers from `fromSecond` on. */
function drive(accepts: (time: number) => boolean, fromSecond: number, toSecond: number) {
  const pace = new Pace();
  const counts = { accepted: 0, throttled: 0 };
  for (let time = 0; time < 1000 * toSecond; time += 1000 / Math.min(pace.perSecond, DEMAND_PER_SECOND)) {
    pace.noteSending(time);
    const isAccepted = accepts(time);
    const demand = pace.perSecond < DEMAND_PER_SECOND ? 'waiting' : 'none';
    if (isAccepted) pace.accept(time, demand);
    else pace.throttle(time, false, demand);
    if (time >= 1000 * fromSecond) counts[isAccepted ? 'accepted' : 'throttled']++;
  }
  return { perSecond: counts.accepted / (toSecond - fromSecond), share: counts.throttled / counts.accepted };
}

function windowOf(quotaAt: (time: number) => number): (time: number) => boolean {
  const used: number[] = [];
  return (time) => {
    const second = Math.floor(time / 1000);
    used[second] = (used[second] ?? 0) + 1;
    return used[second] <= quotaAt(time);
  };
}

test.each([5, 30, 200])('it uses a quota of %i a second, for few 429s', (quota) => {
  const { perSecond, share } = drive(
    windowOf(() => quota),
    20,
    120,
  );
  expect(perSecond).toBeGreaterThan(0.95 * quota);
  expect(share).toBeLessThan(0.05);
});

test('it finds a quota that was raised fourfold within half a minute', () => {
  const raised = windowOf((time) => (time < 30_000 ? 50 : 200));
  expect(drive(raised, 60, 70).perSecond).toBeGreaterThan(190);
});

test('it follows a quota that is cut to a third', () => {
  const cut = windowOf((time) => (time < 30_000 ? 150 : 50));
  expect(drive(cut, 40, 70).share).toBeLessThan(0.05);
});

test('it gives up pacing when one call in ten is throttled at any rate', () => {
  let calls = 0;
  expect(drive(() => ++calls % 10 !== 0, 30, 60).perSecond).toBeCloseTo(0.9 * DEMAND_PER_SECOND, 0);
});

test('one accepted call ends the slow pace that a run of 429s left', () => {
  const pace = new Pace();
  for (let time = 0; time < 2000; time += 50) pace.noteSending(time);
  for (let count = 0; count < 100; count++) pace.throttle(2000, false, 'waiting');
  pace.take(2000);
  expect(pace.nextAt).toBeGreaterThan(10_000);
  pace.accept(2020, 'waiting');
  expect(pace.nextAt).toBeLessThan(2200);
});
