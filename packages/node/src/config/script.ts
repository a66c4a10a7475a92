import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import * as core from '@keelson/core';
import { isRecord } from '@keelson/core/adapter';
import { createJiti, type Jiti } from 'jiti';
import { type ConfigDocument, fileError } from './document.ts';

function loaderAt(path: string): Jiti {
  return createJiti(path, {
    // A reload must see the file as it is now, and loading must write nothing.
    moduleCache: false,
    fsCache: false,
    interopDefault: false,
    // So that `definePreset` is found wherever the file lies, and is this very copy.
    virtualModules: { keelson: core, '@keelson/core': core },
  });
}

/** Runs a JavaScript or TypeScript config, in either module system. */
export function runScript(text: string, label: string, path: string): ConfigDocument {
  const exported = loaderAt(path).evalModule(text, { filename: path, async: false });
  const value = isRecord(exported) && 'default' in exported ? exported.default : exported;
  if (value === exported && isRecord(exported) && (exported.__esModule || !Object.keys(exported).length))
    throw fileError(label, undefined, 'exports no config; add `export default { ... }`');
  return { value, lineOf: () => undefined };
}

/** Finds a package's entry or file, or a script whose extension was left out, as `import` would from `fromPath`. */
export function resolveModule(specifier: string, fromPath: string): string | undefined {
  if (isBuiltin(specifier)) return undefined;
  const url = loaderAt(fromPath).esmResolve(specifier, { try: true });
  return url?.startsWith('file:') ? fileURLToPath(url) : undefined;
}
