import * as v from 'valibot';
import { type ConfigIssue, issueAt, type Keys, suggest } from './error.ts';

export type Schema<Input = unknown, Output = Input> = v.GenericSchema<Input, Output>;

type Entries = Record<string, Schema>;

export type InputOf<Fields extends Entries> = { [Key in keyof Fields]?: v.InferInput<Fields[Key]> };

export type OutputOf<Fields extends Entries> = { [Key in keyof Fields]?: v.InferOutput<Fields[Key]> };

export type Section<Fields extends Entries> = Schema<InputOf<Fields>, OutputOf<Fields>>;

export function isRecord(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && !!input && !Array.isArray(input);
}

/** A single value. `read` gives its clean form, or `undefined` to refuse it. */
export function leaf<Input, Output = Input>(
  expected: string,
  read: (input: unknown) => Output | undefined,
): Schema<Input, Output> {
  return v.pipe(
    v.custom<Input>((input) => read(input) !== undefined, `expected ${expected}`),
    v.transform(read as (input: Input) => Output),
  );
}

/** Text as typed, without its case and padding. Empty for anything but a text, number or boolean. */
export function word(input: unknown): string {
  return Object(input) === input ? '' : String(input).trim().toLowerCase();
}

export const flag: Schema<boolean> = leaf('true or false', readFlag);

function readFlag(input: unknown): boolean | undefined {
  const typed = word(input);
  return /^(true|yes|on)$/.test(typed) || (/^(false|no|off)$/.test(typed) ? false : undefined);
}

export function oneOf<const Option extends string>(options: readonly Option[]): Schema<Option> {
  const read = (input: unknown) => options.find((option) => word(option) === word(input));
  return Object.assign(leaf<Option>(`one of ${options.join(', ')}`, read), { options });
}

export function orFalse<Input, Output>(schema: Schema<Input, Output>): Schema<Input | false, Output | false> {
  return v.lazy((input) => (readFlag(input) === false ? flag : schema)) as Schema<Input | false, Output | false>;
}

/** `true` turns the section on and changes none of its fields. */
export function orBoolean<Input, Output>(schema: Schema<Input, Output>): Schema<Input | boolean, Output | false> {
  const toggle = leaf('', (input) => readFlag(input) && {});
  return v.lazy((input) => (readFlag(input) === undefined ? schema : toggle)) as Schema<
    Input | boolean,
    Output | false
  >;
}

export function list<Input, Output>(item: Schema<Input, Output>): Schema<readonly Input[], readonly Output[]> {
  return v.array(item, 'expected a list');
}

// valibot drops these keys without a word, which would lose whatever stands under them.
const RESERVED_KEYS = ['__proto__', 'constructor', 'prototype'];

function object(entries: v.ObjectEntries, rest: Schema): unknown {
  const reservedIn = (input: unknown) => RESERVED_KEYS.find((key) => Object.hasOwn(input as object, key));
  return v.pipe(
    v.custom<Record<string, unknown>>(
      (input) => isRecord(input) && !reservedIn(input) && typeof input.then !== 'function',
      ({ input }) => {
        if (isRecord(input)) return reservedIn(input) ? `"${reservedIn(input)}" cannot be a key` : 'await it first';
        return `expected an object, such as { ${Object.keys(entries)[0] ?? 'name'}: ... }`;
      },
    ),
    v.objectWithRest(entries, v.optional(rest)),
    v.transform((fields) => Object.fromEntries(Object.entries(fields).filter(([, field]) => field !== undefined))),
  );
}

/** An object with these fields and no others, each optional unless `required` names it. */
export function section<Fields extends Entries>(fields: Fields, required?: keyof Fields): Section<Fields> {
  const entries = Object.entries(fields).map(([key, field]) => [key, key === required ? field : v.optional(field)]);
  // The message carries the known keys to `parse`, which alone learns the unknown one.
  return object(Object.fromEntries(entries), v.never(Object.keys(fields).join())) as Section<Fields>;
}

export function dictionary<Input, Output>(
  item: Schema<Input, Output>,
): Schema<Record<string, Input | undefined>, Record<string, Output | undefined>> {
  return object({}, item) as Schema<Record<string, Input>, Record<string, Output>>;
}

/** The clean form of `input`, which is only usable if nothing was added to `issues`. */
export function parse<Output>(
  schema: Schema<unknown, Output>,
  input: unknown,
  issues: ConfigIssue[],
  at: Keys = [],
  source?: string,
): Output {
  const result = v.safeParse(schema, input);
  for (const { type, path = [], input: value, message } of result.issues ?? []) {
    const keys = [...at, ...path.map((step) => step.key as string)];
    const problem =
      type === 'never'
        ? `unknown key; ${suggest(keys.at(-1) as string, message.split(','))}`
        : type === 'object_with_rest'
          ? 'is required'
          : message;
    issues.push(issueAt(keys, value, problem, source));
  }
  return result.output as Output;
}
