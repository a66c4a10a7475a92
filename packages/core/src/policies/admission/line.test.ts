import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Line, type Place } from './line.ts';

const PRIORITIES = ['critical', 'high', 'normal', 'low'] as const;

it('agrees with a sorted list, whoever joins and leaves', () => {
  const step = fc.oneof(fc.constantFrom(...PRIORITIES), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), fc.boolean(), (steps, newestFirst) => {
      const line = new Line<number>();
      const waiting: { id: number; rank: number; place: Place<number> }[] = [];
      for (const [id, next] of steps.entries()) {
        if (typeof next === 'string') waiting.push({ id, rank: PRIORITIES.indexOf(next), place: line.join(id, next) });
        else for (const { place } of waiting.splice(next % (waiting.length || 1), 1)) line.leave(place);

        const order = waiting.toSorted((a, b) => a.rank - b.rank || (newestFirst ? b.id - a.id : a.id - b.id));
        expect([line.size, line.first(newestFirst), line.last(newestFirst)]).toEqual([
          order.length,
          order[0]?.id,
          order.at(-1)?.id,
        ]);
        for (const [rank, priority] of PRIORITIES.entries()) {
          const ahead = order.filter((other) => (newestFirst ? other.rank < rank : other.rank <= rank));
          expect(line.ahead(priority, newestFirst)).toBe(ahead.length);
          expect(line.hasBelow(priority)).toBe(order.some((other) => other.rank > rank));
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
