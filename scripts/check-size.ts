// Measures `keelson/ky` in a browser bundle of the packed package, without ky, and fails if it has grown.
import { SourceMap, type SourceMapping } from 'node:module';
import { gzipSync } from 'node:zlib';
import { type OutputChunk, rolldown } from 'rolldown';
import { installedProject } from '../test/install/project.ts';

/** Not met: docs/performance.md says why. */
const TARGET_BYTES = 28_000;
/** Today's size, rounded up. Lower it whenever the bundle shrinks. */
const CEILING_BYTES = 50_000;

const gzipBytes = (code: string): number => gzipSync(code, { level: 9 }).length;
const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(2);

/** One of Keelson's own files, or a library's name. */
function moduleOf(source = ''): string {
  const match = /keelson\/dist\/vendor\/([^/]+)|keelson\/dist\/(.*)\.mjs|.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(
    source.replace(/^.*node_modules\/keelson\//, 'keelson/'),
  );
  return match?.slice(1).find(Boolean) ?? '(bundler)';
}

/** The module that each character of the bundle came from. */
function ownersOf({ code, map }: OutputChunk): string[] {
  const sourceMap = new SourceMap(JSON.parse(String(map)));
  return code.split(/(?<=\n)/).flatMap((text, line) =>
    text.split('').map((_, column) => {
      const entry: Partial<SourceMapping> = sourceMap.findEntry(line, column);
      return moduleOf(entry.originalSource);
    }),
  );
}

await using project = await installedProject();
await project.write({ 'page.mjs': `export * from 'keelson/ky';` });
await using bundle = await rolldown({ cwd: project.folder, input: 'page.mjs', platform: 'browser', external: ['ky'] });
const [chunk] = (await bundle.generate({ minify: true, comments: false, sourcemap: 'hidden' })).output;

const totalBytes = gzipBytes(chunk.code);
const owners = ownersOf(chunk);
const rows = [...new Set(owners)].map((module) => {
  const rest = chunk.code
    .split('')
    .filter((_, index) => owners[index] !== module)
    .join('');
  return { module, minified: chunk.code.length - rest.length, saved: totalBytes - gzipBytes(rest) };
});

console.log(`${'module'.padEnd(40)}${'min kB'.padStart(8)}  gzip kB saved without it`);
for (const { module, minified, saved } of rows.sort((a, b) => b.saved - a.saved))
  console.log(`${module.padEnd(40)}${kilobytes(minified).padStart(8)}${kilobytes(saved).padStart(9)}`);
console.log(`\nkeelson/ky: ${kilobytes(totalBytes)} kB min+gzip`);
console.log(`Target of ${kilobytes(TARGET_BYTES)} kB: ${totalBytes > TARGET_BYTES ? 'MISSED' : 'met'}`);
console.log(`Ceiling of ${kilobytes(CEILING_BYTES)} kB: ${totalBytes > CEILING_BYTES ? 'EXCEEDED' : 'kept'}`);
if (totalBytes > CEILING_BYTES) process.exitCode = 1;
