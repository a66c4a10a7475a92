// Measures the entries that a page imports, in a production bundle of the packed package without ky.
// Tells whether each meets its target, and fails if one is over its ceiling.
// `--modules` lists what each module costs.
import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { gzipSync } from 'node:zlib';
import { type OutputChunk, rolldown } from 'rolldown';
import { installedProject } from '../test/install/project.ts';

const lean = (policies: string): string =>
  `export { resilienceHooks } from 'keelson/lean/ky'; export { ${policies} } from 'keelson/policies';`;

/** All that the storefront imports from Keelson. */
const storefront = ['client', 'queries', 'orders']
  .map((name) => readFileSync(new URL(`../examples/storefront/src/${name}.ts`, import.meta.url), 'utf8'))
  .flatMap((code) => [...code.matchAll(/^import \{([^}]*)\} from ('keelson.*');/gm)])
  .flatMap(([, names = '', entry]) => names.split(',').map((name) => `export { ${name.trim()} } from ${entry};`))
  .filter((line, index, all) => !line.includes('type ') && all.indexOf(line) === index)
  .join('\n');

/** A ceiling is the last measured size, rounded up to the next 0.5 kB. */
const PAGES = [
  { name: 'lean, with timeouts and retry', source: lean('retry'), targetBytes: 15_000, ceilingBytes: 27_000 },
  { name: 'the same with the breaker', source: lean('retry, breaker'), targetBytes: 22_000, ceilingBytes: 39_500 },
  { name: 'keelson/ky', source: `export * from 'keelson/ky';`, targetBytes: 50_000, ceilingBytes: 65_500 },
  { name: 'the storefront example', source: storefront },
];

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

function printModules(chunk: OutputChunk): void {
  const totalBytes = gzipBytes(chunk.code);
  const owners = ownersOf(chunk);
  const rows = [...new Set(owners)].map((module) => {
    const rest = chunk.code
      .split('')
      .filter((_, index) => owners[index] !== module)
      .join('');
    return { module, minified: chunk.code.length - rest.length, saved: totalBytes - gzipBytes(rest) };
  });
  console.log(`${'module'.padEnd(48)}${'min kB'.padStart(8)}  gzip kB saved without it`);
  for (const { module, minified, saved } of rows.sort((a, b) => b.saved - a.saved))
    console.log(`${module.padEnd(48)}${kilobytes(minified).padStart(8)}${kilobytes(saved).padStart(9)}`);
}

await using project = await installedProject();
for (const { name, source, targetBytes, ceilingBytes } of PAGES) {
  await project.write({ 'page.mjs': source });
  await using bundle = await rolldown({
    cwd: project.folder,
    input: 'page.mjs',
    platform: 'browser',
    external: ['ky'],
    resolve: { conditionNames: ['production', 'browser', 'import', 'default'] },
  });
  const [chunk] = (await bundle.generate({ minify: true, comments: false, sourcemap: 'hidden' })).output;
  const bytes = gzipBytes(chunk.code);
  if (process.argv.includes('--modules')) printModules(chunk);
  console.log(`${name}: ${kilobytes(bytes)} kB min+gzip`);
  if (targetBytes === undefined) continue;
  console.log(`  ${bytes > targetBytes ? 'MISSES' : 'meets'} its target of ${kilobytes(targetBytes)} kB`);
  console.log(`  ${bytes > ceilingBytes ? 'OVER' : 'within'} its ceiling of ${kilobytes(ceilingBytes)} kB`);
  if (bytes > ceilingBytes) process.exitCode = 1;
}
