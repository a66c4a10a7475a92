import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readManifest } from './workspace.ts';

/** Puts each bundled library's licence beside its code. */
export async function writeNotices(libraryFolders: readonly string[], dist: string): Promise<void> {
  for (const folder of libraryFolders) {
    const { name, version } = readManifest(folder);
    const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} is bundled, but has no licence file to ship`);
    const text = await readFile(join(folder, licence), 'utf8');
    await writeFile(join(dist, 'vendor', name, 'LICENSE'), `${name} ${version}\n\n${text}`);
  }
}
