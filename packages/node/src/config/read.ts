import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { ConfigError } from '@keelson/core';
import { type ConfigDocument, fileError } from './document.ts';
import { parseJson } from './json.ts';
import { runScript } from './script.ts';
import { parseYaml } from './yaml.ts';

const MAX_FILE_BYTES = 1024 * 1024;

const READERS: readonly [extension: RegExp, read: (text: string, label: string, path: string) => ConfigDocument][] = [
  [/^\.jsonc?$/i, parseJson],
  [/^\.ya?ml$/i, parseYaml],
  [/^\.[cm]?[jt]s$/i, runScript],
];

/** Whatever goes wrong is thrown as a `ConfigError` that names `label`. */
export function readDocument(path: string, label: string): ConfigDocument {
  const refuse = (message: string) => fileError(label, undefined, message);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw refuse(stats ? 'is not a file' : 'no such file');
    if (stats.size > MAX_FILE_BYTES) throw refuse(`has ${stats.size} bytes, and the limit is 1 MB`);
    const [, read] = READERS.find(([extension]) => extension.test(extname(path))) ?? [];
    if (!read) throw refuse('unknown kind of file; name it .json, .yaml, .js or .ts');

    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    const document = read(text.replace(/\r\n?/g, '\n'), label, path);
    // A file that is being written is empty for a moment, and must not pass for "no settings".
    if (document.value == null) throw refuse('is empty; write {} for the defaults');
    return document;
  } catch (error) {
    if (error instanceof ConfigError)
      throw new ConfigError(error.issues.map((issue) => ({ ...issue, source: withinFile(issue.source, label) })));
    const { code, message = String(error) } = Object(error) as NodeJS.ErrnoException;
    const problem = code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? 'is not UTF-8; save it as UTF-8' : message;
    throw Object.assign(refuse(problem), { cause: error });
  }
}

/** A script's `definePreset` knows the preset's name at most. */
function withinFile(source: string | undefined, label: string): string {
  return source?.startsWith(label) ? source : label;
}
