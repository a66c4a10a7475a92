import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScratch } from '../../../scripts/packaging/scratch.ts';
import { ROOT } from '../../../scripts/packaging/workspace.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, paired, race, type Work } from '../race.ts';
import type { Section } from '../section.ts';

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

function asJson(dependencies: number, routesEach: number): string {
  const routes = times(routesEach, (index) => ({ match: `GET /kind${index}/:id`, retry: { attempts: 2 } }));
  const entries = times(dependencies, (index) => [
    `service${index}`,
    { baseUrl: `https://service${index}.example.com/v1`, timeout: { attempt: '2s' }, routes },
  ]);
  return JSON.stringify({ extends: 'service', dependencies: Object.fromEntries(entries) }, null, 2);
}

const sections = `environments:\n${ENVIRONMENTS.map((name) => `  ${name}: { timeout: { total: 20s } }\n`).join('')}`;

const FILES = [
  { title: '1 route, YAML', name: 'small.yaml', routes: 1, text: asYaml(1, 1) },
  { title: '200 dependencies, 2,000 routes, JSON', name: 'large.json', routes: 2000, text: asJson(200, 10) },
  { title: 'the same in YAML', name: 'large.yaml', routes: 2000, text: asYaml(200, 10) },
  { title: 'and with 3 environments', name: 'sections.yaml', routes: 2000, text: asYaml(200, 10) + sections },
];

export const section: Section = async ({ pace }) => {
  console.log('## Checking a config\n');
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
