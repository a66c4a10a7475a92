import assert from 'node:assert/strict';
import { createResilience, resilienceInfo } from 'keelson';
import { type ClientName, createCall } from '../clients.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, paired, race, type Work } from '../race.ts';
import { type Section, STUB_URL } from '../section.ts';
import { healthyWithNoBody, type Stub, stubFetch } from '../stub.ts';

const HOSTS = ['https://a.example.com', 'https://b.example.com', 'https://c.example.com'];

/** Many, so that nothing gains by remembering the last one. */
const URLS = Array.from({ length: 1000 }, (_, index) => `${STUB_URL}${index}?page=${index % 7}`);

async function prepare(client: ClientName, hosts: number, stub: Stub | undefined): Promise<Work> {
  const replicas = hosts > 0 && HOSTS.slice(0, hosts);
  const resilience = createResilience({ dependencies: { api: { baseUrl: new URL(STUB_URL).origin, replicas } } });
  const call = createCall(client, { stub, resilience, read: 'nothing' });
  let calls = 0;
  const work: Work = () => call(URLS[calls++ % URLS.length] as string);
  const called = new Set<string | undefined>();
  while (calls < 200) called.add(resilienceInfo(await work())?.host);
  assert.deepEqual([...called].sort(), replicas || [undefined]);
  return work;
}

export const section: Section = async ({ clients, pace }) => {
  async function measure(label: string, client: ClientName, stub?: Stub): Promise<void> {
    const entrants = new Map<number, Work>();
    for (const hosts of [0, 1, 3]) entrants.set(hosts, await prepare(client, hosts, stub));
    const [none = [], ...lists] = (await race(entrants, pace({ rounds: 1001, turnMs: 2 }))).values();
    printRow([label, figure(median(none)), ...lists.map((rounds) => figure(paired(rounds, none, (a, b) => a - b)))]);
  }

  console.log('## Choosing a replica\n');
  console.log('µs per call with no replicas, and what a list adds to that. Stub transport, one call at a time.');
  console.log('With one replica there is nothing to choose, but the URL is still replaced and health is still kept.');
  printTableHead(['client'], ['no replicas', 'one adds', 'three add']);
  globalThis.fetch = stubFetch(healthyWithNoBody);
  for (const client of clients) {
    // A custom fetch gets a Request, so that row also counts the runtime's work on the new URL.
    if (client === 'ky') await measure(client, client);
    await measure(client === 'ky' ? 'ky, custom fetch' : client, client, healthyWithNoBody);
  }
};
