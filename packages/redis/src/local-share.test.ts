import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allowance, type Census, shareOf } from './local-share.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const fleetOf = (members: number, size?: number): Census[] =>
  Array.from({ length: members }, (_, rank) => ({ members, rank, size }));

describe('shareOf', () => {
  it('divides the whole limit among a known fleet, evenly to within one', async () => {
    await fc.assert(
      fc.property(fc.nat(5000), fc.integer({ min: 1, max: 60 }), (limit, members) => {
        const shares = fleetOf(members).map((census) => shareOf(limit, census));
        expect(sum(shares)).toBe(limit);
        expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      }),
      { seed: 1 },
    );
  });

  it('leaves room for the processes of a stated size that Redis never told of', async () => {
    await fc.assert(
      fc.property(fc.nat(500), fc.integer({ min: 1, max: 20 }), fc.nat(20), (limit, members, unseen) => {
        const size = members + unseen;
        const seen = sum(fleetOf(members, size).map((census) => shareOf(limit, census)));
        expect(seen + unseen * shareOf(limit, { members: 0, rank: 0, size })).toBeLessThanOrEqual(limit);
      }),
      { seed: 2 },
    );
  });

  it('takes a tenth, and at least one, when it knows nothing', () => {
    expect([100, 25, 3, 0].map((limit) => shareOf(limit, { members: 0, rank: 0, size: undefined }))).toEqual([
      10, 2, 1, 0,
    ]);
  });
});

describe('allowance', () => {
  const census = { members: 4, rank: 0, size: undefined };

  it('is what was held until the handover ends, up to the share, and then the share', () => {
    expect(allowance({ limit: 20 }, census, { leased: 2, spare: 18 }, -1)).toBe(2);
    expect(allowance({ limit: 20 }, census, { leased: 20, spare: 0 }, -1)).toBe(5);
    expect(allowance({ limit: 20 }, census, { leased: 0, spare: 0 }, 0)).toBe(5);
  });

  it('adds only a share of the spare tokens for one more window', () => {
    const at = (ms: number): number => allowance({ limit: 100, holdMs: 60_000 }, census, { leased: 3, spare: 20 }, ms);
    expect([-1, 0, 59_999, 60_000].map(at)).toEqual([3, 8, 8, 25]);
  });

  it('never lets new tokens and those spent before the outage pass the limit', async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(100), { minLength: 1, maxLength: 12 }), fc.nat(100), (held, spare) => {
        const spec = { limit: sum(held) + spare, holdMs: 1000 };
        const inWindow = held.map((leased, rank) =>
          Math.max(leased, allowance(spec, { members: held.length, rank, size: undefined }, { leased, spare }, 500)),
        );
        expect(sum(inWindow)).toBeLessThanOrEqual(spec.limit);
      }),
      { seed: 3 },
    );
  });
});
