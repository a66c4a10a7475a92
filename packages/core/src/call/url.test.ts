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

test('the quick path reads every host and port as the standard parser does', () => {
  const label = fc.constantFrom(...'a api-2 A -a 0 00 1 09 127 255 256 0x1f 0xg 1e3 xn--a xn--nxa a_b'.split(' '), '');
  const octet = fc.nat(260).map(String);
  const host = fc.oneof(fc.array(label, { minLength: 1, maxLength: 5 }), fc.tuple(octet, octet, octet, octet));
  const port = fc.constantFrom('', ...':80 :443 :080 :0 : :8080 :4430 :64999 :65535 :65536 :99999 :80a'.split(' '));
  fc.assert(
    fc.property(fc.constantFrom('http', 'https'), host, port, (scheme, labels, suffix) => {
      const text = `${scheme}://${labels.join('.')}${suffix}/a`;
      expect(parseUrl(text)?.origin).toBe(URL.parse(text)?.origin);
    }),
    { seed: 1, numRuns: 10_000 },
  );
});
