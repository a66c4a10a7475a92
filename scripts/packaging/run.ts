import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ROOT } from './workspace.ts';

export const TSC: string = join(dirname(createRequire(join(ROOT, '/')).resolve('typescript/package.json')), 'bin/tsc');

/** Resolves to what the program printed, and rejects with all of its output. */
export function run(program: string, args: readonly string[], cwd: string): Promise<string> {
  // The package manager that started us describes this workspace in npm_* variables, which a nested npm would obey.
  // A nested Keelson would take KEELSON_* variables for overrides.
  const inherited =
    /^KEELSON_|^npm_(package_|lifecycle_|command$|execpath$|config_(user_agent|local_prefix|package|call)$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: Number.POSITIVE_INFINITY }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
