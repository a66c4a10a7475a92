import { lease } from '@keelson/core/adapter';
import Bottleneck from 'bottleneck';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LeasedSlots, TURN_MS } from './leased-slots.ts';

/** One process, which makes way at every turn, with a line of calls in front of it. */
class Holder extends LeasedSlots {
  served = 0;
  running = 0;
  #queued = 0;

  constructor(limiter: Bottleneck, limit: number) {
    super({ name: 'api', limit }, () => this.#pump());
    this.leaseFrom({ lease: async (terms) => ({ weight: terms.weight, giveBack: await lease(limiter, terms) }) });
  }

  call(count: number): void {
    this.#queued += count;
    this.want(this.#queued);
    this.#pump();
  }

  end(count: number): void {
    for (let left = Math.min(count, this.running); left > 0; left--) {
      this.running--;
      this.served++;
      this.release();
      this.#pump();
    }
  }

  protected ceiling(): number {
    return this.spec.limit;
  }

  protected onTurn(): void {
    this.retire(Infinity, TURN_MS);
  }

  #pump(): void {
    while (this.#queued > 0 && this.available() > 0) {
      this.running++;
      this.take();
      this.want(--this.#queued);
    }
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('never passes the limit, serves every call and gives everything back, under any traffic', async () => {
  const step = fc.record({ who: fc.nat(2), calls: fc.nat(30), ends: fc.nat(30), ms: fc.nat(400) });
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 80 }), fc.array(step, { maxLength: 12 }), async (limit, steps) => {
      const limiter = new Bottleneck({ maxConcurrent: limit });
      const holders = [0, 1, 2].map(() => new Holder(limiter, limit));
      const total = (field: 'running' | 'served'): number => holders.reduce((sum, holder) => sum + holder[field], 0);
      let made = 0;
      for (const { who, calls, ends, ms } of steps) {
        made += calls;
        holders[who]?.end(ends);
        holders[who]?.call(calls);
        await vi.advanceTimersByTimeAsync(ms);
        expect(total('running')).toBeLessThanOrEqual(limit);
      }
      for (let turn = 0; turn < 400 && total('served') < made; turn++) {
        for (const holder of holders) holder.end(holder.running);
        await vi.advanceTimersByTimeAsync(TURN_MS);
        expect(total('running')).toBeLessThanOrEqual(limit);
      }
      expect(total('served')).toBe(made);
      await vi.advanceTimersByTimeAsync(3000);
      expect(limiter.counts()).toMatchObject({ QUEUED: 0, EXECUTING: 0 });
      expect(vi.getTimerCount()).toBe(0);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('is not stuck behind its own request when the limit falls below that request', async () => {
  const limiter = new Bottleneck({ maxConcurrent: 160 });
  const holder = new Holder(limiter, 160);
  void lease(limiter, { weight: 155 }).then((giveBack) => setTimeout(giveBack, 100));
  holder.call(100);
  await vi.advanceTimersByTimeAsync(50);
  expect([holder.running, limiter.queued()]).toEqual([1, 1]);
  void limiter.updateSettings({ maxConcurrent: 4 });
  holder.resize({ name: 'api', limit: 4 });
  await vi.advanceTimersByTimeAsync(1000);
  expect(holder.running).toBe(4);
});
