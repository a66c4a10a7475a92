import { ConfigError } from '@keelson/core';
import type { Keys } from '@keelson/core/adapter';

/** What one file holds. */
export interface ConfigDocument {
  readonly value: unknown;
  /** The line of the deepest of `keys` that the file has. A script has no lines to give. */
  lineOf(keys: Keys): number | undefined;
}

/** A fault of a whole file, or of its syntax. */
export function fileError(label: string, line: number | undefined, message: string): ConfigError {
  return new ConfigError([{ path: '', value: undefined, message, source: withLine(label, line) }]);
}

export function withLine(label: string, line: number | undefined): string {
  return line ? `${label}:${line}` : label;
}

/** Comes with text copied from a web page, and looks like a plain space. */
export const NO_BREAK_SPACE = '\u00a0';

/** Points at a syntax error, to follow its message. Short, since a line may hold a credential. */
export function excerpt(text: string, offset: number): string {
  const [rest = ''] = text.slice(offset).split('\n', 1);
  if (rest.includes(NO_BREAK_SPACE)) return '; the line has a no-break space, so retype its spaces';
  return rest.trim() ? ` at ${rest.trim().slice(0, 20)}` : '';
}

export function repeatedKey(key: string): string {
  return `the key "${key}" stands twice; keep one`;
}

/** In much of the world `10.000` is ten thousand, and nobody needs those zeros for ten. */
export function doubtAboutNumber(typed: string): string | undefined {
  if (!/^[1-9]\d{0,2}\.\d00$/.test(typed)) return undefined;
  return `${typed} could mean ${typed.replace('.', '')} or ${Number(typed)}; write one of those`;
}
