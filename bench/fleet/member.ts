// One process of the fleet. For each turn that its parent sends, it keeps calling, and answers with its count.
import { setTimeout as sleep } from 'node:timers/promises';
import axios, { type AxiosAdapter } from 'axios';
import Bottleneck from 'bottleneck';
import { Redis } from 'ioredis';
import { createResilience } from 'keelson';
import { protect } from 'keelson/axios';
import { joinFleet } from 'keelson/redis';

export interface Turn {
  readonly contestant: keyof typeof CONTESTANTS;
  readonly transport: 'stub' | 'loopback';
  /** New for each turn, so that nothing is left in Redis from the last. */
  readonly name: string;
  readonly redisPort: number;
  readonly origin: string;
  readonly limit: number;
  readonly callers: number;
  readonly callMs: number;
  readonly warmUpMs: number;
  readonly measureMs: number;
}

interface Contestant {
  call(): Promise<unknown>;
  close(): Promise<unknown>;
}

function clientFor({ transport, origin, callMs }: Turn) {
  const stub: AxiosAdapter = async (config) => ({
    data: await sleep(callMs, 'ok'),
    status: 200,
    statusText: 'OK',
    headers: {},
    config,
  });
  return axios.create({
    baseURL: `${origin}/${callMs}`,
    adapter: transport === 'stub' ? stub : 'http',
    proxy: false,
    maxRedirects: 0,
  });
}

const addressOf = ({ redisPort }: Turn) => ({ host: '127.0.0.1', port: redisPort });

const CONTESTANTS = {
  async bare(turn: Turn): Promise<Contestant> {
    const client = clientFor(turn);
    return { call: () => client.get(''), close: async () => {} };
  },
  async stock(turn: Turn): Promise<Contestant> {
    const client = clientFor(turn);
    const limiter = new Bottleneck({
      id: turn.name,
      datastore: 'ioredis',
      Redis,
      clientOptions: addressOf(turn),
      maxConcurrent: turn.limit,
    });
    await limiter.ready();
    // Without an expiration, the slots of a killed process would never come back.
    return {
      call: () => limiter.schedule({ expiration: 30_000 }, () => client.get('')),
      close: () => sleep(100).then(() => limiter.disconnect()),
    };
  },
  async keelson(turn: Turn): Promise<Contestant> {
    const client = clientFor(turn);
    const resilience = createResilience({
      dependencies: { api: { baseUrl: turn.origin, bulkhead: { concurrency: turn.limit } } },
    });
    resilience.on('fleet', ({ state, why }) => state === 'local' && fail(`Redis was lost during a turn: ${why}`));
    const fleet = joinFleet(resilience, {
      redis: new Redis({ ...addressOf(turn), lazyConnect: true }),
      name: turn.name,
    });
    protect(client, resilience);
    await fleet.ready;
    return { call: () => client.get(''), close: () => fleet.close() };
  },
};

function fail(problem: string): never {
  console.error(problem);
  process.exit(1);
}

process.on('message', async (turn: Turn) => {
  const contestant = await CONTESTANTS[turn.contestant](turn);
  const startsAt = performance.now() + turn.warmUpMs;
  const endsAt = startsAt + turn.measureMs;
  let calls = 0;
  async function keepCalling(): Promise<void> {
    for (let time = performance.now(); time < endsAt;) {
      await contestant.call();
      time = performance.now();
      if (time >= startsAt && time < endsAt) calls++;
    }
  }
  await Promise.all(Array.from({ length: turn.callers }, keepCalling));
  await contestant.close();
  process.send?.(calls);
});
process.on('disconnect', () => process.exit());
process.send?.('ready');
