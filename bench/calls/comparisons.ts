import { figure } from './markdown.ts';
import { median, paired, type Rounds } from './race.ts';
import { cells } from './section.ts';

type Results = ReadonlyMap<string, Rounds>;

/** The first name's time per call, then what each other name adds to it. */
export function addedCells(results: Results, [baseline = '', ...others]: readonly string[]): string[] {
  const base = results.get(baseline) ?? [];
  return [figure(median(base)), ...cells(results, others, (own) => signed(paired(own, base, (a, b) => a - b)))];
}

/** The first name's calls per second, then each other name's throughput as a share of it. */
export function shareCells(results: Results, [baseline = '', ...others]: readonly string[]): string[] {
  const base = results.get(baseline) ?? [];
  return [
    figure(1e6 / median(base)),
    ...cells(results, others, (own) => paired(own, base, (a, b) => b / a).toFixed(2)),
  ];
}

function signed(value: number): string {
  return `${value < 0 ? '' : '+'}${figure(value)}`;
}
