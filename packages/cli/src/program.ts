import { ConfigError } from '@keelson/core';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { registerCheck } from './check/command.ts';
import { type Context, EXIT, type Register } from './command.ts';
import { registerExplain } from './explain/command.ts';
import { asJson, asLines } from './format.ts';
import type { Host } from './host.ts';
import { registerInit } from './init/command.ts';
import { errorsOf, formatProblem } from './problem.ts';
import { registerSimulate } from './simulate/command.ts';
import { registerTune } from './tune/command.ts';

const COMMANDS: readonly Register[] = [registerInit, registerCheck, registerExplain, registerTune, registerSimulate];

const EXIT_CODES_HELP = `
Exit codes:
  0  done
  1  the config is invalid, or the command could not do its work
  2  the command line is wrong`;

/** Runs the `keelson` command with these arguments, and resolves to its exit code. */
export async function run(args: readonly string[], host: Host = process): Promise<number> {
  const { stdout, stderr, env } = host;
  let exitCode: number = EXIT.ok;
  const context: Context = {
    stdout,
    stderr,
    env,
    print: (lines) => stdout.write(asLines(lines)),
    printJson: (value) => stdout.write(asJson(value)),
    fail: () => {
      exitCode = EXIT.failed;
    },
  };

  const program = new Command('keelson')
    .description('Write, check, explain, tune and rehearse a Keelson config.')
    .version(manifest.version)
    .addHelpText('after', EXIT_CODES_HELP)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .exitOverride();
  for (const register of COMMANDS) register(program, context);

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode ? EXIT.usage : EXIT.ok;
    if (!(error instanceof ConfigError)) throw error;
    const problems = errorsOf(error);
    if (program.commands.some((command) => command.opts().json)) context.printJson({ ok: false, problems });
    else stderr.write(asLines(problems.map(formatProblem)));
    return EXIT.failed;
  }
}
