import assert from 'node:assert/strict';
import { createResilience, resilienceInfo } from 'keelson';
import { type ClientName, createCall } from '../clients.ts';
import { FEATURES, type Feature } from '../features.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, race, type Work } from '../race.ts';
import { type Section, STUB_URL } from '../section.ts';
import { healthy } from '../stub.ts';

/** Makes sure that the feature is really at work before it is timed. */
async function prepare(client: ClientName, name: string, feature: Feature): Promise<Work> {
  const resilience = createResilience(feature.config);
  feature.extend?.(resilience);
  const call = createCall(client, { stub: feature.stub?.() ?? healthy, resilience });
  const work = feature.work?.(call) ?? (() => call(STUB_URL, feature.request));
  await work();
  const info = resilienceInfo(await work());
  assert.ok(info && (feature.shows?.(info) ?? info.attempts === 1), `${name}, ${client}: ${JSON.stringify(info)}`);
  return work;
}

export const section: Section = async ({ clients, pace }) => {
  console.log('## Each feature\n');
  console.log("µs per call, the client's own work included. Stub transport, small JSON, one call at a time.");
  console.log(
    'Async context slows every promise in a process, so deadlines and telemetry have a section of their own.',
  );
  printTableHead(['feature'], clients);
  const columns: Map<string, readonly number[]>[] = [];
  for (const client of clients) {
    const bare = createCall(client, { stub: healthy });
    const entrants = new Map<string, Work>([['bare client', () => bare(STUB_URL)]]);
    for (const [name, feature] of Object.entries(FEATURES)) entrants.set(name, await prepare(client, name, feature));
    columns.push(await race(entrants, pace({ rounds: 11, turnMs: 50 })));
  }
  for (const name of columns[0]?.keys() ?? [])
    printRow([name, ...columns.map((results) => figure(median(results.get(name) ?? [])))]);
};
