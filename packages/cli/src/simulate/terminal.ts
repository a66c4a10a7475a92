import { table } from '../format.ts';
import type { Host } from '../host.ts';
import { FIGURES } from './figures.ts';
import { describeAdvice, describeDifference, describeMisses, findingsOf, MEASURES } from './findings.ts';
import type { IncidentResult, Rehearsal } from './rehearsal.ts';
import { describeSetting, markOf, targetRows } from './wording.ts';

const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 20;

/** One line that redraws itself on a terminal, and a line for each incident in a log. */
export function progressOn(stream: Host['stderr'], total: number) {
  return {
    show(name: string, done: number): void {
      const text = `Simulating ${done + 1} of ${total}: ${name}`;
      const bar = '█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░');
      stream.write(stream.isTTY ? `${CLEAR_LINE}${bar} ${text}` : `${text}\n`);
    },
    clear(): void {
      if (stream.isTTY) stream.write(CLEAR_LINE);
    },
  };
}

function tradeTable(heading: string, incidents: readonly IncidentResult[]): string[] {
  const rows = incidents.map(({ name, trade }) => [
    name,
    ...MEASURES.map((measure) => describeDifference(measure, trade)),
  ]);
  return rows.length ? ['', ...table([[heading, ...MEASURES.map((measure) => FIGURES[measure].label)], ...rows])] : [];
}

function adviceLines(incident: IncidentResult): string[] {
  return ['', `${incident.name}: ${describeMisses(incident)}`, ...describeAdvice(incident).map((line) => `  ${line}`)];
}

/** Starts with where the config does worse, since that is what a reader must not overlook. */
export function renderSummary(rehearsal: Rehearsal): string[] {
  const { headline, worse, others, amiss } = findingsOf(rehearsal);
  return [
    ...headline,
    ...tradeTable('Worse in', worse),
    ...tradeTable('No worse in', others),
    ...amiss.flatMap(adviceLines),
    '',
    ...targetTable(rehearsal),
  ];
}

function targetTable({ setting, subjects, incidents }: Rehearsal): string[] {
  const rows = incidents.flatMap((incident) =>
    targetRows(incident).map(({ label, target, results }, index) => [
      index ? '' : incident.name,
      label,
      target,
      ...results.map(({ text, holds }) => `${markOf(holds)} ${text}`),
    ]),
  );
  return [
    ...table(describeSetting(setting)),
    '',
    ...table([
      ['Incident', 'Figure', 'Target', ...subjects.map(({ label }) => label)],
      ...rows,
      [],
      ['Incidents held', '', '', ...subjects.map(({ held }) => `${held} of ${incidents.length}`)],
    ]),
  ];
}
