import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { type QueueEntry, WaitQueue } from './wait-queue.ts';

const PRIORITIES = ['critical', 'high', 'normal', 'low'] as const;

it('agrees with a sorted list, whoever joins and leaves', async () => {
  const step = fc.oneof(fc.constantFrom(...PRIORITIES), fc.nat());
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), fc.boolean(), (steps, newestFirst) => {
      const queue = new WaitQueue<number>();
      const waiting: { id: number; rank: number; entry: QueueEntry<number> }[] = [];
      for (const [id, next] of steps.entries()) {
        if (typeof next === 'string') waiting.push({ id, rank: PRIORITIES.indexOf(next), entry: queue.join(id, next) });
        else for (const { entry } of waiting.splice(next % (waiting.length || 1), 1)) queue.leave(entry);

        const order = waiting.toSorted((a, b) => a.rank - b.rank || (newestFirst ? b.id - a.id : a.id - b.id));
        expect([queue.size, queue.first(newestFirst), queue.last(newestFirst)]).toEqual([
          order.length,
          order[0]?.id,
          order.at(-1)?.id,
        ]);
        for (const [rank, priority] of PRIORITIES.entries()) {
          const ahead = order.filter((other) => (newestFirst ? other.rank < rank : other.rank <= rank));
          expect(queue.ahead(priority, newestFirst)).toBe(ahead.length);
          expect(queue.hasBelow(priority)).toBe(order.some((other) => other.rank > rank));
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
