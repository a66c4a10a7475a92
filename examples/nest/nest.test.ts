import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { TSC } from '../../scripts/packaging/run.ts';
import { ROOT, readManifest } from '../../scripts/packaging/workspace.ts';
import { INSTALL_TIMEOUT_MS, installedProject } from '../../test/install/project.ts';

const example = join(ROOT, 'examples/nest');

it('compiles to CommonJS against the packed package, and protects HttpService', {
  timeout: INSTALL_TIMEOUT_MS,
}, async () => {
  await using project = await installedProject(['@types/node']);
  await project.link(Object.keys(readManifest(example).dependencies ?? {}), example);
  for (const path of ['package.json', 'tsconfig.json', 'src'])
    await cp(join(example, path), join(project.folder, path), { recursive: true });

  await project.node(TSC);
  expect(await readFile(join(project.folder, 'dist/prices.module.js'), 'utf8')).toContain('require("keelson/axios")');
  expect((await project.node('dist/main.js')).trim().split('\n')).toEqual([
    'Price: 8900 cents, after 3 requests',
    'Suggestions while the server is down: []',
    'A write with no key: 503, 1 attempt, delivery unknown',
  ]);
});
