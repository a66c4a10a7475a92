import { once } from 'node:events';
import { Cluster, Redis } from 'ioredis';
import { Redis as Redis5 } from 'ioredis-5';
import { type Config, createResilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { type FleetOptions, joinFleet } from 'keelson/redis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { signedFetch } from './judge.ts';
import { forkModule } from './member-process.ts';
import { HAS_REDIS } from './redis-server.ts';
import { eventually, Rig, TEST_TIMEOUT_MS } from './rig.ts';

describe.skipIf(!HAS_REDIS)('a member of a fleet', { timeout: TEST_TIMEOUT_MS }, () => {
  const rig = new Rig();
  const address = () => ({ host: '127.0.0.1', port: rig.redis.port, lazyConnect: true });

  function connect(): Redis {
    const redis = new Redis(address());
    onTestFinished(() => redis.disconnect());
    return redis;
  }

  function start(config: Config, transport: typeof fetch = signedFetch('here')) {
    const resilience = createResilience(config);
    const send = createFetch(resilience, { fetch: transport });
    onTestFinished(() => resilience.dispose());
    const call = async (url: string): Promise<string> => (await send(url)).text();
    return {
      resilience,
      call,
      callMany: (count: number, url: string) => Promise.all(Array.from({ length: count }, () => call(url))),
      join: (options: Partial<FleetOptions> = {}) =>
        joinFleet(resilience, { redis: connect(), name: rig.name, ...options }),
    };
  }

  const stub: typeof fetch = async () => new Response('ok');

  it('pays no round trip for a busy call', async () => {
    const { join, callMany } = start(rig.config({ api: { bulkhead: { concurrency: 8 } } }), stub);
    await join().ready;
    await callMany(8, rig.url('api'));
    const redis = connect();
    await redis.config('RESETSTAT');
    await callMany(3000, rig.url('api'));
    const scripts = [...(await redis.info('commandstats')).matchAll(/cmdstat_eval(?:sha)?:calls=(\d+)/g)];
    expect(scripts.reduce((sum, [, calls]) => sum + Number(calls), 0)).toBeLessThan(300);
  });

  it('is ready for a call while it holds no slot', async () => {
    const { resilience, join } = start(rig.config({ api: { bulkhead: { concurrency: 8 }, rateLimit: { calls: 8 } } }));
    await join().ready;
    expect(resilience.pressure('api')).toMatchObject({ ready: true, waitMs: 0 });
  });

  it('gives back its slots when it is idle', async () => {
    const { join, callMany } = start(rig.config({ api: { bulkhead: { concurrency: 8 } } }));
    join();
    const redis = connect();
    const running = () => redis.hget(`b_keelson:${rig.name}:bulkhead:api_settings`, 'running');
    const calls = callMany(8, rig.url('api', 'held'));
    await eventually(() => expect(rig.judge.open('api')).toBe(8));
    expect(await running()).toBe('8');
    rig.judge.answerHeld();
    await calls;
    await eventually(async () => expect(await running()).toBe('0'));
  });

  it('brings along the slots and tokens that were in use before it joined', async () => {
    const config = rig.config({ api: { bulkhead: { concurrency: 3 }, rateLimit: { calls: 50, per: '1m' } } });
    const [early, other] = [start(config), start(config)];
    const held = early.callMany(3, rig.url('api', 'held'));
    await eventually(() => expect(rig.judge.open('api')).toBe(3));
    const fleet = early.join();
    await eventually(() => expect(fleet.snapshot().limits).toMatchObject(Array(2).fill({ inUse: 3, leased: 3 })));
    const joined = other.join();
    const waiting = other.callMany(6, rig.url('api', 20));
    await eventually(() =>
      expect(joined.snapshot().limits).toContainEqual(expect.objectContaining({ kind: 'rate', inUse: 6 })),
    );
    rig.judge.answerHeld();
    await Promise.all([held, waiting]);
    expect(rig.judge.peak('api')).toBe(3);
  });

  it('shares only limits that the config sets, an update included, and keeps a pool apart from its namesake', async () => {
    const { resilience, join, call } = start(rig.config({ api: {} }), stub);
    const fleet = join();
    await Promise.all([call(rig.url('api')), call(rig.url('undeclared'))]);
    expect(fleet.snapshot().limits).toEqual([]);
    resilience.update(
      rig.config({ api: { bulkhead: { concurrency: 1024 } }, other: { bulkhead: { pool: 'api', concurrency: 2 } } }),
    );
    await Promise.all([call(rig.url('api')), call(rig.url('other'))]);
    expect(fleet.snapshot().limits).toMatchObject([
      { name: 'api', limit: 1024 },
      { name: 'api', limit: 2 },
    ]);
  });

  it('makes a bounded number of keys for countless origins, all of which expire', async () => {
    const { join, call } = start({ bulkhead: { concurrency: 2 } }, stub);
    const fleet = join();
    await Promise.all(Array.from({ length: 300 }, (_, index) => call(`https://host-${index}.test/`)));
    expect(fleet.snapshot().limits).toHaveLength(64);
    const redis = connect();
    await eventually(async () => {
      const keys = await redis.keys(`*${rig.name}*`);
      expect(keys.filter((key) => key.endsWith('_settings'))).toHaveLength(64);
      expect(await Promise.all(keys.map((key) => redis.pttl(key)))).not.toContain(-1);
    });
  });

  it("closes once its calls have ended, frees their slots, and leaves the user's client as it was", async () => {
    const redis = connect();
    await redis.ping();
    const { join, callMany, call } = start(rig.config({ api: { bulkhead: { concurrency: 2 } } }));
    const fleet = join({ redis });
    const held = callMany(2, rig.url('api', 'held'));
    await eventually(() => expect(rig.judge.open('api')).toBe(2));
    const closed = fleet.close();
    const running = () => redis.hget(`b_keelson:${rig.name}:bulkhead:api_settings`, 'running');
    expect(await running()).toBe('2');
    rig.judge.answerHeld();
    await Promise.all([held, closed]);
    expect(await running()).toBe('0');
    expect(await redis.exists(`keelson:${rig.name}:roster`)).toBe(0);
    expect([redis.status, redis.listenerCount('error'), 'register' in redis]).toEqual(['ready', 0, false]);
    await eventually(async () => expect(await redis.info('clients')).toMatch(/connected_clients:1\s/));
    expect(await call(rig.url('api'))).toBe('ok');
    await expect(fleet.forceOpen('api')).rejects.toThrow('left the fleet');
  });

  it('leaves its spent tokens spent when it closes, for their window', async () => {
    const config = rig.config({ api: { rateLimit: { calls: 4, per: '1s' } } });
    const [leaver, stayer] = [start(config), start(config)];
    const fleet = leaver.join();
    stayer.join();
    await leaver.callMany(4, rig.url('api'));
    await fleet.close();
    await stayer.callMany(4, rig.url('api'));
    expect(rig.judge.mostWithin('api', 1000)).toBeLessThanOrEqual(4);
  });

  it("takes nobody's slots because its own clock is fast", async () => {
    const config = rig.config({ api: { bulkhead: { concurrency: 1 } } });
    const [holder, hasty] = [start(config), start(config)];
    holder.join();
    const held = holder.call(rig.url('api', 'held'));
    await eventually(() => expect(rig.judge.open('api')).toBe(1));
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    hasty.join();
    const waiting = hasty.call(rig.url('api'));
    const redis = connect();
    await eventually(async () =>
      expect(await redis.hvals(`b_keelson:${rig.name}:bulkhead:api_client_num_queued`)).toContain('1'),
    );
    rig.judge.answerHeld();
    await Promise.all([held, waiting]);
    expect(rig.judge.peak('api')).toBe(1);
  });

  it('stays in the fleet when bottleneck has struck it off for being slow', async () => {
    const { resilience, join, call } = start(rig.config({ api: { rateLimit: { calls: 6, per: '1m' } } }));
    const states: string[] = [];
    resilience.on('fleet', ({ state }) => states.push(state));
    join({ timeout: '10s' });
    await call(rig.url('api'));
    expect(await connect().del(`b_keelson:${rig.name}:rate:api_client_last_seen`)).toBe(1);
    await call(rig.url('api'));
    expect(states).toEqual(['shared']);
  });

  it.each([
    ['is flushed', (redis: Redis) => redis.flushall()],
    ['drops its connections', (redis: Redis) => redis.call('client', 'kill', 'type', 'normal')],
    ['drops its subscribers', (redis: Redis) => redis.call('client', 'kill', 'type', 'pubsub')],
  ])('counts its tokens once after Redis %s', async (_, disturb) => {
    const { resilience, join, callMany } = start(rig.config({ api: { rateLimit: { calls: 6, per: '1m' } } }));
    const states: string[] = [];
    resilience.on('fleet', ({ state }) => states.push(state));
    join();
    await callMany(3, rig.url('api'));
    const redis = connect();
    await disturb(redis);
    await eventually(() => expect(states).toEqual(['shared', 'local', 'shared']));
    await callMany(3, rig.url('api'));
    expect(await redis.hget(`b_keelson:${rig.name}:rate:api_settings`, 'running')).toBe('6');
  });

  it.each([
    ['ioredis 5', () => new Redis5(address())],
    ['a key prefix and another database', () => new Redis({ ...address(), keyPrefix: 'app:', db: 3 })],
    [
      'numbers as text and pipelining',
      () => new Redis({ ...address(), stringNumbers: true, enableAutoPipelining: true }),
    ],
  ])('works over a client with %s', async (_, create) => {
    const config = rig.config({ api: { bulkhead: { concurrency: 3 } } });
    const members = [start(config), start(config)];
    const fleets = members.map(({ join }) => join({ redis: create() }));
    await Promise.all(members.map(({ callMany }) => callMany(12, rig.url('api', 30))));
    expect(rig.judge.peak('api')).toBeLessThanOrEqual(3);
    await eventually(() => expect(fleets[0]?.snapshot()).toMatchObject({ state: 'shared', members: 2 }));
  });

  it('refuses an order for an unknown dependency, and stores no secret of a URL', async () => {
    const fleet = start(rig.config({ api: {} })).join();
    await expect(fleet.forceOpen('apy')).rejects.toThrow(/"apy" is neither.*api/);
    await expect(fleet.forceOpen('api', { for: 'soon' })).rejects.toThrow(/for = "soon"/);
    await expect(fleet.forceOpen('api', { duration: '1s' } as never)).rejects.toThrow('takes { for, reason }');
    await fleet.forceOpen('https://user:secret@host.test/v1?token=secret');
    expect(await connect().hkeys(`keelson:${rig.name}:orders`)).toEqual(['https://host.test/v1']);
  });

  it('obeys an order for a dependency as soon as an update names it', async () => {
    const old = start(rig.config({}));
    await start(rig.config({ api: {} }))
      .join()
      .forceOpen('api');
    await old.join().ready;
    old.resilience.update(rig.config({ api: {} }));
    await eventually(() => expect(old.resilience.snapshot().dependencies.api?.override).toBeDefined());
  });

  it.each(['start', 'stop', 'hang'] as const)(
    'lives while calls wait and exits when idle, after Redis was made to %s',
    async (fault) => {
      await rig.redis[fault]();
      const script = forkModule('./short-script.ts', [`${rig.redis.port}`, rig.name, rig.url('api')]);
      onTestFinished(() => void script.kill());
      const [[answers], [code]] = await Promise.all([once(script, 'message'), once(script, 'exit')]);
      expect([answers, code]).toEqual([['ok', 'ok', 'ok'], 0]);
    },
  );
});

describe('joinFleet', () => {
  const redis = new Redis({ lazyConnect: true });

  it.each([
    [undefined, /redis: must be an ioredis client/],
    [{ redis: 'redis://:secret@host', name: 'a' }, /^(?!.*secret).*must be an ioredis client/s],
    [{ redis: { duplicate() {} }, name: 'a' }, /must be an ioredis client/],
    [{ redis: new Cluster([], { lazyConnect: true }), name: 'a' }, /Redis Cluster/],
    [{ redis }, /name: must be the name/],
    [{ redis, name: 'a', size: 0 }, /size = 0/],
    [{ redis, name: 'a', timeout: 5 }, /timeout = 5: must be from 100ms/],
    [{ redis, name: 'a', timout: '1s' }, /timout.*did you mean "timeout"/],
  ])('names the cause of bad options (%#)', (options, message) => {
    expect(() => joinFleet(createResilience(), options as FleetOptions)).toThrow(message);
  });
});
