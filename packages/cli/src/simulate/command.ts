import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ConfigError } from '@keelson/core';
import { suggest } from '@keelson/core/adapter';
import { loadConfig } from '@keelson/node';
import { type Incident, standardIncidents, unprotected, type Workload } from '@keelson/testing/simulator';
import { type Command, Option } from 'commander';
import type { Context, Register } from '../command.ts';
import { findConfigFile, USUAL_NAMES_HELP } from '../config-file.ts';
import { table } from '../format.ts';
import { readLatency, readMethod, readNumber, readReportName, readSeed, readUrl } from './arguments.ts';
import { asOnPage, type CallChoice, chooseCall } from './call.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';
import { renderReport } from './report/report.ts';
import { progressOn, renderTable } from './terminal.ts';

interface Options extends CallChoice {
  readonly rate?: number;
  readonly latency?: number;
  readonly spread?: number;
  readonly against?: string;
  readonly only?: string;
  readonly seed: number;
  readonly env?: string;
  readonly report: string | false;
  readonly strict?: boolean;
  readonly list?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  keelson simulate keelson.yaml --dependency payments --rate 40 --latency 200ms
  keelson simulate new.yaml --against old.yaml --only overload,outage --strict`;

export const registerSimulate: Register = (program, context) => {
  program
    .command('simulate')
    .summary('rehearse incidents with a config')
    .description('Runs a config through incidents in virtual time, and writes a report with timelines. Sends nothing.')
    .argument('[file]', `the config (default: ${USUAL_NAMES_HELP})`)
    .option('-d, --dependency <name>', 'the dependency that has the incidents (default: the first)')
    .addOption(
      new Option('--url <url>', 'the URL called, to test its route').argParser(readUrl).conflicts('dependency'),
    )
    .option('--method <method>', "the method (default: each incident's own)", readMethod)
    .option('--keyed', 'callers send idempotency keys (default: if the config requires them)')
    .option('--rate <calls>', 'your calls per second in normal times', readNumber)
    .option('--latency <duration>', "the dependency's usual latency, such as 200ms", readLatency)
    .option('--spread <sigma>', 'how latency varies: 0.3 puts the p99 at twice the median, 1 at ten times', readNumber)
    .option('--against <file>', 'a second config to compare with (default: no protection)')
    .option('--only <names>', 'some incidents, separated by commas')
    .option('--seed <number>', 'another draw of traffic and failures', readSeed, 1)
    .option('-e, --env <name>', 'the environment (default: KEELSON_ENV or NODE_ENV)')
    .option('--report <file>', 'the HTML report', readReportName, 'keelson-report.html')
    .option('--no-report', 'write no report')
    .option('--strict', 'exit with 1 if the config falls short in an incident')
    .option('--list', 'list the incidents, and run none')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if (options.list) list(options, context);
      else await simulateFile(file ?? findConfigFile(command), options, command, context);
    });
};

function list({ json }: Options, context: Context): void {
  const incidents = Object.values(standardIncidents()).map(({ name, summary }) => ({ name, summary }));
  if (json) context.printJson({ ok: true, incidents });
  else context.print(table(incidents.map(Object.values)));
}

async function simulateFile(file: string, options: Options, command: Command, context: Context): Promise<void> {
  const { against, rate, latency: latencyMs, spread, seed, report } = options;
  const subjectOf = (name: string) => ({
    name,
    client: asOnPage(loadConfig(name, { environment: options.env, variables: context.env })),
  });
  const subject = subjectOf(file);
  const subjects = [subject, against ? subjectOf(against) : { name: 'no protection', client: unprotected }];
  const { baseUrl, ...call } = asUsage(command, () => chooseCall(subject.client, options));
  const setting = { ...call, rate, latencyMs, spread, seed };
  const incidents = asUsage(command, () => chooseIncidents({ ...setting, baseUrl }, options.only));
  if (report) onFile(report, requireWritable);

  const progress = progressOn(context.stderr, incidents.length);
  const rehearsal = await rehearse(subjects, incidents, setting, progress.show).finally(progress.clear);
  const holds = rehearsal.subjects[0]?.held === incidents.length;
  const ok = holds || !options.strict;
  if (!options.json) context.print(renderTable(rehearsal));
  if (report) onFile(report, (path) => writeFileSync(path, renderReport(rehearsal)));
  if (options.json) context.printJson({ ok, holds, report: report || undefined, ...withoutSeries(rehearsal) });
  else if (report) context.print(['', `Timelines: ${report}`]);
  if (!ok) context.fail();
}

function chooseIncidents(workload: Workload, only: string | undefined): Incident[] {
  const all = Object.values(standardIncidents(workload));
  if (only === undefined) return all;
  const chosen = only.split(',').map((typed) => {
    const incident = all.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
    if (incident) return incident;
    const names = all.map(({ name }) => name);
    throw new RangeError(`there is no incident "${typed}"; ${suggest(typed, names)}`);
  });
  return [...new Set(chosen)];
}

function withoutSeries(rehearsal: Rehearsal) {
  const incidents = rehearsal.incidents.map(({ runs, ...incident }) => ({
    ...incident,
    runs: runs.map(({ holds, verdicts, figures, failures }) => ({ holds, verdicts, figures, failures })),
  }));
  return { ...rehearsal, incidents };
}

function asUsage<Value>(command: Command, choose: () => Value): Value {
  try {
    return choose();
  } catch (error) {
    if (error instanceof RangeError) command.error(`error: ${error.message}`);
    throw error;
  }
}

function onFile(path: string, use: (path: string) => void): void {
  try {
    use(path);
  } catch (error) {
    throw new ConfigError([{ source: path, path: '', value: undefined, message: (error as Error).message }]);
  }
}

/** Before the runs, so that their time is not lost. */
function requireWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('is a folder');
  accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
}
