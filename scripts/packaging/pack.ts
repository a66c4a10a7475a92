import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildInto } from './build.ts';
import { run } from './run.ts';
import { createScratch } from './scratch.ts';
import { type Package, ROOT } from './workspace.ts';

/** Builds and packs a package outside the checkout, so that any number can run at once. Returns the tarball's path. */
export async function pack(packed: Package, destination: string): Promise<string> {
  await using stage = await createScratch();
  const { manifest } = packed;
  await buildInto(packed, join(stage.folder, 'dist'));
  await cp(join(ROOT, 'LICENSE'), join(stage.folder, 'LICENSE'));
  for (const file of [...manifest.files, 'README.md']) {
    const path = join(packed.folder, file);
    if (file !== 'dist' && existsSync(path)) await cp(path, join(stage.folder, file), { recursive: true });
  }
  // All packages share one version. Scripts and development dependencies mean nothing outside the workspace.
  const published = JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2);
  await writeFile(join(stage.folder, 'package.json'), published.replaceAll('workspace:^', `^${manifest.version}`));
  const name = await run('npm', ['pack', '--loglevel=error', '--pack-destination', destination], stage.folder);
  return join(destination, name.trim());
}
