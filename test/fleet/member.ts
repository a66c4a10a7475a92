// One process of a fleet, which does what its parent asks. An unhandled rejection ends it, and so fails the test.
import { Redis } from 'ioredis';
import { type Config, createResilience, type ResilienceEvents, resilienceInfo } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { type FleetOptions, joinFleet } from 'keelson/redis';
import { signedFetch } from './judge.ts';

const [caller = '', port] = process.argv.slice(2);
const redis = new Redis({ host: '127.0.0.1', port: Number(port), lazyConnect: true });

function start(config: Config, options: Omit<FleetOptions, 'redis'>) {
  const resilience = createResilience(config);
  const events: ResilienceEvents['fleet']['state'][] = [];
  resilience.on('fleet', ({ state }) => events.push(state));
  const fleet = joinFleet(resilience, { redis, ...options });
  const send = createFetch(resilience, { fetch: signedFetch(caller) });
  return { resilience, fleet, send, events, failures: [] as string[], load: new AbortController() };
}

let life: ReturnType<typeof start>;

/** `ok`, or the reason of the failure. */
async function call(url: string): Promise<string> {
  try {
    return await (await life.send(url)).text();
  } catch (error) {
    return resilienceInfo(error)?.reason ?? String(error);
  }
}

async function keepCalling(url: string, { load, failures }: typeof life): Promise<void> {
  while (!load.signal.aborted) {
    const result = await call(url);
    if (result === 'ok') continue;
    failures.push(result);
    return;
  }
}

const commands = {
  join(config: Config, options: Omit<FleetOptions, 'redis'>): Promise<void> {
    life = start(config, options);
    return life.fleet.ready;
  },
  call,
  load(url: string, callers: number): void {
    for (let count = 0; count < callers; count++) void keepCalling(url, life);
  },
  update: (config: Config) => life.resilience.update(config),
  forceOpen: (dependency: string, options: { for?: string; reason?: string }) =>
    life.fleet.forceOpen(dependency, options),
  release: (dependency: string) => life.fleet.release(dependency),
  report: () => ({
    ...life.fleet.snapshot(),
    events: life.events,
    failures: life.failures,
    dependencies: life.resilience.snapshot().dependencies,
  }),
  leave(): Promise<void> | undefined {
    life?.load.abort();
    life?.resilience.dispose();
    return life?.fleet.close();
  },
};

export type Commands = typeof commands;

process.on('message', async ([id, name, values]: [number, keyof Commands, unknown[]]) => {
  try {
    process.send?.([id, await (commands[name] as (...values: unknown[]) => unknown)(...values)]);
  } catch (error) {
    process.send?.([id, undefined, String(error)]);
  }
});
process.on('disconnect', () => process.exit());
