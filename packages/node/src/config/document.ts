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
