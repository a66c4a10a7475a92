import { existsSync } from 'node:fs';
import type { Command } from 'commander';

const USUAL_NAMES = [
  ...['yaml', 'yml', 'json', 'jsonc'].map((extension) => `keelson.${extension}`),
  ...['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `keelson.config.${extension}`),
];

export const USUAL_NAMES_HELP = 'keelson.yaml, keelson.json or keelson.config.ts in this folder';

/** The config of the current folder. None, or more than one, is a usage error. */
export function findConfigFile(command: Command): string {
  const [file, ...others] = USUAL_NAMES.filter((name) => existsSync(name));
  if (!file) command.error(`error: name a config file; there is no ${USUAL_NAMES_HELP}`);
  if (others.length) command.error(`error: name a config file; this folder has ${[file, ...others].join(' and ')}`);
  return file;
}
