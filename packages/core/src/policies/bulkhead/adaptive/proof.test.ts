import { expect, test } from 'vitest';
import { Proof } from './proof.ts';

const TARGET_MS = 200;
const SPARE_MS = 4000;

/** One round each second. */
function after(rounds: readonly (readonly [latencyMs: number, load: number])[]): Proof {
  const proof = new Proof();
  rounds.forEach(([latencyMs, load], second) => {
    const sample = {
      size: 8,
      load,
      latencyMs,
      lateness: latencyMs / TARGET_MS,
      usualRate: 0.01,
      queued: 0,
      at: 1000 * second,
    };
    proof.noteRound(sample);
  });
  return proof;
}

test('latency that stays level while the load is cut proves nothing', () => {
  expect(
    after([
      [2000, 20],
      [2300, 10],
      [1800, 5],
    ]),
  ).toMatchObject({ isGiven: false, isRefuted: false });
});

test.each([
  [
    'falls with the load',
    after([
      [2000, 20],
      [900, 10],
    ]),
  ],
  [
    'falls to the target',
    after([
      [250, 20],
      [180, 10],
    ]),
  ],
])('latency that %s is proof', (_how, proof) => {
  expect(proof).toMatchObject({ isGiven: true, isRefuted: false });
});

test.each([
  [
    'under four times the load',
    after([
      [2000, 10],
      [2100, 40],
    ]),
  ],
  ['for over a minute', after(Array.from({ length: 62 }, () => [2000, 2]))],
])('latency that stays level %s refutes it', (_how, proof) => {
  expect(proof).toMatchObject({ isGiven: false, isRefuted: true });
});

test.each([
  { firstLateMs: 300, recentMs: 2000, targetMs: 200, isGiven: true },
  { firstLateMs: 1500, recentMs: 2000, targetMs: 200, isGiven: false },
  { firstLateMs: 300, recentMs: 350, targetMs: 200, isGiven: false },
  { firstLateMs: 2200, recentMs: 2200, targetMs: 2000, isGiven: true },
])(
  'from $firstLateMs to $recentMs ms, for a target of $targetMs, is a build-up: $isGiven',
  ({ isGiven, ...latencies }) => {
    const proof = new Proof();
    proof.noteAnswer(latencies, SPARE_MS);
    expect(proof.isGiven).toBe(isGiven);
  },
);
