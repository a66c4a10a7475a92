import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, createResilience } from 'keelson';
import { createScratch } from '../../../scripts/packaging/scratch.ts';
import { ROOT } from '../../../scripts/packaging/workspace.ts';
import { type ClientName, createCall } from '../clients.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, paired, race, type Work } from '../race.ts';
import type { Section } from '../section.ts';
import { healthyWithNoBody } from '../stub.ts';

const BIN = join(ROOT, 'dist/cli/bin.mjs');
const ENVIRONMENTS = ['development', 'staging', 'production'];

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

function asYaml(dependencies: number, routesEach: number): string {
  const route = (index: number) => `      - match: GET /kind${index}/:id\n        retry: { attempts: 2 }\n`;
  const dependency = (index: number) =>
    `  service${index}:\n    baseUrl: https://service${index}.example.com/v1\n    timeout: { attempt: 2s }\n` +
    `    routes:\n${times(routesEach, route).join('')}`;
  return `extends: service\ndependencies:\n${times(dependencies, dependency).join('')}`;
}

function configOf(dependencies: number, routesEach: number): Config {
  const routes = times(routesEach, (index) => ({ match: `GET /kind${index}/:id`, retry: { attempts: 2 } }));
  const entries = times(dependencies, (index) => [
    `service${index}`,
    { baseUrl: `https://service${index}.example.com/v1`, timeout: { attempt: '2s' }, routes },
  ]);
  return { extends: 'service', dependencies: Object.fromEntries(entries) };
}

const sections = `environments:\n${ENVIRONMENTS.map((name) => `  ${name}: { timeout: { total: 20s } }\n`).join('')}`;

const FILES = [
  { title: '1 route, YAML', name: 'small.yaml', routes: 1, text: asYaml(1, 1) },
  {
    title: '200 dependencies, 2,000 routes, JSON',
    name: 'large.json',
    routes: 2000,
    text: JSON.stringify(configOf(200, 10), null, 2),
  },
  { title: 'the same in YAML', name: 'large.yaml', routes: 2000, text: asYaml(200, 10) },
  { title: 'and with 3 environments', name: 'sections.yaml', routes: 2000, text: asYaml(200, 10) + sections },
];

const timeCommand: Section = async ({ pace }) => {
  console.log('`keelson check --strict` as a whole process, with the start of Node.');
  await using scratch = await createScratch();
  const entrants = new Map<string, Work>();
  for (const { title, name, routes, text } of FILES) {
    writeFileSync(join(scratch.folder, name), text);
    entrants.set(title, async () => {
      const options = { cwd: scratch.folder, env: {}, encoding: 'utf8' } as const;
      const output = execFileSync(process.execPath, [BIN, 'check', name, '--strict', '--json'], options);
      assert.equal(JSON.parse(output).files[0].routes, routes);
    });
  }
  const results = await race(entrants, pace({ rounds: 7, turnMs: 0 }));
  const [first = []] = results.values();
  printTableHead(['config'], ['ms', '× first']);
  for (const [title, rounds] of results)
    printRow([title, figure(median(rounds) / 1000), paired(rounds, first, (a, b) => a / b).toFixed(2)]);
};

/** Goes round all the routes, of which each has been called once. */
async function callingEveryRoute(client: ClientName, dependencies: number, routesEach: number): Promise<Work> {
  const resilience = createResilience(configOf(dependencies, routesEach));
  const call = createCall(client, { stub: healthyWithNoBody, resilience });
  const urls = times(dependencies, (service) =>
    times(routesEach, (kind) => `https://service${service}.example.com/v1/kind${kind}/42`),
  ).flat();
  for (const url of urls) await call(url);
  assert.equal(resilience.explain('GET', urls.at(-1) as string).route, `GET /kind${routesEach - 1}/:id`);
  let next = 0;
  return () => call(urls[next++ % urls.length] as string);
}

const timeCalls: Section = async ({ clients, pace }) => {
  console.log('\nA call under the large config and under the small one, on a stub transport.');
  printTableHead(['client'], ['1 route, µs', '2,000 routes, µs', 'ratio']);
  for (const client of clients) {
    const works = [await callingEveryRoute(client, 1, 1), await callingEveryRoute(client, 200, 10)];
    const [small = [], large = []] = (await race(new Map(works.entries()), pace({ rounds: 9, turnMs: 200 }))).values();
    printRow([client, figure(median(small)), figure(median(large)), paired(large, small, (a, b) => a / b).toFixed(2)]);
  }
};

export const section: Section = async (run) => {
  console.log('## A large config\n');
  await timeCommand(run);
  await timeCalls(run);
};
