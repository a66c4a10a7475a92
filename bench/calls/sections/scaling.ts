import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Config, createResilience } from 'keelson';
import { type ClientName, createCall } from '../clients.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, paired, race, type Work } from '../race.ts';
import { type Section, STUB_URL } from '../section.ts';
import { healthyWithNoBody } from '../stub.ts';

/** Every size calls this many different URLs, so that a cache by URL favours none of them. */
const DISTINCT_URLS = 20_000;

interface Load {
  readonly work: Work;
  readonly callsPerWork: number;
}

function roundRobin(client: ClientName, config: Config, urlOf: (index: number) => string): Load {
  const call = createCall(client, { stub: healthyWithNoBody, resilience: createResilience(config) });
  const urls = Array.from({ length: DISTINCT_URLS }, (_, index) => urlOf(index));
  let next = 0;
  return { work: () => call(urls[next++ % DISTINCT_URLS] as string), callsPerWork: 1 };
}

function routes(client: ClientName, count: number): Load {
  const baseUrl = 'https://api.example.com/v1';
  const list = Array.from({ length: count }, (_, route) => ({
    match: `GET /kind${route}/:id`,
    retry: { attempts: 2 },
  }));
  const config = { dependencies: { api: { baseUrl, routes: list } } };
  const urlOf = (index: number): string => `${baseUrl}/kind${index % count}/${index}`;
  assert.equal(createResilience(config).explain('GET', urlOf(count - 1)).route, list.at(-1)?.match);
  return roundRobin(client, config, urlOf);
}

function origins(client: ClientName, count: number): Load {
  return roundRobin(client, {}, (index) => `https://host${index % count}.example.com/items/${index}`);
}

/** The first call keeps the only slot until all the others wait behind it. */
function queue(client: ClientName, depth: number): Load {
  const resilience = createResilience({ bulkhead: { concurrency: 1, queue: depth } });
  let isFirst = true;
  const holdUntilFull = async (): Promise<number> => {
    isFirst = false;
    while (resilience.pressure(STUB_URL).queued < depth) await nextTurn();
    return 200;
  };
  const call = createCall(client, {
    stub: { status: () => (isFirst ? holdUntilFull() : 200), body: null },
    resilience,
  });
  const work: Work = () => {
    isFirst = true;
    return Promise.all(Array.from({ length: depth + 1 }, () => call(STUB_URL)));
  };
  return { work, callsPerWork: depth + 1 };
}

const DIMENSIONS = [
  { what: 'routes', sizes: [1, 20, 200, 2000], load: routes },
  { what: 'origins', sizes: [1, 10, 100, 1000, 10_000], load: origins },
  { what: 'queued calls', sizes: [10, 100, 1000, 10_000], load: queue },
];

export const section: Section = async ({ clients, pace }) => {
  console.log('## Growth\n');
  console.log('Keelson on a stub transport: µs per call, and as a multiple of the row above and of the first row.');
  printTableHead(['client', 'what'], ['count', 'µs', '× previous', '× first']);
  for (const client of clients)
    for (const { what, sizes, load } of DIMENSIONS) {
      const loads = sizes.map((size) => load(client, size));
      // A first visit builds the state of a route or origin, which is no part of the steady cost.
      for (const [index, { work, callsPerWork }] of loads.entries())
        for (let calls = 0; calls < (sizes[index] ?? 0); calls += callsPerWork) await work();
      const results = await race(new Map(loads.map((each) => [each, each.work])), pace({ rounds: 9, turnMs: 100 }));
      const costs = [...results].map(([{ callsPerWork }, rounds]) => rounds.map((cost) => cost / callsPerWork));
      for (const [index, own] of costs.entries()) {
        const multiples = [costs[index - 1], costs[0]].map((other = own) =>
          paired(own, other, (a, b) => a / b).toFixed(2),
        );
        printRow([client, what, String(sizes[index]), figure(median(own)), ...multiples]);
      }
    }
};
