// Joins the schema's fields with their comments and defaults. Used only to generate schema.json and the reference.
import { readFileSync } from 'node:fs';
import { createResilience } from '@keelson/core';
import { configFields, DEFAULT_TIMEOUT, type Field, isRecord } from '@keelson/core/adapter';

export interface Described {
  readonly key: string;
  readonly field: Field;
  readonly description: string;
  /** `undefined` for a section, and where there is none. */
  readonly default: unknown;
  /** For a policy that can be turned off: whether it is on with no config. */
  readonly on: boolean | undefined;
  /** The fields of a section, or of each item of a list or dictionary. */
  readonly children: readonly Described[];
}

const SCHEMA_SOURCE = new URL('../../../core/src/config/schema.ts', import.meta.url);

// A section's fields stand in the constant that is named after its key, but for these.
const CONSTANT_NAMES: Readonly<Record<string, string>> = { dependencies: 'dependency', routes: 'routeFields' };
const SHARED_CONSTANTS = ['policies', 'stateless'];

export function describeConfig(): Described[] {
  const comments = readComments();
  const { policy } = createResilience({ hedge: true, rateLimit: { calls: 1 } }).explain('GET', '/');
  const defaults = {
    ...policy,
    timeout: DEFAULT_TIMEOUT,
    rateLimit: { ...policy.rateLimit, calls: undefined },
    propagation: { deadline: false, retries: false },
    fallback: { response: { status: 200 } },
  };

  function describe(constant: string, fields: Readonly<Record<string, Field>>, values: unknown): Described[] {
    return Object.entries(fields).map(([key, field]) => {
      const description = [constant, ...SHARED_CONSTANTS].map((name) => comments.get(`${name}.${key}`)).find(Boolean);
      if (!description) throw new Error(`${constant}.${key} has no one-line comment in schema.ts`);
      const value = isRecord(values) ? values[key] : undefined;
      const inner = 'item' in field ? field.item : field;
      const children = inner.kind === 'section' ? describe(CONSTANT_NAMES[key] ?? key, inner.fields, value) : [];
      const on = children.length && field.switches.length ? isOnByDefault(key) : undefined;
      return { key, field, description, on, default: children.length ? undefined : value, children };
    });
  }
  return describe('configSchema', configFields(), defaults);
}

function isOnByDefault(key: string): boolean {
  const { policy } = createResilience().explain('GET', '/');
  const parts: Record<string, unknown> = { ...policy, ...policy.retry, idempotency: policy.idempotency.key };
  return !!parts[key];
}

/** By `constant.key`. */
function readComments(): Map<string, string> {
  const comments = new Map<string, string>();
  for (const statement of readFileSync(SCHEMA_SOURCE, 'utf8').split(/\r?\n\r?\n/)) {
    const constant = /^(?:export )?const (\w+)/.exec(statement)?.[1];
    for (const [, comment = '', key] of statement.matchAll(/\/\*\* (.+) \*\/\s+(\w+):/g))
      comments.set(`${constant}.${key}`, comment);
  }
  return comments;
}

/** The keys that only a file has. */
export const FILE_KEYS = {
  $schema: 'Where editors find this schema.',
  environments: 'Settings by environment, laid over the rest of the file. `KEELSON_ENV` or `NODE_ENV` picks one.',
} as const;
