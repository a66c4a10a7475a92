import { Redis } from 'ioredis';
import { Redis as Redis5 } from 'ioredis-5';
import { createResilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { joinFleet } from 'keelson/redis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { machineTime, signedFetch } from './judge.ts';
import { freePort, HAS_REDIS, RedisServer } from './redis-server.ts';
import { eventually, Rig, TEST_TIMEOUT_MS } from './rig.ts';

const HOST = '127.0.0.1';
const PASSWORD = 'for-the-sentinel';
const LIMIT = 8;

describe.skipIf(!HAS_REDIS)('a fleet under Sentinel', { timeout: TEST_TIMEOUT_MS }, () => {
  const rig = new Rig();

  async function startServer(...config: string[]) {
    const server = await RedisServer.start(...config);
    const password = config.includes(`requirepass ${PASSWORD}`) ? PASSWORD : undefined;
    const client = new Redis({ host: HOST, port: server.port, password }).on('error', () => {});
    onTestFinished(() => {
      client.disconnect();
      return server.stop();
    });
    return { server, client, port: server.port };
  }

  async function startGroup() {
    const primary = await startServer('repl-diskless-sync-delay 0');
    const replica = await startServer(`replicaof ${HOST} ${primary.port}`);
    await eventually(async () => expect(await replica.client.info('replication')).toContain('master_link_status:up'));
    // A replica can report its link as up a second before it gets any write.
    await primary.client.set('replicated', 'yes');
    await eventually(async () => expect(await replica.client.get('replicated')).toBe('yes'));
    const sentinel = await startServer(`requirepass ${PASSWORD}`, `sentinel monitor main ${HOST} ${primary.port} 1`);
    // The first one in the list is down.
    const sentinels = [await freePort(), sentinel.port].map((port) => ({ host: HOST, port }));
    return {
      sentinel: sentinel.server,
      options: { sentinels, name: 'main', sentinelPassword: PASSWORD, lazyConnect: true },
      async failOver(): Promise<void> {
        // Refused until the Sentinel has found the replica.
        await eventually(() => sentinel.client.call('sentinel', 'failover', 'main'));
        await eventually(async () =>
          expect(await sentinel.client.call('sentinel', 'get-master-addr-by-name', 'main')).toContain(
            `${replica.port}`,
          ),
        );
      },
    };
  }

  async function join(caller: string, redis: Redis | Redis5) {
    const resilience = createResilience(rig.config({ api: { bulkhead: { concurrency: LIMIT } } }));
    const send = createFetch(resilience, { fetch: signedFetch(caller) });
    const events: string[] = [];
    resilience.on('fleet', ({ state, why }) => events.push(`${state}: ${why}`));
    const fleet = joinFleet(resilience, { redis, name: rig.name });
    onTestFinished(() => resilience.dispose());
    await fleet.ready;
    const failures: unknown[] = [];
    async function keepCalling(): Promise<void> {
      for (;;) await (await send(rig.url('api', 50))).text();
    }
    return {
      events,
      failures,
      load(): void {
        for (let count = 0; count < LIMIT; count++) keepCalling().catch((error) => failures.push(error));
      },
    };
  }

  function served(callers: readonly string[], count: number): Promise<unknown> {
    const since = machineTime();
    return eventually(() => {
      for (const caller of callers) expect(rig.judge.visits('api', { since, caller }).length).toBeGreaterThan(count);
    });
  }

  it('keeps to its limit through a planned failover, with a process that joins just after it', async () => {
    const { options, failOver } = await startGroup();
    const [first, second] = await Promise.all([join('a', new Redis(options)), join('b', new Redis5(options))]);
    await failOver();
    // The hardest start: both primaries show every slot as free.
    first.load();
    second.load();
    const late = await join('c', new Redis(options));
    late.load();

    await served(['a', 'b', 'c'], 40);
    expect(rig.judge.peak('api')).toBe(LIMIT);
    for (const { events } of [first, second]) {
      expect(events.slice(1)).toEqual(['local: Sentinel has named a new primary', 'shared: Redis answers again']);
    }
    expect([first, second, late].flatMap(({ failures }) => failures)).toEqual([]);
  });

  it('keeps to its limit when the slots are in use as the failover begins', async () => {
    const { options, failOver } = await startGroup();
    const first = await join('a', new Redis(options));
    first.load();
    await failOver();
    (await join('b', new Redis(options))).load();

    await served(['a', 'b'], 40);
    expect(rig.judge.peak('api')).toBe(LIMIT);
    expect(first.failures).toEqual([]);
  });

  it('stays with its primary while no Sentinel answers', async () => {
    const { options, sentinel } = await startGroup();
    const member = await join('a', new Redis(options));
    await sentinel.stop();
    member.load();
    await served(['a'], 200);
    expect(member.events).toEqual(['shared: joined the fleet']);
    expect((await join('b', new Redis(options))).events).toEqual([expect.stringMatching(/^local: no Sentinel names/)]);
  });
});
