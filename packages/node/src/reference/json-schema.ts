import { presets } from '@keelson/core';
import type { Field } from '@keelson/core/adapter';
import { type Described, FILE_KEYS } from './described.ts';
import { type JsonSchema, VALUE_TYPES } from './value-types.ts';

const reference = (name: string) => ({ $ref: `#/definitions/${name}` });

/** Draft 7, which every editor reads. It knows keys and types; the rules that span fields are left to `keelson check`. */
export function jsonSchema(config: readonly Described[]): JsonSchema {
  const base = { anyOf: [{ enum: Object.keys(presets) }, { type: 'string' }, { $ref: '#' }] };
  const definitions: Record<string, JsonSchema> = {};

  // A key of the top level means the same wherever it recurs.
  function propertiesOf(fields: readonly Described[], holdsPolicies: boolean): Record<string, JsonSchema> {
    return Object.fromEntries(
      fields.map((each) => {
        const shared = holdsPolicies && config.some(({ key }) => key === each.key);
        return [each.key, shared ? reference(each.key) : property(each)];
      }),
    );
  }

  function property({ field, children, description, default: value }: Described): JsonSchema {
    const options = [shape(field, children), ...field.switches.map((allowed) => ({ const: allowed }))].filter(Boolean);
    const [only = false] = options;
    const own = options.length > 1 ? { anyOf: options } : only;
    return own && { description, default: value === Infinity ? undefined : value, ...(own as object) };
  }

  function shape(field: Field, children: readonly Described[]): JsonSchema {
    switch (field.kind) {
      case 'value':
        return VALUE_TYPES[field.type][1];
      case 'choice':
        return { enum: field.options };
      case 'list':
        return { type: 'array', items: shape(field.item, children) };
      case 'dictionary':
        return { type: 'object', additionalProperties: shape(field.item, children) };
      case 'section': {
        const required = children.filter((child) => child.field.required).map(({ key }) => key);
        const properties = propertiesOf(children, 'priority' in field.fields);
        return { type: 'object', properties, ...(required.length && { required }), additionalProperties: false };
      }
    }
  }

  for (const each of config) {
    definitions[each.key] =
      each.key === 'extends'
        ? { description: each.description, anyOf: [base, { type: 'array', items: base }] }
        : property(each);
  }
  const perEnvironment = config.filter(({ key }) => key !== 'extends' && key !== 'limits');
  const section = { type: 'object', properties: propertiesOf(perEnvironment, true), additionalProperties: false };

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Keelson config',
    type: 'object',
    properties: {
      $schema: { description: FILE_KEYS.$schema, type: 'string' },
      ...propertiesOf(config, true),
      environments: { description: FILE_KEYS.environments, type: 'object', additionalProperties: section },
    },
    patternProperties: { '^x-': { description: 'Ignored: a place for YAML anchors.' } },
    additionalProperties: false,
    definitions,
  };
}
