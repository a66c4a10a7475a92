import assert from 'node:assert/strict';
import { retainedBytes } from '../../soak/resources.ts';
import type { ClientName } from '../clients.ts';
import { shareCells } from '../comparisons.ts';
import { BARE_WITH_SIGNAL, type Contestant, KEELSON, lineUp } from '../contestants.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { race } from '../race.ts';
import { calling, type Section } from '../section.ts';
import { startServer } from '../server-process.ts';

const NAMES = [BARE_WITH_SIGNAL, KEELSON] as const;
const BYTES = 50e6;
const MEMORY_SAMPLES = 5;

async function drain(chunks: AsyncIterable<Uint8Array>): Promise<void> {
  let bytes = 0;
  for await (const chunk of chunks) bytes += chunk.length;
  assert.equal(bytes, BYTES);
}

/** Pauses the reader to take each sample, which gives a greedy layer below it time to buffer. */
async function peakMegabytes(client: ClientName, name: Contestant, url: string): Promise<string> {
  const before = await retainedBytes();
  const samples: number[] = [];
  const read = async (chunks: AsyncIterable<Uint8Array>): Promise<void> => {
    let bytes = 0;
    for await (const chunk of chunks) {
      if (bytes >= (samples.length * BYTES) / MEMORY_SAMPLES) samples.push(await retainedBytes());
      bytes += chunk.length;
    }
  };
  for (const call of lineUp(client, [name], () => ({ read })).values()) await call(url);
  return figure((Math.max(...samples) - before) / 1e6);
}

export const section: Section = async ({ clients, pace }) => {
  console.log('## A 50 MB stream\n');
  console.log('Downloads per second, then the share of that; and the most memory held on the way, after collection.');
  printTableHead(['client'], [...NAMES, ...NAMES.map((name) => `${name}, MB held`)]);
  using server = await startServer();
  const url = `${server.origin}/bytes/${BYTES}`;
  for (const client of clients) {
    const calls = lineUp(client, NAMES, () => ({ read: drain }));
    const results = await race(calling(calls, url), pace({ rounds: 21, turnMs: 200 }));
    const peaks = [];
    for (const name of NAMES) peaks.push(await peakMegabytes(client, name, url));
    printRow([client, ...shareCells(results, NAMES), ...peaks]);
  }
};
