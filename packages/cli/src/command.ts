import type { Command } from 'commander';
import type { Host } from './host.ts';

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

export interface Context extends Host {
  /** Writes lines to standard output. Control characters in them, which a config could hold, are shown as text. */
  print(lines: readonly string[]): void;
  printJson(value: unknown): void;
  /** Makes the exit code `EXIT.failed`. */
  fail(): void;
}

/** Adds one command to the program. Its action may throw a `ConfigError`, which is printed for it. */
export type Register = (program: Command, context: Context) => void;
