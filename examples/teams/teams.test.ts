import { cp, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from '../../scripts/packaging/run.ts';
import { ROOT } from '../../scripts/packaging/workspace.ts';
import { INSTALL_TIMEOUT_MS, installedProject } from '../../test/install/project.ts';

const project = await installedProject(['axios', 'ky']);
afterAll(() => project[Symbol.asyncDispose]());

function copy(folder: string, to = folder): Promise<void> {
  const filter = (path: string) => !['node_modules', 'out'].includes(basename(path));
  return cp(join(ROOT, 'examples/teams', folder), join(project.folder, to), { recursive: true, filter });
}

await copy('company-preset', 'node_modules/@acme/resilience');
for (const folder of ['company-preset', 'checkout', 'storefront', 'batch', 'orders']) await copy(folder);

const inFolder = (folder: string, program: string, ...args: string[]) =>
  run(program, args, join(project.folder, folder));
const ciStep = (folder: string) => inFolder(folder, 'npm', 'run', '--silent', 'check');
const keelson = (folder: string, line: string) =>
  inFolder(folder, join(project.folder, 'node_modules/.bin/keelson'), ...line.split(' '));

describe('from the installed package, outside the checkout', { timeout: INSTALL_TIMEOUT_MS }, () => {
  it.each(['company-preset', 'checkout', 'storefront', 'batch', 'orders'])('%s passes its CI step', async (folder) => {
    expect(await ciStep(folder)).toContain('no problems (2 dependencies');
  });

  it.each([
    ['checkout', ['Paid after 2 attempts. Charges made: 1.']],
    ['storefront', ['Catalogue up: 8900 cents, fresh.', 'Catalogue down: 8900 cents, stale.']],
    [
      'batch',
      [
        expect.stringMatching(/^Exported 40 products, at most [1-4] at a time/),
        'A call that asks for 20 attempts: not allowed by limits.maxAttempts (5).',
      ],
    ],
  ])('%s runs', async (folder, lines) => {
    expect((await inFolder(folder, process.execPath, 'main.ts')).trim().split('\n')).toEqual(lines);
  });

  it('orders goes from observing to enforcing, injects faults and switches off', async () => {
    const output = await inFolder('orders', process.execPath, 'main.ts');
    const [observe, tune, rehearse, enforce, inject, off] = output.split(/^\d\. .*\n/m).slice(1);
    expect(observe).toContain('246 of 246 calls answered, 0 of them by a fallback');
    expect(tune).toMatch(/catalogue: would have cut \d+% of GET \/reports\/\*/);
    expect(tune).toContain('payments: would have refused POST /oauth/token');
    expect(tune).toMatch(/Enforced, enforce.yaml\s+would have cut, refused and delayed none/);
    expect(rehearse).toMatch(/Call +GET https:\/\/catalogue.acme.example\/products\/\{id\}/);
    expect(enforce).toContain('41 of 41 calls answered, 0 of them by a fallback');
    expect(inject).toContain('41 of 41 calls answered, 20 of them by a fallback');
    expect(off).toContain('41 of 41 calls answered, 0 of them by a fallback');
  });

  it("fails the CI step of a team that passes the company's limit", async () => {
    await copy('batch', 'greedy');
    const config = await readFile(join(project.folder, 'greedy/keelson.jsonc'), 'utf8');
    await project.write({ 'greedy/keelson.jsonc': config.replace('"attempts": 5', '"attempts": 9') });
    await expect(ciStep('greedy')).rejects.toThrow(
      'keelson.jsonc:6: error: retry.attempts = 9: not allowed by limits.maxAttempts (5)',
    );
  });

  it('explains a call by the team, the company and the built-in preset', async () => {
    const output = await keelson('checkout', 'explain POST https://payments.acme.example/v1/charges');
    expect(output).toMatch(/^timeout.total +15s +keelson.yaml:4$/m);
    expect(output).toMatch(/^idempotency.key +generate +@acme\/resilience$/m);
    expect(output).toMatch(/^bulkhead.adaptive +true +preset service$/m);
  });

  it('rehearses an incident, and writes the report', async () => {
    const output = await keelson('checkout', 'simulate --dependency catalogue --only blip --rate 10 --strict');
    expect(output).toMatch(/Incidents held +1 of 1 +0 of 1/);
    expect(await readFile(join(project.folder, 'checkout/keelson-report.html'), 'utf8')).toContain('uPlot');
  });

  it('starts a new team with a config that points to the shipped schema', async () => {
    await keelson('.', 'init search/keelson.json');
    const { $schema } = JSON.parse(await readFile(join(project.folder, 'search/keelson.json'), 'utf8'));
    expect(JSON.parse(await readFile(join(project.folder, 'search', $schema), 'utf8')).title).toBe('Keelson config');
    expect(await keelson('search', 'check --strict')).toContain('no problems');
  });
});
