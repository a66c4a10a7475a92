import type { Figures, Simulation } from 'keelson/testing/simulator';

const ROWS: readonly [label: string, incident: string, figure: keyof Figures, decimals: number][] = [
  ['burst of 500: success %', 'burst', 'success', 1],
  ['healthy 4 s endpoint: success %', 'slowHealthy', 'success', 1],
  ['half of requests fail: success %', 'flaky', 'success', 1],
  ['outage: requests per call', 'outage', 'load', 2],
  ['dead route: other route served %', 'deadRoute', 'bystander', 0],
  ['brownout: other traffic served %', 'brownout', 'bystander', 0],
  ['2x overload: prompt goodput %', 'overload', 'promptGoodput', 0],
  ['2x overload, 10 clients: prompt goodput %', 'fleet10', 'promptGoodput', 0],
  ['slow tail: p99 ms', 'tail', 'p99', 0],
  ['rate limited: 429s caused', 'rateLimit', 'throttled', 0],
  ['lost responses: duplicate writes', 'payment', 'duplicates', 0],
];

export function markdownTable([header = [], ...rows]: readonly (readonly string[])[]): string {
  const rule = header.map((_, column) => (column ? '--:' : '---'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** An incident holds if it does on every seed. Figures are means over the seeds. */
export function comparisonTable(runsByClient: ReadonlyMap<string, readonly Simulation[]>): string {
  const columns = [...runsByClient.values()];
  const incidents = [...new Set(columns.flat().map((run) => run.incident))];
  const runsOf = (runs: readonly Simulation[], incident: string) => runs.filter((run) => run.incident === incident);
  const held = columns.map((runs) => incidents.filter((name) => runsOf(runs, name).every((run) => run.holds)).length);
  const rows = ROWS.filter(([, incident]) => incidents.includes(incident)).map(
    ([label, incident, figure, decimals]) => [
      label,
      ...columns.map((runs) => {
        const values = runsOf(runs, incident).map((run) => run.figures[figure] ?? Number.NaN);
        const mean = values.reduce((sum, value) => sum + value) / values.length;
        return Number.isNaN(mean) ? 'none' : mean.toFixed(decimals);
      }),
    ],
  );
  return markdownTable([
    ['', ...runsByClient.keys()],
    [`incidents that hold, of ${incidents.length}`, ...held.map(String)],
    ...rows,
  ]);
}
