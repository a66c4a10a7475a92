// After a change to the schema or a default, `pnpm generate` writes these files again.
import { compile } from '@keelson/core/adapter';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { describeConfig } from './described.ts';
import { jsonSchema } from './json-schema.ts';
import { markdownReference } from './markdown.ts';

it.each([
  ['keelson', '../../../../schema.json'],
  ['@keelson/node', '../../schema.json'],
])('ships a current JSON Schema in %s', async (_, path) => {
  await expect(`${JSON.stringify(jsonSchema(describeConfig()), null, 2)}\n`).toMatchFileSnapshot(path);
});

it('has a current config reference', async () => {
  await expect(markdownReference(describeConfig())).toMatchFileSnapshot('../../../../docs/config-reference.md');
});

describe('the JSON Schema agrees with the runtime', () => {
  const validate = new Ajv({ strict: true }).compile(jsonSchema(describeConfig()));
  const withRoute = (route: object) => ({ dependencies: { a: { baseUrl: '/a', routes: [route] } } });

  it.each<object>([
    {},
    { extends: ['service', { retry: false }], timeout: { attempt: '1.5 S', total: 8000, idle: false } },
    { hedge: true, retry: { budget: { perSuccess: 0.1 }, statuses: [503] }, limits: { alwaysOn: ['breaker'] } },
    withRoute({ match: 'get /x', fallback: { stale: { maxAge: '30d', scope: 'public' }, response: { body: [1] } } }),
  ])('accepts %j', (config) => {
    expect(() => compile(config)).not.toThrow();
    expect(validate(config)).toBe(true);
  });

  it.each<object>([
    { retries: 3 },
    { timeout: 5000 },
    { timeout: { total: 0 } },
    { rateLimit: true },
    { breaker: { failureRate: 50 } },
    { retry: { when: 'always' } },
    withRoute({ priority: 'low' }),
    withRoute({ match: '/x', retry: { atempts: 2 } }),
  ])('refuses %j', (config) => {
    expect(() => compile(config)).toThrow('Invalid Keelson config');
    expect(validate(config)).toBe(false);
  });
});
