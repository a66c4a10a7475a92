import { cutBody, sequence, slowBody, stalledBody } from 'keelson/testing';
import { expect, test } from 'vitest';
import { isOldFetchAdapter } from '../support/axios-client.ts';
import type { OpenBody } from '../support/client.ts';
import { freezeClock, until } from '../support/clock.ts';
import { bulkheadOf, DEFAULTS, forEachClient, IDLE, times } from '../support/rig.ts';

const LARGE = 'x'.repeat(500_000);

async function readAll(body: OpenBody): Promise<string> {
  let text = '';
  for (let piece = await body.read(); piece !== undefined; piece = await body.read()) text += piece;
  return text;
}

forEachClient((setUp, kind) => {
  test.skipIf(isOldFetchAdapter(kind.name))('a body that stalls gives a timeout, never a short body', async () => {
    const clock = freezeClock();
    const { server, call, events, resilience } = await setUp(
      stalledBody({ body: 'abcdef' }),
      { retry: false },
      DEFAULTS,
    );
    expect((await clock.runUntil(call(), 10_000)).end).toBe('timeout');
    expect(clock.elapsedMs).toBeGreaterThanOrEqual(60_000);
    expect(events.of('timeout')).toMatchObject([{ phase: 'idle' }]);
    await until(() => server.open === 0);
    expect(bulkheadOf(resilience)).toEqual(IDLE);
  });

  test('a stream that stalls throws from the pending read', async () => {
    const clock = freezeClock();
    const { open, server } = await setUp(stalledBody({ body: 'abcdef' }), { timeout: { idle: '2s' } });
    const body = await open();
    expect(await body.read()).toBe('abc');
    await expect(clock.runUntil(body.read(), 1000)).rejects.toThrow(/time|stall/i);
    await until(() => server.open === 0);
  });

  test('idle does not run while nobody reads, and a late reader gets the whole body', async () => {
    const clock = freezeClock();
    const { open } = await setUp({ body: LARGE }, { timeout: { idle: '2s' } });
    const body = await open();
    await clock.advance(120_000);
    expect((await readAll(body)).length).toBe(LARGE.length);
  });

  test('a cut body gives one whole body or an error, never bytes from two attempts', async () => {
    const { call, server, resilience } = await setUp(sequence(cutBody({ body: 'aaaaaa' }), { body: 'bbbbbb' }));
    const { end, text } = await call();
    expect([end, text, server.attempts.length]).toBeOneOf([
      [200, 'bbbbbb', 2],
      ['network', undefined, 1],
    ]);
    expect(bulkheadOf(resilience)).toEqual(IDLE);
  });

  test('a cut stream throws, and is not spliced', async () => {
    const { open, server, resilience } = await setUp(sequence(cutBody({ body: 'aaaaaa' }), { body: 'bbbbbb' }));
    await expect(open().then(readAll)).rejects.toThrow();
    expect([server.attempts.length, bulkheadOf(resilience)]).toEqual([1, IDLE]);
  });

  test('a write whose answer is cut is not sent again', async () => {
    const { call, server } = await setUp(cutBody({ status: 201, body: 'created' }));
    expect((await call({ method: 'POST' })).end).toBe('network');
    expect(server.attempts).toHaveLength(1);
  });

  test.each(isOldFetchAdapter(kind.name) ? ['streamed'] : ['buffered', 'streamed'])(
    'a %s download that flows for longer than every default timeout completes',
    async (way) => {
      const clock = freezeClock();
      const { call, open, server } = await setUp(
        slowBody({ body: 'abcdefg' }, { chunks: 7, gapMs: 20_000 }),
        {},
        DEFAULTS,
      );
      const download = way === 'streamed' ? open().then(readAll) : call().then(({ text, end }) => text ?? end);
      await server.received(1);
      expect(await clock.runUntil(download, 5000)).toBe('abcdefg');
      expect(server.attempts).toHaveLength(1);
    },
  );

  test('8 streams through a bulkhead of 2 are open two at a time', async () => {
    const clock = freezeClock();
    const { open, server } = await setUp(slowBody({ body: 'abc' }, { chunks: 3, gapMs: 1500 }), {
      bulkhead: { concurrency: 2 },
    });
    const downloads = Promise.all(times(8, () => open().then(readAll)));
    expect(await clock.runUntil(downloads, 750)).toEqual(times(8, () => 'abc'));
    expect(server.peakOpen).toBe(2);
  });

  test('cancelling a stream frees its slot and its connection', async () => {
    freezeClock();
    const { open, call, server } = await setUp(sequence(stalledBody({ body: 'abcdef' }), 200), {
      bulkhead: { concurrency: 1 },
    });
    (await open()).cancel();
    expect((await call()).end).toBe(200);
    await until(() => server.attempts[0]?.state === 'abandoned');
  });

  test.each([
    [100, 'small'],
    [15, LARGE],
  ])('%i bodies that nobody reads do not block a bulkhead of 5', async (count, body) => {
    const clock = freezeClock();
    const { open, call } = await setUp({ body }, { bulkhead: { concurrency: 5 }, timeout: { total: false } });
    const unread = await clock.runUntil(Promise.all(times(count, () => open())), 500);
    expect((await clock.runUntil(call(), 500)).end).toBe(200);
    expect((await readAll(unread[0] as OpenBody)).length).toBe(body.length);
  });

  test('the responses that a retry discards are released', async () => {
    const endless = stalledBody({ status: 503, body: LARGE });
    const { open, server } = await setUp(sequence(endless, endless, { body: 'ok' }));
    expect(await readAll(await open())).toBe('ok');
    await until(() => server.open === 0);
    expect(server.attempts.map(({ state }) => state)).toEqual(['abandoned', 'abandoned', 'answered']);
  });
});
