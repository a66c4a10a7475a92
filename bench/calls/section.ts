import type { Call, ClientName, RequestOptions } from './clients.ts';
import { NOT_APPLICABLE } from './markdown.ts';
import type { Pace, Rounds, Work } from './race.ts';

export interface Run {
  readonly clients: readonly ClientName[];
  /** Takes the section's usual pace, and applies the command line to it. */
  pace(usual: Pace): Pace;
}

/** Prints one part of the report. */
export type Section = (run: Run) => Promise<void>;

export const STUB_URL = 'https://api.example.com/items/42';

export function calling(calls: ReadonlyMap<string, Call>, url: string, options?: RequestOptions): Map<string, Work> {
  return new Map([...calls].map(([name, call]) => [name, () => call(url, options)]));
}

/** One cell for each name, from its rounds. */
export function cells(
  results: ReadonlyMap<string, Rounds>,
  names: readonly string[],
  format: (rounds: Rounds) => string,
): string[] {
  return names.map((name) => {
    const rounds = results.get(name);
    return rounds ? format(rounds) : NOT_APPLICABLE;
  });
}
