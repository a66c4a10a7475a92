import { expect, it } from 'vitest';
import { Outage } from './outage.ts';

const POLICY = { probes: 1, rideOut: 6000 };

/** The times of the probes that fail until the waiting calls are refused. */
function probeTimes(outage: Outage, isCostly: boolean): number[] {
  const times: number[] = [];
  for (let time = 0; !outage.isHopeless(time);) {
    time = outage.probeAt(time, isCostly);
    times.push(Math.round(time));
    outage.startProbe(time)();
    outage.probeFailed(time);
    outage.isConfirmed = true;
  }
  return times;
}

it('probes every fifth of its age, from 40 to 500 ms, and once more as the ride-out ends', () => {
  const times = probeTimes(new Outage(POLICY, 0, true), false);
  expect(times.slice(0, 7)).toEqual([40, 80, 120, 160, 200, 240, 288]);
  expect([(times.at(-2) as number) - (times.at(-3) as number), times.at(-1)]).toEqual([500, 6000]);
});

it('spends few calls that cannot be tried again', () => {
  expect(probeTimes(new Outage(POLICY, 0, true), true)).toEqual([160, 320, 576, 1037, 1866, 3359, 5359, 6000]);
});

it('keeps to a configured pause, and gives up when the next probe is too late', () => {
  expect(probeTimes(new Outage({ ...POLICY, openFor: 2500 }, 0, true), true)).toEqual([2500, 5000]);
});

it('lets another probe go when one hangs', () => {
  const outage = new Outage(POLICY, 0, true);
  outage.startProbe(40);
  expect([outage.probeAt(100), outage.probeAt(540) <= 540]).toEqual([540, true]);
});

it('is worth waiting for while it is young, or not known to go on', () => {
  expect([5999, 6000].map((time) => new Outage(POLICY, 0, true).isWorthWaiting(time))).toEqual([true, false]);
  expect(new Outage(POLICY, 0, false).isWorthWaiting(60_000)).toBe(true);
  expect(new Outage({ ...POLICY, rideOut: 0 }, 0, false).isWorthWaiting(0)).toBe(false);
});
