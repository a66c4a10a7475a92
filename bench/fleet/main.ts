import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { HAS_REDIS, RedisServer } from '../../test/fleet/redis-server.ts';
import { figure, printRow, printTableHead } from '../calls/markdown.ts';
import { startServer } from '../calls/server-process.ts';
import type { Turn } from './member.ts';

const USAGE = `Usage: pnpm bench:fleet [--quick]

--quick runs one short round, to see that the benchmark works; its figures mean little.`;

const PROCESSES = 4;
const LIMIT = 64;
const CALL_MS = 10;
const FULL = { rounds: 5, trialRounds: 1, warmUpMs: 1000, measureMs: 2000 };
const QUICK = { rounds: 1, trialRounds: 0, warmUpMs: 200, measureMs: 400 };

function fail(problem: string, code = 1): never {
  console.error(problem);
  process.exit(code);
}

function readPace(): typeof FULL {
  try {
    return parseArgs({ options: { quick: { type: 'boolean' } } }).values.quick ? QUICK : FULL;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${USAGE}`, 2);
  }
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

const { rounds, trialRounds, ...pace } = readPace();
if (!HAS_REDIS) fail('This benchmark needs redis-server on the PATH.');
const redis = await RedisServer.start();
using server = await startServer(new URL('./server.ts', import.meta.url));
const members = Array.from({ length: PROCESSES }, () =>
  fork(new URL('./member.ts', import.meta.url)).on(
    'exit',
    (code) => code === 0 || fail('A process of the fleet failed.'),
  ),
);
await Promise.all(members.map((member) => once(member, 'message')));

async function play(contestant: Turn['contestant'], transport: Turn['transport']) {
  const callers = contestant === 'bare' ? LIMIT / PROCESSES : LIMIT;
  const load = { limit: LIMIT, callers, callMs: CALL_MS, ...pace };
  const turn: Turn = {
    contestant,
    transport,
    name: randomUUID(),
    redisPort: redis.port,
    origin: server.origin,
    ...load,
  };
  for (const member of members) member.send(turn);
  const counts = await Promise.all(members.map(async (member) => (await once(member, 'message'))[0] as number));
  const peak = Number(await (await fetch(`${server.origin}/peak`)).text());
  if (peak > LIMIT) fail(`With ${contestant}, the server had ${peak} requests open under a limit of ${LIMIT}.`);
  const total = counts.reduce((sum, count) => sum + count);
  return { perSecond: (1000 * total) / pace.measureMs, leastPercent: (100 * Math.min(...counts)) / total };
}

console.log(`# Fleet benchmark

Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}.
${PROCESSES} processes with ${LIMIT} axios callers each share ${LIMIT} slots for calls of ${CALL_MS} ms, which allows ${figure((1000 * LIMIT) / CALL_MS)} calls/s.
Stock is one clustered bottleneck job per call. Bare has no limiter and one caller for each slot: what the machine can do.
They take turns, and every figure is the median of ${rounds} round(s).`);
printTableHead(
  ['transport'],
  [
    'bare, calls/s',
    'stock, calls/s',
    'Keelson, calls/s',
    'Keelson to stock',
    'lowest and highest ratio',
    "Keelson's least served process",
  ],
);
for (const transport of ['stub', 'loopback'] as const) {
  const results = [];
  // Trial rounds do not count. Four processes on few cores take seconds to compile their hot code.
  for (let round = -trialRounds; round < rounds; round++) {
    const bare = await play('bare', transport);
    const stock = await play('stock', transport);
    const keelson = await play('keelson', transport);
    if (round >= 0) results.push({ bare: bare.perSecond, stock: stock.perSecond, ...keelson });
  }
  const ratios = results.map(({ stock, perSecond }) => perSecond / stock);
  printRow([
    transport,
    figure(median(results.map(({ bare }) => bare))),
    figure(median(results.map(({ stock }) => stock))),
    figure(median(results.map(({ perSecond }) => perSecond))),
    `${figure(median(ratios))}x`,
    `${figure(Math.min(...ratios))}, ${figure(Math.max(...ratios))}`,
    `${figure(median(results.map(({ leastPercent }) => leastPercent)))}%`,
  ]);
}

for (const member of members) member.disconnect();
await redis.stop();
