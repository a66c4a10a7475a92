import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCall } from '../clients.ts';
import { COCKATIEL, HAND_WIRED, KEELSON, lineUp } from '../contestants.ts';
import { printRow, printTableHead } from '../markdown.ts';
import { median, race, type Work } from '../race.ts';
import { type Section, STUB_URL } from '../section.ts';
import type { Stub } from '../stub.ts';

const SLOTS = 64;
const CALL_MS = 10;
const CALLERS_PER_SLOT = 4;
const IDEAL_MICROSECONDS = (CALL_MS * 1000) / SLOTS;

const NO_LIMITER = `${SLOTS} bare callers`;
const LIBRARIES = [KEELSON, COCKATIEL, HAND_WIRED] as const;

function slowStub(): Stub {
  let inFlight = 0;
  return {
    body: null,
    async status() {
      assert.ok(++inFlight <= SLOTS, 'the limit was passed');
      await sleep(CALL_MS);
      inFlight--;
      return 200;
    },
  };
}

/** One unit of work is a fixed number of calls, so that every slot stays busy to the end. */
function saturating(call: Work, callers: number, calls: number): Work {
  return () => {
    let left = calls;
    return Promise.all(
      Array.from({ length: callers }, async () => {
        while (left-- > 0) await call();
      }),
    );
  };
}

export const section: Section = async ({ clients, pace }) => {
  console.log('## A saturated bulkhead\n');
  console.log(
    `${SLOTS} slots, ${CALL_MS} ms calls, ${SLOTS * CALLERS_PER_SLOT} callers. Throughput as a share of the ideal.`,
  );
  console.log('The first column has no limiter, and shows what the timers and the client itself allow.');
  printTableHead(['client'], [NO_LIMITER, ...LIBRARIES]);
  // Long turns, since no slot is busy while the client builds the first 256 calls.
  const { rounds, turnMs } = pace({ rounds: 3, turnMs: 1500 });
  const callsPerTurn = (name: string): number => Math.ceil(turnMs / CALL_MS / (name === HAND_WIRED ? 10 : 1)) * SLOTS;
  for (const client of clients) {
    const bare = createCall(client, { stub: slowStub() });
    const entrants = new Map([[NO_LIMITER, saturating(() => bare(STUB_URL), SLOTS, callsPerTurn(NO_LIMITER))]]);
    const setup = () => ({
      stub: slowStub(),
      tuning: { concurrency: SLOTS },
      config: { bulkhead: { concurrency: SLOTS } },
    });
    for (const [name, call] of lineUp(client, LIBRARIES, setup))
      entrants.set(
        name,
        saturating(() => call(STUB_URL), SLOTS * CALLERS_PER_SLOT, callsPerTurn(name)),
      );
    const results = await race(entrants, { rounds, turnMs: 0 });
    const shares = [...results].map(([name, turns]) => (IDEAL_MICROSECONDS * callsPerTurn(name)) / median(turns));
    printRow([client, ...shares.map((share) => share.toFixed(2))]);
  }
};
