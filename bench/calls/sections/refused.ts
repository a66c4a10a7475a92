import assert from 'node:assert/strict';
import { createCall } from '../clients.ts';
import { COCKATIEL, HAND_WIRED, KEELSON, lineUp } from '../contestants.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, race, type Work } from '../race.ts';
import { cells, type Section, STUB_URL } from '../section.ts';

const NAMES = [KEELSON, COCKATIEL, HAND_WIRED] as const;
const THROWING = 'bare, transport throws';
const HOUR_MS = 3_600_000;
const CALLS_TO_OPEN = 40;

function refuse(): never {
  throw new Error('Refused');
}

export const section: Section = async ({ clients, pace }) => {
  console.log('## A call refused by an open breaker\n');
  console.log(
    'µs per call. The peers refuse before the client is called; Keelson refuses below its interceptors and hooks.',
  );
  console.log(
    'The last column has no library: it is what the client itself spends on a transport that throws at once.',
  );
  printTableHead(['client'], [...NAMES, THROWING]);
  for (const client of clients) {
    let requests = 0;
    const status = (): number => {
      requests++;
      return 503;
    };
    const calls = lineUp(client, NAMES, () => ({
      stub: { status, body: null },
      tuning: { baseDelayMs: 0, openForMs: HOUR_MS },
      config: { retry: { baseDelay: 0 }, breaker: { openFor: HOUR_MS } },
    }));
    const entrants = new Map<string, Work>();
    for (const [name, call] of calls) {
      for (let count = 0; count < CALLS_TO_OPEN; count++) await assert.rejects(call(STUB_URL));
      entrants.set(name, () => call(STUB_URL).catch(() => {}));
    }
    const throwing = createCall(client, { stub: { status: refuse, body: null }, wrapped: true });
    entrants.set(THROWING, () => throwing(STUB_URL).catch(() => {}));
    requests = 0;
    const results = await race(entrants, pace({ rounds: 21, turnMs: 60 }));
    assert.equal(requests, 0, 'a breaker was not open');
    printRow([client, ...cells(results, [...NAMES, THROWING], (rounds) => figure(median(rounds)))]);
  }
};
