// Reads the schema back as a plain tree, for environment variables, the JSON Schema and the reference.
import * as v from 'valibot';
import { age, delay, duration } from './duration.ts';
import { configSchema } from './schema.ts';
import { flag, type Schema } from './shapes.ts';
import * as values from './values.ts';

export type ValueType = keyof ReturnType<typeof valueTypes>;

export type Shape =
  | { readonly kind: 'section'; readonly fields: Readonly<Record<string, Field>> }
  | { readonly kind: 'list' | 'dictionary'; readonly item: Field }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'value'; readonly type: ValueType };

export type Field = Shape & {
  readonly required: boolean;
  /** Booleans that are valid in place of the shape. */
  readonly switches: readonly boolean[];
};

/** The parts of valibot's schema objects that ours are made of. */
interface Node {
  readonly type: string;
  readonly wrapped: Node;
  readonly item: Node;
  readonly rest: Node;
  readonly entries: Record<string, Node>;
  readonly options?: readonly string[];
  readonly pipe?: readonly Node[];
  getter(input: unknown): Node;
}

function valueTypes() {
  return {
    duration,
    delay,
    age,
    flag,
    count: values.count,
    countFromZero: values.countFromZero,
    status: values.status,
    amount: values.amount,
    share: values.share,
    text: values.text,
    headerName: values.headerName,
    headerValue: values.headerValue,
    anything: values.anything,
    hook: values.hook,
    textOrHook: values.textOrHook,
    outbox: values.outbox,
    hedgeDelay: values.hedgeDelay,
    baseUrl: values.baseUrl,
    pattern: values.pattern,
  };
}

/** Every key of a config. */
export function configFields(): Readonly<Record<string, Field>> {
  return fieldsOf((configSchema as unknown as Node).pipe?.[1] as Node);
}

function fieldsOf(section: Node): Record<string, Field> {
  return Object.fromEntries(Object.entries(section.entries).map(([key, node]) => [key, fieldOf(node)]));
}

function fieldOf(node: Node): Field {
  const required = node.type !== 'optional';
  const inner = required ? node : node.wrapped;
  if (inner.type !== 'lazy') return { ...shapeOf(inner), required, switches: [] };
  const switches = [true, false].filter((value) => v.is(inner as unknown as Schema, value));
  return { ...shapeOf(inner.getter(undefined)), required, switches };
}

function shapeOf(node: Node): Shape {
  if (node.type === 'array') return { kind: 'list', item: fieldOf(node.item) };
  if (node.options) return { kind: 'choice', options: node.options };
  const [type] = Object.entries(valueTypes()).find(([, schema]) => (schema as unknown) === node) ?? [];
  if (type) return { kind: 'value', type: type as ValueType };

  const object = node.pipe?.[1] as Node;
  return object.rest.wrapped.type === 'never'
    ? { kind: 'section', fields: fieldsOf(object) }
    : { kind: 'dictionary', item: fieldOf(object.rest) };
}
