import { copyFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { isAbsolute, join, posix, relative } from 'node:path';
import { type OutputOptions, type Plugin, rolldown } from 'rolldown';
import { outputName, PACKAGES_FOLDER, type Package, packageNameOf, ROOT, scopedPackages } from './workspace.ts';

/** Splits the path of a file in an installed library. */
const LIBRARY_FILE = /^(?<folder>.*[\\/]node_modules[\\/](?<name>(?:@[^\\/]+[\\/])?[^\\/]+))[\\/](?<file>.*)\.\w+$/;

/** Leaves declared dependencies to the user's install. In the root, a scoped package's name leads to its source. */
function resolveImports(built: Package): Plugin {
  const { dependencies, peerDependencies, imports } = built.manifest;
  const declared = { ...dependencies, ...peerDependencies, ...imports };
  const inlined = built.folder === ROOT ? scopedPackages().flatMap(({ entries }) => entries) : built.entries;
  return {
    name: 'keelson-imports',
    resolveId(specifier, importer = '') {
      if (specifier.startsWith('.') || specifier.startsWith('\0') || isAbsolute(specifier)) return null;
      const name = packageNameOf(specifier);
      if (isBuiltin(specifier) || name in declared) return { id: specifier, external: true };
      const entry = inlined.find((candidate) => candidate.specifier === specifier);
      if (entry) return entry.source;
      if (LIBRARY_FILE.test(importer) || isBundled(name)) return null;
      return this.error(
        `${relative(ROOT, importer)} imports ${specifier}, which ${built.manifest.name} does not declare`,
      );
    },
  };
}

/** These are ESM only, so Jest's `require` could not load them from the user's install. */
export const BUNDLED_LIBRARIES: readonly string[] = ['p-retry', 'is-network-error', '@noble/hashes', 'commander'];

function isBundled(name: string): boolean {
  return BUNDLED_LIBRARIES.includes(name);
}

function moduleName(built: Package, id: string): string {
  if (id.startsWith('\0')) return 'vendor/interop';
  const library = LIBRARY_FILE.exec(id)?.groups;
  if (library) return `vendor/${library.name}/${library.file}`;
  if (id.endsWith('package.json')) return outputName(built, id)?.replace(/\.json$/, '') ?? 'package';
  const name = outputName(built, id);
  if (name) return name;
  throw new Error(`${built.manifest.name} reaches into ${relative(ROOT, id)}: import it by its package's name`);
}

/** What nearly every process loads. Left to itself, the bundler would split it by the entries that use each part. */
const SHARED_BY_CLIENTS = /packages[\\/]core[\\/]src[\\/]((kernel|config|runtime|policies)[\\/]|full\.ts)/;

const LAZY_LIBRARIES = 'lazy-libraries.cjs';

/** Takes the default of `#checked`, and puts core's lazy loaders in the place of its `load-*.ts` files. */
function forNode(built: Package, dist: string): Plugin {
  const core = join(PACKAGES_FOLDER, 'core/src');
  return {
    name: 'keelson-for-node',
    async resolveId(specifier, importer = '') {
      if (specifier === '#checked') return built.variants.at(-1);
      if (!importer.startsWith(core) || !/\/load-\w+\.ts$/.test(specifier)) return null;
      await copyFile(join(core, LAZY_LIBRARIES), join(dist, LAZY_LIBRARIES));
      return { id: LAZY_LIBRARIES, external: true, moduleSideEffects: false };
    },
    renderChunk: (code, { fileName }) =>
      code.replaceAll(`"${LAZY_LIBRARIES}"`, `"./${posix.relative(posix.dirname(fileName), LAZY_LIBRARIES)}"`),
  };
}

/**
 * Writes up to three builds, in each of which all subpaths share one copy of core. For bundlers, modules stay apart, so
 * that whole files can be dropped. For `require` and for Node's `import`, where each file takes time to load, they are
 * joined. Returns the folders of the libraries that it bundled.
 */
export async function writeJavaScript(built: Package, dist: string): Promise<string[]> {
  const sources = built.entries.map((entry) => entry.source);
  const libraries = new Set<string>();

  async function write(input: readonly string[], extension: string, options: OutputOptions): Promise<void> {
    if (input.length === 0) return;
    await using bundle = await rolldown({
      input: [...input],
      cwd: ROOT,
      platform: options.format === 'cjs' ? 'node' : 'neutral',
      transform: { target: 'es2022' },
      plugins: [!options.preserveModules && forNode(built, dist), resolveImports(built)],
      onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
      checks: { pluginTimings: false },
    });
    const { output } = await bundle.write({
      dir: dist,
      exports: 'named',
      entryFileNames: ({ facadeModuleId: id }) =>
        `${moduleName(built, id ?? '\0')}.${built.bins.includes(id ?? '') ? 'mjs' : extension}`,
      chunkFileNames: `chunks/[name]-[hash].${extension}`,
      minifyInternalExports: false,
      ...options,
    });
    for (const id of output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
      const folder = LIBRARY_FILE.exec(id)?.groups?.folder;
      if (folder) libraries.add(folder);
    }
  }

  const codeSplitting = { groups: [{ name: 'core', test: SHARED_BY_CLIENTS }] };
  const { bins, variants, hasNodeBuild } = built;
  await write([...sources, ...variants, ...(hasNodeBuild ? [] : bins)], 'mjs', { preserveModules: true });
  await write(sources, 'cjs', { format: 'cjs', strict: true, codeSplitting });
  if (hasNodeBuild) await write([...sources, ...bins], 'node.mjs', { comments: false, codeSplitting });
  return [...libraries];
}
