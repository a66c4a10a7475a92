import { AsyncLocalStorage } from 'node:async_hooks';
import { gate, retryAfter, sequence } from 'keelson/testing';
import { expect, test } from 'vitest';
import { CLIENTS } from '../support/clients.ts';
import { breathe, freezeClock, isPending } from '../support/clock.ts';
import { bulkheadOf, type Dependency, endsOf, forEachClient, IDLE, serve, stage, times } from '../support/rig.ts';

forEachClient((setUp, kind) => {
  /** A bulkhead of 1 whose slot is taken until `release()`. */
  async function occupied(bulkhead: object = {}, dependency: Dependency = {}) {
    const clock = freezeClock();
    const held = gate();
    const rig = await setUp(sequence(held, 200), { bulkhead: { concurrency: 1, ...bulkhead }, ...dependency });
    const occupant = rig.call({ path: '/occupant' });
    await rig.server.received(1);
    const release = () => {
      held.open();
      return occupant;
    };
    return { ...rig, clock, release, paths: () => rig.server.attempts.slice(1).map(({ path }) => path) };
  }

  test('no more than the limit are in flight, and the rest follow', async () => {
    const held = gate();
    const { server, call, events, resilience } = await setUp(held, { bulkhead: { concurrency: 3 } });
    const calls = times(20, () => call());
    await Promise.all([events.seen('queued', 17), server.received(3)]);
    expect(bulkheadOf(resilience)).toEqual({ inFlight: 3, queued: 17 });
    held.open();
    expect(await endsOf(calls)).toEqual(times(20, () => 200));
    expect([server.peakOpen, bulkheadOf(resilience)]).toEqual([3, IDLE]);
  });

  test('a full line refuses at once, with no retry', async () => {
    const { call, events, release } = await occupied({ queue: 1 });
    const waiting = call();
    await events.seen('queued');
    expect(await call()).toMatchObject({
      end: 'network',
      info: { reason: 'bulkhead-full', delivery: 'not-sent', attempts: 0 },
    });
    expect(events.of('retry')).toEqual([]);
    expect(await endsOf([release(), waiting])).toEqual([200, 200]);
  });

  test.each([
    ['its deadline', {}, { timeout: { total: '2s' } }, 'timeout'],
    ['maxWait', { maxWait: '2s' }, {}, 'bulkhead-full'],
  ] as const)(
    'a call that passes %s in the line rejects then, and is never sent',
    async (_limit, bulkhead, resilience, reason) => {
      const { call, clock, events, release, paths } = await occupied(bulkhead);
      const waiting = call({ resilience });
      await events.seen('queued');
      await clock.advance(1999);
      expect(await isPending(waiting)).toBe(true);
      await clock.advance(1);
      expect((await waiting).info).toMatchObject({ reason, delivery: 'not-sent', attempts: 0 });
      await release();
      await breathe();
      expect(paths()).toEqual([]);
      expect(events.of('dequeued')).toMatchObject([{ admitted: false, waitMs: 2000 }]);
    },
  );

  test('time in the line does not count against the attempt timeout', async () => {
    const { call, clock, release } = await occupied();
    const waiting = call({ resilience: { timeout: { attempt: '1s' } } });
    await clock.advance(5000);
    await release();
    expect(await waiting).toMatchObject({ end: 200, info: { attempts: 1 } });
  });

  test('waiting calls leave by priority, then in order of arrival', async () => {
    const { call, events, release, paths } = await occupied();
    const priorities = ['low', 'normal', 'critical', 'normal', 'high'] as const;
    const calls = priorities.map((priority, index) =>
      call({ path: `/${priority}-${index}`, resilience: { priority } }),
    );
    await events.seen('queued', 5);
    await Promise.all([release(), ...calls]);
    expect(paths()).toEqual(['/critical-2', '/high-4', '/normal-1', '/normal-3', '/low-0']);
  });

  test('a full line sheds a low call for a critical one', async () => {
    const { call, events, release } = await occupied({ queue: 1 });
    const low = call({ resilience: { priority: 'low' } });
    await events.seen('queued');
    const critical = call({ resilience: { priority: 'critical' } });
    expect(await low).toMatchObject({ end: 'network', info: { reason: 'shed', delivery: 'not-sent' } });
    expect(await endsOf([release(), critical])).toEqual([200, 200]);
  });

  test("a route's own bulkhead, and a call that skips it, do not wait", async () => {
    const { call } = await occupied({}, { routes: [{ match: '/health', bulkhead: { concurrency: 1 } }] });
    expect(await endsOf([call({ path: '/health' }), call({ resilience: { bulkhead: false } })])).toEqual([200, 200]);
  });

  test('a call in backoff holds no slot', async () => {
    freezeClock();
    const { call, events } = await setUp(sequence(retryAfter(10, { status: 503 }), 200), {
      bulkhead: { concurrency: 1 },
    });
    void call();
    await events.seen('retry');
    expect((await call()).end).toBe(200);
  });

  test('dependencies that name one pool share its slots, and others do not', async () => {
    const [partner, stranger] = [await serve(200), await serve(200)];
    const bulkhead = { concurrency: 1, queue: 0, pool: 'shared' };
    const { server, call, client } = await setUp(
      gate(),
      { bulkhead },
      { dependencies: { partner: { baseUrl: partner.url, bulkhead } } },
    );
    void call();
    await server.received(1);
    expect((await client.call(partner.url)).info).toMatchObject({ dependency: 'partner', reason: 'bulkhead-full' });
    expect((await client.call(stranger.url)).end).toBe(200);
  });

  test('queued calls keep their own async context, in hooks, listeners and the transport', async () => {
    const user = new AsyncLocalStorage<string>();
    const { server, resilience } = await setUp(({ number }) => (number <= 3 ? 503 : 200), {
      bulkhead: { concurrency: 1 },
      beforeAttempt: ({ headers }) => headers.set('x-user', `${user.getStore()}`),
      routes: ['ann', 'bob', 'cy'].map((name) => ({ match: `/${name}` })),
    });
    const strays: string[] = [];
    for (const name of ['queued', 'dequeued', 'attempt', 'retry', 'call'] as const) {
      resilience.on(name, ({ route }) => route === `/${user.getStore()}` || strays.push(`${name} of ${route}`));
    }
    const senders: string[] = [];
    const watch = () => {
      senders.push(`/${user.getStore()}`);
      return () => {};
    };
    const client = kind.create([resilience], { watch });
    await Promise.all(['ann', 'bob', 'cy'].map((name) => user.run(name, () => client.call(`${server.url}/${name}`))));

    const paths = server.attempts.map(({ path }) => path);
    expect(paths).toHaveLength(6);
    expect(server.attempts.map(({ headers }) => `/${headers.get('x-user')}`)).toEqual(paths);
    expect([senders, strays]).toEqual([paths, []]);
  });
});

test('clients of different kinds share the slots and the breaker of one instance', async () => {
  const held = gate(503);
  const { server, resilience, events } = await stage(held, {
    retry: false,
    bulkhead: { concurrency: 1 },
    breaker: { consecutiveFailures: 3, openFor: '1m' },
  });
  const calls = CLIENTS.map((kind) => kind.create([resilience]).call(server.url));
  await events.seen('queued', CLIENTS.length - 1);
  held.open();
  expect((await endsOf(calls)).sort()).toEqual([503, 503, 503, 'network']);
  expect(server.peakOpen).toBe(1);
});
