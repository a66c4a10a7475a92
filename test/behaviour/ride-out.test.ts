import { hang, latency, networkError, type Script } from 'keelson/testing';
import { describe, expect, test } from 'vitest';
import type { Outcome } from '../support/client.ts';
import { type FrozenClock, freezeClock, isPending } from '../support/clock.ts';
import { DEFAULTS, type Dependency, endsOf, forEachClient, times } from '../support/rig.ts';
import { traffic } from '../support/traffic.ts';

const downFor = (clock: FrozenClock, ms: number, fault: Script = 503): Script => {
  const endsAtMs = clock.elapsedMs + ms;
  return () => (clock.elapsedMs < endsAtMs ? fault : 200);
};

const lost = (outcomes: readonly Outcome[]): number => outcomes.filter(({ end }) => end !== 200).length;

forEachClient((setUp) => {
  /** A breaker that five reads have just opened. */
  async function justOpened(dependency: Dependency = {}) {
    const clock = freezeClock();
    const rig = await setUp(503, dependency, DEFAULTS);
    for (let id = 0; id < 5; id++) await rig.call({ path: `/items/${id}`, resilience: { retry: false } });
    expect(rig.events.of('breaker')).toMatchObject([{ state: 'open', why: '5 failures in a row' }]);
    return { ...rig, clock, read: (init?: Parameters<typeof rig.call>[0]) => rig.call({ path: '/items/9', ...init }) };
  }

  describe('a restart', () => {
    test.each([
      { ms: 300, perSecond: 300, fault: 503, top: DEFAULTS },
      { ms: 1000, perSecond: 60, fault: 503, top: { extends: 'service' } as const },
      { ms: 2000, perSecond: 20, fault: networkError(), top: DEFAULTS },
    ])('of $ms ms at $perSecond reads a second costs no read, and few requests', async (row) => {
      const clock = freezeClock();
      const { server, call } = await setUp(downFor(clock, row.ms, row.fault), {}, row.top);
      const reads = await traffic(clock, { perSecond: row.perSecond, forMs: row.ms }, (id) =>
        call({ path: `/a/${id}` }),
      );
      expect(lost(reads)).toBe(0);
      expect(server.attempts.length - reads.length).toBeLessThan(40);
    });

    test('costs no read where an answer takes longer than rideOut', async () => {
      const clock = freezeClock();
      const { call } = await setUp(() => (clock.elapsedMs < 500 ? 503 : latency(7000)), {}, DEFAULTS);
      const reads = await traffic(clock, { perSecond: 20, forMs: 1500 }, (id) => call({ path: `/a/${id}` }));
      expect(lost(reads)).toBe(0);
    });

    test('costs only the first few writes without a key, and sends none twice', async () => {
      const clock = freezeClock();
      const { server, call } = await setUp(downFor(clock, 2000), {}, DEFAULTS);
      const writes = await traffic(clock, { perSecond: 20, forMs: 2000 }, (id) =>
        call({ method: 'POST', body: `${id}` }),
      );
      expect(lost(writes)).toBeLessThanOrEqual(12);
      expect(server.attempts.map(({ body }) => body).sort()).toEqual(times(40, String).sort());
    });

    test('is probed with reads while writes without a key wait, in their order', async () => {
      const { server, call, read, clock, events } = await justOpened();
      server.play(downFor(clock, 1000));
      const writes: Promise<Outcome>[] = [];
      for (const body of ['a', 'b', 'c']) {
        writes.push(call({ method: 'POST', path: '/items/9', body }));
        await events.seen('queued', writes.length);
      }
      const reads = await traffic(clock, { perSecond: 20, forMs: 1500 }, () => read());
      expect([lost(reads), await endsOf(writes)]).toEqual([0, [200, 200, 200]]);
      expect(events.of('attempt').filter(({ method }) => method === 'POST')).toHaveLength(3);
    });

    test.each([
      { calls: 1, ms: 2500, top: DEFAULTS },
      { calls: 5, ms: 2500, top: { extends: 'browser' } as const },
      { calls: 1, ms: 60_000, top: { extends: 'batch' } as const },
      { calls: 200, ms: 60_000, top: { extends: 'batch' } as const },
    ])('of $ms ms is outlasted by $calls calls that start together, under $top', async ({ calls, ms, top }) => {
      const clock = freezeClock();
      const { call } = await setUp(downFor(clock, ms), {}, top);
      const outcomes = Promise.all(times(calls, (id) => call({ path: `/items/${id}` })));
      expect(lost(await clock.runUntil(outcomes, ms / 50))).toBe(0);
    });

    test('ends in a ramp', async () => {
      const { server, read, clock, events } = await justOpened();
      server.play(200);
      const reads = Promise.all(times(100, () => read()));
      await events.seen('queued', 100);
      expect(lost(await clock.runUntil(reads, 25))).toBe(0);
      const waits = events.of('dequeued').map(({ waitMs }) => waitMs);
      expect(waits.filter((waitMs) => waitMs <= (waits[1] as number)).length).toBeLessThan(10);
      expect(Math.max(...waits)).toBeLessThan(1500);
    });
  });

  describe('a call that waits at the breaker', () => {
    test('shows in events, the snapshot, pressure and explain, and can be cancelled', async () => {
      const { server, read, events, resilience, clock } = await justOpened();
      const caller = new AbortController();
      const pending = read({ signal: caller.signal });
      expect(await events.seen('queued')).toMatchObject({ at: 'breaker', depth: 1 });
      expect(resilience.snapshot().dependencies.api?.breaker).toMatchObject({ holding: true, waiting: 1 });
      expect(resilience.pressure('api')).toMatchObject({ queued: 1, ready: false });
      expect(resilience.explain('GET', server.url).policy.breaker).toMatchObject({ rideOut: 6000 });
      caller.abort();
      expect(await pending).toMatchObject({ end: 'cancel', info: { delivery: 'not-sent' } });
      expect([events.of('dequeued'), clock.timers]).toMatchObject([[{ admitted: false }], 0]);
    });

    test('is refused once the outage has outlasted rideOut, and later calls at once', async () => {
      const { server, read, clock } = await justOpened();
      const held = await traffic(clock, { perSecond: 20, forMs: 1000 }, () => read({ method: 'POST' }));
      expect(clock.elapsedMs).toBeGreaterThanOrEqual(6000);
      expect(clock.elapsedMs).toBeLessThan(6600);
      expect(held.at(-1)?.info).toMatchObject({ reason: 'circuit-open', delivery: 'not-sent' });
      const sent = server.attempts.length;
      expect((await read({ method: 'POST' })).info?.reason).toBe('circuit-open');
      expect(server.attempts).toHaveLength(sent);
    });

    test.each([
      ['rideOut is off', { breaker: { rideOut: false } }],
      ['the next probe is too late', { breaker: { openFor: '1m' } }],
      ['the queue has no room', { bulkhead: { queue: 0 } }],
      ['it may not wait that long', { bulkhead: { maxWait: 10 } }],
    ] as const)('is refused at once if %s', async (_case, dependency) => {
      const { read } = await justOpened(dependency);
      expect((await read()).info).toMatchObject({ reason: 'circuit-open', attempts: 0 });
    });

    test('takes a fallback instead, but waits if stale data has nothing for it', async () => {
      const { read } = await justOpened();
      expect((await read({ resilience: { fallback: { response: { body: 'spare' } } } })).text).toBe('spare');
      const caller = new AbortController();
      const stale = { maxAge: '1h', scope: 'public' };
      expect(await isPending(read({ signal: caller.signal, resilience: { fallback: { stale } } }))).toBe(true);
      caller.abort();
    });

    test.each([
      ['forceOpen', 'circuit-open'],
      ['dispose', 'shed'],
    ] as const)('is turned away by %s', async (method, reason) => {
      const { read, events, resilience } = await justOpened();
      const pending = read();
      await events.seen('queued');
      resilience[method]('api');
      expect((await pending).info).toMatchObject({ reason, attempts: 0 });
    });
  });

  test.each([
    { workers: 1, method: 'GET', broken: 12 },
    { workers: 8, method: 'POST', broken: 30 },
  ])('a loop of $workers over a list with $broken broken items in a row goes on past them', async (row) => {
    const clock = freezeClock();
    const isBroken = (id: number): boolean => id >= 10 && id < 10 + row.broken;
    const { call } = await setUp(({ path }) => (isBroken(Number(path.split('/')[2])) ? 500 : 200), {}, DEFAULTS);
    const outcomes: Outcome[] = [];
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < 150) outcomes.push(await call({ path: `/items/${next++}`, method: row.method }));
    };
    await clock.runUntil(Promise.all(times(row.workers, work)), 40);
    expect(lost(outcomes)).toBeLessThanOrEqual(row.broken + 20 + row.workers);
  });

  test('a loop over a dependency that is down, and slow to say so, still ends soon', async () => {
    const clock = freezeClock();
    const { call } = await setUp(latency(600, 503), {}, DEFAULTS);
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < 200) await call({ path: `/items/${next++}`, method: 'POST' });
    };
    await clock.runUntil(Promise.all(times(8, work)), 100);
    expect(clock.elapsedMs).toBeLessThan(20_000);
  });

  test('in a long outage, calls that are made together are all refused at once', async () => {
    const { read, clock } = await justOpened();
    await clock.runUntil(Promise.all(times(20, () => read({ method: 'POST' }))), 100);
    const outcomes = await Promise.all(times(100, () => read()));
    expect(new Set(outcomes.map(({ info }) => info?.reason))).toEqual(new Set(['circuit-open']));
  });

  test('calls that come long after the last failure wait for a probe, so a dependency that is back loses none', async () => {
    const { server, read, clock } = await justOpened();
    await clock.advance(60_000);
    server.play(200);
    expect(lost(await clock.runUntil(Promise.all(times(5, () => read())), 50))).toBe(0);
  });

  test('in a long outage, calls wait for a probe that takes longer than a failure', async () => {
    const { server, read, clock } = await justOpened();
    const once = { resilience: { retry: false } };
    await clock.runUntil(Promise.all(times(20, () => read(once))), 100);
    server.play(latency(300));
    await clock.advance(500);
    const probe = read(once);
    await clock.advance(100);
    expect(await clock.runUntil(endsOf([probe, read(once)]), 100)).toEqual([200, 200]);
  });

  test('a dependency that hangs is soon spared, and calls are refused only once requests have timed out', async () => {
    const clock = freezeClock();
    const { server, call, callInTurn, events } = await setUp(200, { timeout: { total: '10s' } }, DEFAULTS);
    await callInTurn(10);
    server.play(hang());
    const calls: Promise<Outcome>[] = [];
    while (clock.elapsedMs < 9750) {
      calls.push(...times(3, () => call()));
      await clock.advance(250);
    }
    expect([events.of('breaker')[0]?.why, events.of('refused')]).toEqual(['requests go unanswered', []]);
    expect(server.attempts.length - 10).toBeLessThan(calls.length / 2);
    await clock.advance(1000);
    expect((await call()).info?.reason).toBe('circuit-open');
    await clock.runUntil(Promise.all(calls), 1000);
  });

  test('where requests take 10 s to fail, calls wait for a probe that takes 8 s', async () => {
    const clock = freezeClock();
    const { server, call, events } = await setUp(hang(), { timeout: { total: '10s' } }, DEFAULTS);
    const early = times(5, () => call({ method: 'POST' }));
    await server.received(5);
    await clock.runUntil(Promise.all(early), 1000);
    expect(events.of('breaker')[0]).toMatchObject({ state: 'open', why: '5 failures in a row' });
    const recoversAtMs = clock.elapsedMs + 8000;
    server.play(() => latency(Math.max(0, recoversAtMs - clock.elapsedMs)));
    const held = times(40, () => call({ method: 'POST' }));
    expect(await clock.runUntil(endsOf(held), 50)).toEqual(times(40, () => 200));
  });

  test('an outage that began with slow failures is probed no more often for that', async () => {
    const clock = freezeClock();
    const { server, call } = await setUp(latency(25_000, 503), {}, DEFAULTS);
    const early = times(5, () => call({ resilience: { retry: false } }));
    await server.received(5);
    await clock.runUntil(Promise.all(early), 1000);
    server.play(503);
    const caller = new AbortController();
    const held = endsOf(times(40, () => call({ signal: caller.signal })));
    while (clock.elapsedMs < 30_000) await clock.advance(40);
    expect(server.attempts.length).toBeLessThan(5 + 30);
    caller.abort();
    await held;
  });

  test('an answer from any endpoint shows that polls which hold are no outage', async () => {
    const clock = freezeClock();
    const { server, call, callInTurn, events } = await setUp(200, {}, DEFAULTS);
    await callInTurn(12);
    server.play(({ path }) => (path === '/items' ? latency(20_000) : 200));
    const polls = times(5, () => call());
    await clock.advance(3000);
    expect(events.of('breaker')[0]?.why).toBe('requests go unanswered');
    await call({ path: '/other' });
    polls.push(...times(30, () => call()));
    expect(lost(await clock.runUntil(Promise.all(polls), 500))).toBe(0);
  });

  test('one abort that ends many slow calls is no outage', async () => {
    const clock = freezeClock();
    const { call, events } = await setUp(latency(20_000), {}, DEFAULTS);
    const page = new AbortController();
    const polls = times(10, () => call({ signal: page.signal }));
    await clock.advance(5000);
    page.abort();
    expect([await endsOf(polls), events.of('breaker')]).toEqual([times(10, () => 'cancel'), []]);
  });

  test('100 calls that are told to come back in a second all do, and not all at once', async () => {
    const clock = freezeClock();
    const throttled = { status: 429, headers: { 'retry-after': '1' } };
    const { call, events } = await setUp(downFor(clock, 1, throttled), {}, DEFAULTS);
    const calls = Promise.all(times(100, () => call()));
    await events.seen('retry', 100);
    expect(lost(await clock.runUntil(calls, 100))).toBe(0);
    expect(new Set(events.of('retry').map(({ delayMs }) => Math.round(delayMs))).size).toBeGreaterThan(30);
  });
});
