import { timeLeftMs, withDeadline, withoutDeadline } from 'keelson/node';
import { hang, sequence, stalledBody } from 'keelson/testing';
import { expect, it } from 'vitest';
import { freezeClock, isPending } from '../support/clock.ts';
import { forEachClient, sentHeader } from '../support/rig.ts';
import { DEADLINE } from './service.ts';

const readTimeLeft = async (): Promise<number> => timeLeftMs();

forEachClient((setUp) => {
  it.each([
    ['a call', hang()],
    ['a body that is read whole', stalledBody({ body: 'half and half' })],
  ])("ends %s at the deadline, with the client's own timeout error", async (_what, script) => {
    const { call, server } = await setUp(script);
    const clock = freezeClock();
    const pending = withDeadline('500ms', call);
    await server.received(1);
    await clock.advance(499);
    expect(await isPending(pending)).toBe(true);
    await clock.advance(2);
    expect(await pending).toMatchObject({ end: 'timeout', info: { reason: 'timeout', attempts: 1 } });
  });

  it('leaves a body that is read as a stream to the idle timeout', async () => {
    const { open } = await setUp(stalledBody({ body: 'half and half' }));
    const clock = freezeClock();
    await withDeadline('500ms', async () => {
      const body = await open();
      await body.read();
      const rest = body.read();
      await clock.advance(5000);
      expect(await isPending(rest)).toBe(true);
      body.cancel();
    });
  });

  it('shares the time among calls in turn, and sends it only where the config asks', async () => {
    const { call, server } = await setUp(200, { propagation: { deadline: true } });
    const clock = freezeClock();
    await withDeadline('2s', async () => {
      await call();
      await clock.advance(1500);
      await call();
      await call({ resilience: { propagation: false } });
    });
    expect(sentHeader(server, DEADLINE)).toEqual(['2000', '500', null]);
  });

  it.each([0, -5])('sends nothing once the time is spent (%d ms), and blames no breaker', async (timeout) => {
    const { call, server, resilience } = await setUp(200, { breaker: { consecutiveFailures: 1 } });
    const outcome = await withDeadline(timeout, () => call({ method: 'POST' }));
    expect(outcome).toMatchObject({ end: 'timeout', info: { attempts: 0, delivery: 'not-sent' } });
    expect(server.attempts).toEqual([]);
    expect(resilience.snapshot().dependencies.api?.breaker?.state).toBe('closed');
  });

  it('takes a deadline on one call as a point in time, and refuses anything else', async () => {
    const { call, server } = await setUp(200);
    const until = (deadline: unknown) => call({ resilience: { deadline } as never });
    expect((await until(0)).end).toBe('timeout');
    for (const junk of ['2s', Number.NaN])
      expect((await until(junk)).end).toMatch(/resilience.deadline.*timeout.total/);
    expect(server.attempts).toEqual([]);
  });

  it("keeps each queued call's own deadline", async () => {
    const { call, server } = await setUp(sequence(hang(), 200), {
      bulkhead: { concurrency: 1 },
      propagation: { deadline: true },
    });
    const clock = freezeClock();
    const first = withDeadline('100ms', call);
    await server.received(1);
    const second = withDeadline('5s', call);
    await clock.advance(100);
    expect([(await first).end, (await second).end]).toEqual(['timeout', 200]);
    expect(sentHeader(server, DEADLINE)).toEqual(['100', '4900']);
  });
});

it('lets an inner deadline shorten the outer one, and never lengthen it', async () => {
  freezeClock();
  const seen = await withDeadline('1s', async () => [
    await withDeadline('5s', readTimeLeft),
    await withDeadline('200ms', readTimeLeft),
    await withDeadline(Infinity, readTimeLeft),
    await withoutDeadline(readTimeLeft),
    await withoutDeadline(() => withDeadline('5s', readTimeLeft)),
    timeLeftMs(),
  ]);
  expect(seen).toEqual([1000, 200, 1000, Infinity, 5000, 1000]);
  expect(timeLeftMs()).toBe(Infinity);
});

it('frees a timer that the work left behind, and keeps it under an outer deadline that still runs', async () => {
  const clock = freezeClock();
  const seen: number[] = [];
  await withDeadline('1s', async () => {
    await withDeadline('50ms', async () => void setInterval(() => seen.push(timeLeftMs()), 100));
    await clock.advance(100);
  });
  await clock.advance(100);
  expect(seen).toEqual([900, Infinity]);
});

it('covers a thenable that starts only when it is awaited', async () => {
  freezeClock();
  // biome-ignore lint/suspicious/noThenProperty: query builders are such objects
  const lazy: PromiseLike<number> = { then: (...callbacks) => readTimeLeft().then(...callbacks) };
  expect(await withDeadline('1s', () => lazy)).toBe(1000);
});

it('does not keep the earlier runs of a job that starts its own next run', async () => {
  const heapAfter = (runs: number): Promise<number> =>
    new Promise((resolve) => {
      const run = (left: number): void =>
        void withDeadline('1m', async () => {
          await undefined;
          if (left > 0) return run(left - 1);
          globalThis.gc?.();
          resolve(process.memoryUsage().heapUsed);
        });
      run(runs);
    });
  const baseline = await heapAfter(1000);
  expect((await heapAfter(100_000)) - baseline).toBeLessThan(3e6);
});

it.each(['soon', '', Number.NaN, undefined])('rejects the timeout %j without running the work', async (timeout) => {
  let hasRun = false;
  const work = async (): Promise<void> => {
    hasRun = true;
  };
  await expect(withDeadline(timeout as string, work)).rejects.toThrow(/timeout.*duration/s);
  expect(hasRun).toBe(false);
});
