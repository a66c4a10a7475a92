import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseUrl } from './url.ts';

const ORIGINS = [
  'http://a.test',
  'https://A.Test:443',
  'http://a.test:080',
  'http://0x7f.1',
  'http://a.test:99999',
  'http://',
];
const PIECES = [
  '/',
  '/',
  '/',
  'a',
  'B7',
  '.',
  '..',
  '%2e',
  '\\',
  '?',
  '#',
  ':',
  '@',
  '~',
  ',',
  '=',
  '-',
  ' ',
  '\t',
  'é',
  '^',
];

test('the quick path reads every URL as the standard parser does', () => {
  const urls = fc.tuple(fc.constantFrom(...ORIGINS), fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }));
  fc.assert(
    fc.property(urls, ([origin, pieces]) => {
      const text = origin + pieces.join('');
      const url = URL.parse(text) ?? undefined;
      expect(parseUrl(text)).toEqual(url && { origin: url.origin, pathname: url.pathname });
    }),
    { seed: 1, numRuns: 5000 },
  );
});
