// Compares bare axios and ky with protected ones on real sockets, one run at a time.
import { parseArgs } from 'node:util';
import { loopbackIncidents, runOnLoopback } from './loopback.ts';
import { markdownTable } from './table.ts';

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '15' } } });
const seconds = Number(values.seconds);
if (!(seconds > 0)) throw new RangeError(`--seconds must be a positive number, not ${values.seconds}`);

const rows = [['incident', 'client', 'calls', 'succeeded', 'within 1 s', 'p99 ms', 'requests', '429s']];
for (const [name, incident] of Object.entries(loopbackIncidents)) {
  for (const client of ['axios', 'ky'] as const) {
    for (const protection of [false, true]) {
      const label = protection ? `${client} + Keelson` : client;
      console.error(`${name}: ${label}`);
      const run = await runOnLoopback(incident, { client, protection, seconds });
      const figures = [run.calls, run.successes, run.promptSuccesses, run.p99Ms, run.requests, run.throttled];
      rows.push([name, label, ...figures.map((figure) => figure?.toFixed(0) ?? 'none')]);
    }
  }
}
console.log(markdownTable(rows));
// An overloaded server would go on working through its abandoned queue.
process.exit();
