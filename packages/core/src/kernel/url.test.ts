import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseUrl } from './url.ts';

const origin = fc.constantFrom('https://a.example', 'https://A.example:443', 'http://a.example:81', 'http://u@0x7f.1');
const piece = fc.constantFrom(...'/ / / . .. %2e a B7 ? # \\ é ; @ : ~ ^ | ` {'.split(' '), ' ', '\t', '\n');

it('reads a URL as the runtime does, also when it has seen its origin before', async () => {
  const property = fc.property(origin, fc.array(piece, { maxLength: 8 }), (start, pieces) => {
    const text = `${start}/${pieces.join('')}`;
    const { origin, pathname, href } = new URL(text);
    for (const target of [parseUrl(text), parseUrl(text)]) {
      expect(target).toMatchObject({ origin, pathname });
      // Only the query may keep the caller's spelling.
      const given = target?.href as string;
      expect([given.split(/[?#]/)[0], new URL(given).href]).toEqual([href.split(/[?#]/)[0], href]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
