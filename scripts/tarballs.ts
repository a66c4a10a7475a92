// Packs the root and every scoped package into the given folder, or the current one.
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pack } from './packaging/pack.ts';
import { ROOT, readPackage, scopedPackages } from './packaging/workspace.ts';

const destination = resolve(process.argv[2] ?? '.');
await mkdir(destination, { recursive: true });
for (const packed of [readPackage(ROOT), ...scopedPackages()]) console.log(await pack(packed, destination));
