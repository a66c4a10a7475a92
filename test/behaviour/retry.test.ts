import { createResilience } from 'keelson';
import { closeConnection, networkError, sequence } from 'keelson/testing';
import { expect, test } from 'vitest';
import { freezeClock } from '../support/clock.ts';
import { bulkheadOf, DEFAULTS, forEachClient, IDLE, NO_BACKOFF, sentHeader, serve } from '../support/rig.ts';

forEachClient((setUp, kind) => {
  test.each([408, 429, 500, 502, 503, 504, networkError(), closeConnection()])(
    'a GET recovers from %o',
    async (fault) => {
      const { call } = await setUp(sequence(fault, fault, { body: 'ok' }));
      const { end, text, info } = await call();
      expect([end, text]).toEqual([200, 'ok']);
      expect(info).toEqual({ dependency: 'api', attempts: 3, delivery: 'answered' });
    },
  );

  test.each([400, 401, 404, 409, 413, 422, 501])('a %i is final', async (status) => {
    const { server, call } = await setUp(sequence(status, 200));
    expect(await call()).toMatchObject({ end: status, info: { attempts: 1, delivery: 'answered' } });
    expect(server.attempts).toHaveLength(1);
  });

  test.each(['HEAD', 'PUT', 'DELETE', 'OPTIONS'])('%s is retried', async (method) => {
    const { call } = await setUp(sequence(503, 200));
    expect(await call({ method })).toMatchObject({ end: 200, info: { attempts: 2 } });
  });

  test('when attempts run out the caller gets the last answer, with its body', async () => {
    const { server, call, events } = await setUp(({ number }) => ({ status: 503, body: { number } }));
    expect(await call()).toMatchObject({ end: 503, text: '{"number":4}', info: { attempts: 4, reason: 'http' } });
    expect(server.attempts).toHaveLength(4);
    expect(events.of('retry-suppressed')).toMatchObject([{ cause: 'attempts' }]);
  });

  test('a dead server gives a network error, and a call recovers once it is back', async () => {
    const { server, call } = await setUp(200);
    await server.stop();
    expect(await call()).toMatchObject({ end: 'network', info: { attempts: 4, reason: 'network' } });
    const beforeAttempt = ({ attempt }: { attempt: number }) => attempt === 3 && server.start();
    expect(await call({ resilience: { beforeAttempt } })).toMatchObject({ end: 200, info: { attempts: 3 } });
  });

  test('statuses and methods replace the defaults', async () => {
    const { server, call } = await setUp(404, { retry: { statuses: [404], methods: ['GET'] } });
    expect((await call()).info?.attempts).toBe(4);
    expect((await call({ method: 'PUT' })).info?.attempts).toBe(1);
    server.play(503);
    expect((await call()).info?.attempts).toBe(1);
  });

  test('each wait is a random part of a ceiling that doubles up to maxDelay', async () => {
    const clock = freezeClock();
    const { server, call, events } = await setUp(
      503,
      { retry: { attempts: 13, baseDelay: 100, maxDelay: 400 } },
      DEFAULTS,
    );
    const pending = call();
    for (let attempt = 1; attempt <= 12; attempt++) {
      const { delayMs } = await events.seen('retry', attempt);
      expect(delayMs).toBeLessThanOrEqual(Math.min(400, 100 * 2 ** (attempt - 1)));
      await clock.advance(Math.ceil(delayMs));
      const waitedMs = (await server.received(attempt + 1)).atMs - (await server.received(attempt)).atMs;
      expect(waitedMs).toBeGreaterThanOrEqual(Math.floor(delayMs));
    }
    await pending;
    expect(
      new Set(
        events
          .of('retry')
          .slice(2)
          .map(({ delayMs }) => delayMs),
      ).size,
    ).toBeGreaterThan(3);
  });

  test('all calls share one budget, which successes and time refill', async () => {
    const clock = freezeClock();
    const budget = { max: 4, perSuccess: 1, perSecond: 0.5 };
    const { server, call, events } = await setUp(503, { retry: { budget }, breaker: false });
    const attemptsOfFailure = async () => (await call({ path: '/broken' })).info?.attempts;
    server.play(({ path }) => (path === '/broken' ? 503 : 200));

    expect([await attemptsOfFailure(), await attemptsOfFailure(), await attemptsOfFailure()]).toEqual([4, 2, 1]);
    expect(events.of('retry-suppressed').at(-1)?.cause).toBe('budget');
    await call();
    expect(await attemptsOfFailure()).toBe(2);
    await clock.advance(4000);
    expect(await attemptsOfFailure()).toBe(3);
  });

  test('a predicate retries a 200 that says busy, and the final body is readable', async () => {
    const { call } = await setUp(sequence({ body: { state: 'busy' } }, { body: { state: 'done' } }), {
      retry: { when: async ({ response }) => (await response?.text())?.includes('busy') },
    });
    expect(await call()).toMatchObject({ end: 200, text: '{"state":"done"}', info: { attempts: 2 } });
  });

  test('an answer that stays busy reaches the caller whole', async () => {
    const { call } = await setUp(
      { body: { busy: true } },
      {
        retry: { when: async ({ response }) => JSON.stringify(await response?.json()) === '{"busy":true}' },
      },
    );
    expect(await call()).toMatchObject({ end: 200, text: '{"busy":true}', info: { attempts: 4 } });
  });

  test('a read that stays busy takes its fallback', async () => {
    const { call } = await setUp(
      { body: 'busy' },
      { retry: { when: () => true }, fallback: { response: { body: 'spare' } } },
    );
    expect(await call()).toMatchObject({ text: 'spare', info: { attempts: 4, fallback: 'response', reason: 'http' } });
  });

  test('a predicate sees each attempt, can forbid a retry, and leaves undefined to the statuses', async () => {
    const seen: unknown[] = [];
    const { server, call } = await setUp(sequence(networkError(), 500, 503, 200), {
      retry: {
        when: ({ method, url, attempt, response, error }) => {
          seen.push([method, url, attempt, response?.status, error !== undefined]);
          return response?.status === 503 ? false : undefined;
        },
      },
    });
    expect((await call({ path: '/items?a=1' })).end).toBe(503);
    const url = `${server.url}/items?a=1`;
    expect(seen).toEqual([
      ['GET', url, 1, undefined, true],
      ['GET', url, 2, 500, false],
      ['GET', url, 3, 503, false],
    ]);
  });

  test('beforeAttempt rotates a token, and no attempt inherits the headers of another', async () => {
    const { server, call } = await setUp(sequence(503, 503, 200), {
      beforeAttempt: async ({ attempt, headers }) => {
        await Promise.resolve();
        headers.set('authorization', `Bearer ${attempt}`);
        if (attempt === 1) headers.set('x-first', 'yes');
        if (attempt === 2) headers.delete('x-own');
      },
    });
    await call({ headers: { authorization: 'Bearer old', 'x-own': 'mine' } });
    expect(sentHeader(server, 'authorization')).toEqual(['Bearer 1', 'Bearer 2', 'Bearer 3']);
    expect(sentHeader(server, 'x-first')).toEqual(['yes', null, null]);
    expect(sentHeader(server, 'x-own')).toEqual(['mine', null, 'mine']);
  });

  test('beforeAttempt sends a retry elsewhere, with its body', async () => {
    const standby = await serve({ body: 'standby' });
    const { call } = await setUp(503, {
      beforeAttempt: (draft) => {
        if (draft.attempt > 1) draft.url = `${standby.url}/copy${new URL(draft.url).search}`;
      },
    });
    expect((await call({ method: 'PUT', path: '/items?v=1', body: 'data' })).text).toBe('standby');
    expect(standby.attempts).toMatchObject([{ method: 'PUT', path: '/copy?v=1', body: 'data' }]);
  });

  test.each(['beforeAttempt', 'when'])('what %s throws surfaces at once, and frees the slot', async (hook) => {
    const bug = new TypeError('a bug in the hook');
    const throwing = () => Promise.reject(bug);
    const { server, call, events, resilience } = await setUp(200, { breaker: { consecutiveFailures: 1 } });
    const override = hook === 'when' ? { retry: { when: throwing } } : { beforeAttempt: throwing };
    expect((await call({ resilience: override })).native).toBe(bug);
    expect(server.attempts).toHaveLength(hook === 'when' ? 1 : 0);
    expect(events.of('call')).toMatchObject([{ result: 'error' }]);
    expect(bulkheadOf(resilience)).toEqual(IDLE);
    expect((await call()).end).toBe(200);
  });

  test('a bad URL or header fails as it does on the bare client, with no retry and no mark on the breaker', async () => {
    const { server, client, events } = await setUp(200, {}, { ...NO_BACKOFF, breaker: { consecutiveFailures: 1 } });
    const mistakes = [
      ['http://'],
      ['items'],
      [server.url.replace('http', 'htp')],
      [server.url, { headers: { 'bad name': 'x' } }],
    ] as const;
    for (const [url, init] of mistakes) {
      const bare = await kind.create([]).call(url, init);
      expect(String((await client.call(url, init)).native)).toBe(String(bare.native));
    }
    expect([events.of('retry'), events.of('breaker')]).toEqual([[], []]);
  });

  test('installing twice does not multiply attempts', async () => {
    const shared = createResilience(NO_BACKOFF);
    for (const installs of [
      [shared, shared],
      [NO_BACKOFF, { ...NO_BACKOFF }],
    ]) {
      const server = await serve(503);
      expect(await kind.create(installs).call(server.url)).toMatchObject({ end: 503, info: { attempts: 4 } });
      expect(server.attempts).toHaveLength(4);
    }
  });

  test('installing twice does not take two slots', async () => {
    const { server, resilience, events } = await setUp(200, { bulkhead: { concurrency: 1, queue: 0 } });
    expect((await kind.create([resilience, resilience]).call(server.url)).end).toBe(200);
    expect(events.of('call')).toHaveLength(1);
  });
});
