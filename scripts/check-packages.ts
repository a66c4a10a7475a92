// Runs publint and are-the-types-wrong on the tarball of the root and of every scoped package.
import { join } from 'node:path';
import { pack } from './packaging/pack.ts';
import { run } from './packaging/run.ts';
import { createScratch } from './packaging/scratch.ts';
import { ROOT, readPackage, scopedPackages } from './packaging/workspace.ts';

const tool = (name: string): string => join(ROOT, 'scripts/node_modules/.bin', name);

await using scratch = await createScratch();
for (const checked of [readPackage(ROOT), ...scopedPackages()]) {
  const tarball = await pack(checked, scratch.folder);
  const results = await Promise.allSettled([
    run(tool('publint'), ['run', tarball, '--strict'], scratch.folder),
    run(tool('attw'), [tarball, '--no-definitely-typed', '--format', 'ascii'], scratch.folder),
  ]);
  const problems = results.flatMap((result) => (result.status === 'rejected' ? String(result.reason) : []));
  console.log([`${checked.manifest.name}: ${problems.length > 0 ? 'FAILED' : 'clean'}`, ...problems].join('\n'));
  if (problems.length > 0) process.exitCode = 1;
}
