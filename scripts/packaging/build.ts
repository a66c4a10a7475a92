import { chmod, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDeclarations } from './declarations.ts';
import { writeJavaScript } from './javascript.ts';
import { writeNotices } from './notices.ts';
import { outputName, type Package, ROOT } from './workspace.ts';

/** Builds a package into an empty folder, and touches nothing else. */
export async function buildInto(built: Package, dist: string): Promise<void> {
  await mkdir(dist, { recursive: true });
  const [libraries] = await Promise.all([writeJavaScript(built, dist), writeDeclarations(built, dist)]);
  await writeNotices(libraries, dist);
  for (const bin of built.bins) await chmod(join(dist, `${outputName(built, bin)}.mjs`), 0o755);
}

/** Builds aside and then swaps, so that nobody reads half a build and a failed one leaves the last in place. */
export async function buildInPlace(built: Package): Promise<void> {
  await mkdir(join(ROOT, '.cache'), { recursive: true });
  const aside = await mkdtemp(join(ROOT, '.cache', 'build-'));
  const dist = join(built.folder, 'dist');
  try {
    await buildInto(built, join(aside, 'new'));
    await mkdir(dist, { recursive: true });
    await rename(dist, join(aside, 'old'));
    await rename(join(aside, 'new'), dist);
  } finally {
    await rm(aside, { recursive: true });
  }
}
