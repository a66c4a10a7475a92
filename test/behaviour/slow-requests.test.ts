import { gate, hang, latency, retryAfter, sequence } from 'keelson/testing';
import { describe, expect, test } from 'vitest';
import { breathe, freezeClock, isPending } from '../support/clock.ts';
import { DEFAULTS, endsOf, forEachClient, times } from '../support/rig.ts';

const SERVICE = { extends: 'service' } as const;
const timeoutReason = (): DOMException => new DOMException('The operation timed out', 'TimeoutError');

forEachClient((setUp) => {
  test.each([
    { calls: 1, ms: 12_000, top: DEFAULTS },
    { calls: 50, ms: 20_000, top: DEFAULTS },
    { calls: 50, ms: 20_000, top: SERVICE },
  ])('$calls requests that take $ms ms are each sent once and answered, under $top', async ({ calls, ms, top }) => {
    const clock = freezeClock();
    const { server, call } = await setUp(latency(ms), {}, top);
    const pending = times(calls, () => call());
    await server.received(calls);
    expect(await clock.runUntil(endsOf(pending), 1000)).toEqual(times(calls, () => 200));
    expect(server.attempts).toHaveLength(calls);
  });

  test('a usually quick poll that holds for 3.5 s is answered by its first request', async () => {
    const clock = freezeClock();
    const { server, call, callInTurn } = await setUp(200, {}, SERVICE);
    await callInTurn(25);
    server.play(sequence(latency(3500, { body: 'first' }), latency(3500, { body: 'other' })));
    const pending = call();
    await server.received(26);
    expect((await clock.runUntil(pending, 250)).text).toBe('first');
  });

  describe('a request that later ones overtake', () => {
    async function overtaken(method: string, second: number, afterMs = 4500) {
      const clock = freezeClock();
      const first = gate({ body: 'first' });
      const rig = await setUp(sequence(first, 200, { status: second, body: 'second' }), {}, DEFAULTS);
      const pending = rig.call({ method });
      await rig.server.received(1);
      await clock.advance(100);
      await rig.call();
      await clock.advance(afterMs);
      return { ...rig, first, pending };
    }

    test('gets a second beside it, whose answer ends it', async () => {
      const { pending } = await overtaken('GET', 200);
      expect(await pending).toMatchObject({ text: 'second', info: { attempts: 2 } });
    });

    test.each([
      ['GET', 503, 4500],
      ['GET', 409, 4500],
      ['DELETE', 404, 10_500],
    ])('is still answered if it is a %s and the second gets a %i', async (method, status, afterMs) => {
      const { server, first, pending } = await overtaken(method, status, afterMs);
      await server.received(3);
      expect(await isPending(pending)).toBe(true);
      first.open();
      expect(await pending).toMatchObject({ end: 200, text: 'first' });
    });

    test.each([
      ['POST', 20_000],
      ['PUT', 9000],
    ])('gets none if it is a %s without a key, %i ms old', async (method, afterMs) => {
      const { server, first, pending } = await overtaken(method, 200, afterMs);
      first.open();
      expect([(await pending).text, server.attempts.length]).toEqual(['first', 2]);
    });
  });

  test('a second request answers the call while a hedge of the lost one hangs', async () => {
    const clock = freezeClock();
    const [first, second] = [gate(503), gate({ body: 'second' })];
    const hedge = { after: '1s', budget: 1 };
    const { server, call } = await setUp(sequence(first, hang(), 200, second), { hedge }, DEFAULTS);
    const pending = call();
    await server.received(1);
    await clock.advance(1000);
    await server.received(2);
    await call();
    await clock.advance(3500);
    await server.received(4);
    first.open();
    await breathe();
    second.open();
    expect((await pending).text).toBe('second');
  });

  test.each([
    { stallMs: 3000, timeout: { attempt: '2s' } },
    { stallMs: 32_000, timeout: {} },
  ])('answers that came while the caller stood still for $stallMs ms are read', async ({ stallMs, timeout }) => {
    const clock = freezeClock();
    const held = gate();
    const { server, call, callInTurn, events } = await setUp(200, { timeout }, SERVICE);
    await callInTurn(10);
    server.play(held);
    const pending = times(20, () => call());
    await server.received(30);
    held.open();
    clock.stall(stallMs);
    expect(await endsOf(pending)).toEqual(times(20, () => 200));
    expect([server.attempts.length, events.of('timeout'), events.of('breaker')]).toEqual([30, [], []]);
  });

  describe("the caller's own timeout", () => {
    test.each([
      ['a timeout signal', 100, timeoutReason()],
      ["an SDK's plain abort", 2000, undefined],
    ])('counts against a dependency that hangs, as %s', async (_kind, afterMs, reason) => {
      const clock = freezeClock();
      const { server, call } = await setUp(hang(), { breaker: { rideOut: false } });
      for (let sent = 1; sent <= 5; sent++) {
        const caller = new AbortController();
        const pending = call({ signal: caller.signal });
        await server.received(sent);
        await clock.advance(afterMs);
        caller.abort(reason);
        await pending;
      }
      expect((await call()).info?.reason).toBe('circuit-open');
    });

    test('leaves the last answer in resilienceInfo', async () => {
      freezeClock();
      const { call, events } = await setUp(retryAfter(20));
      const caller = new AbortController();
      const pending = call({ signal: caller.signal });
      await events.seen('retry');
      await breathe();
      caller.abort(timeoutReason());
      expect((await pending).info).toMatchObject({ reason: 'timeout', lastStatus: 429, retryAfterMs: 20_000 });
    });
  });
});
