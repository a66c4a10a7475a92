import { AXIOS_RETRY, COCKATIEL, HAND_WIRED, KEELSON, lineUp } from '../contestants.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, race } from '../race.ts';
import { calling, cells, type Section, STUB_URL } from '../section.ts';
import { cycling } from '../stub.ts';

const NAMES = [KEELSON, COCKATIEL, AXIOS_RETRY, HAND_WIRED] as const;

export const section: Section = async ({ clients, pace }) => {
  console.log('## A call that is retried once\n');
  console.log('A 503 and then a 200, with no backoff. µs per call; a timer set to zero still takes about 1,000.');
  printTableHead(['client'], NAMES);
  for (const client of clients) {
    const calls = lineUp(client, NAMES, () => ({
      stub: cycling(503, 200),
      tuning: { baseDelayMs: 0 },
      config: { retry: { baseDelay: 0 } },
    }));
    const results = await race(calling(calls, STUB_URL), pace({ rounds: 11, turnMs: 60 }));
    printRow([client, ...cells(results, NAMES, (rounds) => figure(median(rounds)))]);
  }
};
