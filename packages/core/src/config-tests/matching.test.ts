import * as fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createResilience } from '../index.ts';
import { compile } from '../tooling.ts';

const ORIGIN = 'https://a.test';
const withRoutes = (...matches: string[]) =>
  compile({ dependencies: { a: { baseUrl: `${ORIGIN}/v1`, routes: matches.map((match) => ({ match })) } } });

afterEach(() => vi.unstubAllGlobals());

describe('a baseUrl', () => {
  const rules = compile({
    dependencies: {
      root: { baseUrl: ORIGIN, routes: [{ match: '/v1/admin/users' }] },
      admin: { baseUrl: `${ORIGIN}/v1/admin` },
      v1: { baseUrl: `${ORIGIN}/v1` },
    },
  });

  it.each([
    [ORIGIN, '/v1', 'v1'],
    [ORIGIN, '/v1/', 'v1'],
    [ORIGIN, '/v10', 'root'],
    [ORIGIN, '/v1/admin/users', 'admin'],
    [ORIGIN, '/V1', 'root'],
    [`${ORIGIN}:8443`, '/v1', undefined],
    ['http://a.test', '/v1', undefined],
    [`${ORIGIN}.other.test`, '/v1', undefined],
  ])('gives %s%s to %s', (origin, path, dependency) => {
    expect(rules.match('GET', origin, path).dependency).toBe(dependency);
  });

  it('is found by name, as the same rule', () => {
    expect([...rules.named.keys()]).toEqual(['root', 'admin', 'v1']);
    expect(rules.named.get('v1')).toBe(rules.match('HEAD', ORIGIN, '/v1/x'));
    expect(rules.named.get('toString')).toBeUndefined();
  });

  it("means the page's origin when it is only a path", () => {
    const config = { dependencies: { api: { baseUrl: '/api' } } };
    expect(createResilience(config).explain('GET', '/api/x').dependency).toBe('api');
    vi.stubGlobal('location', new URL('https://shop.test/cart/'));
    expect(compile(config).match('GET', 'https://shop.test', '/api/x').dependency).toBe('api');
    expect(compile(config).match('GET', ORIGIN, '/api/x').dependency).toBeUndefined();
    expect(createResilience(config).explain('GET', '../api/x').dependency).toBe('api');
  });
});

describe('a route', () => {
  it.each([
    ['GET /users/:id', 'GET', '/v1/users/7', true],
    ['GET /users/:id', 'GET', '/v1/users/7/', true],
    ['GET /users/:id', 'GET', '/v1/users', false],
    ['GET /users/:id', 'GET', '/v1/users/7/posts', false],
    ['GET /users/:id', 'PUT', '/v1/users/7', false],
    ['/users/*', 'PROPFIND', '/v1/users/7', true],
    ['/files/**', 'GET', '/v1/files', true],
    ['/files/**', 'GET', '/v1/files/a/b', true],
    ['POST /', 'POST', '/v1', true],
    ['POST /jobs:run', 'POST', '/v1/jobs:run', true],
    ['/café', 'GET', '/v1/caf%C3%A9', true],
  ])('%s against %s %s is %s', (match, method, path, matches) => {
    expect(withRoutes(match).match(method, ORIGIN, path).route).toBe(matches ? match : undefined);
  });

  it('is a catch-all only if it ends in a wildcard', () => {
    const catchAll = (match: string) => withRoutes(match).match('GET', ORIGIN, '/v1/a/b').catchAll;
    expect(['/a/**', '/a/*', '/a/:id', '/*/b'].map(catchAll)).toEqual([true, true, false, false]);
  });

  it('is the first that a plain scan of the list would find', async () => {
    const route = fc.record({
      method: fc.constantFrom('', 'GET ', 'POST '),
      segments: fc.array(fc.constantFrom('a', 'b', '*', ':id'), { maxLength: 3 }),
      open: fc.boolean(),
    });
    const path = fc.array(fc.constantFrom('a', 'b', 'c', '*', '**'), { maxLength: 4 });
    const property = fc.property(fc.array(route), fc.constantFrom('GET', 'POST'), path, (routes, method, parts) => {
      const texts = routes.map(
        (each) => `${each.method}/${[...each.segments, ...(each.open ? ['**'] : [])].join('/')}`,
      );
      const first = routes.findIndex(
        (each) =>
          ['', `${method} `].includes(each.method) &&
          (each.open ? parts.length >= each.segments.length : parts.length === each.segments.length) &&
          each.segments.every((segment, index) => /[*:]/.test(segment) || segment === parts[index]),
      );
      expect(withRoutes(...texts).match(method, ORIGIN, `/v1/${parts.join('/')}`).route).toBe(texts[first]);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
