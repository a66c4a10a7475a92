export const NOT_APPLICABLE = '–';

export function figure(value: number): string {
  const digits = Math.abs(value) < 100 ? 1 : 0;
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Rows follow one by one, as they are measured. The label columns are aligned left, and the figures right. */
export function printTableHead(labels: readonly string[], figures: readonly string[]): void {
  console.log();
  printRow([...labels, ...figures]);
  printRow([...labels.map(() => '---'), ...figures.map(() => '--:')]);
}
