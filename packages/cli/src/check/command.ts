import { suggest } from '@keelson/core/adapter';
import { type Command, InvalidArgumentError } from 'commander';
import type { Register } from '../command.ts';
import { findConfigFile, USUAL_NAMES_HELP } from '../config-file.ts';
import { plural } from '../format.ts';
import { formatProblem } from '../problem.ts';
import { CHECKS, type Examination, examine } from './examine.ts';

interface Options {
  readonly env?: string;
  readonly strict?: boolean;
  readonly ignore?: readonly string[];
  readonly json?: boolean;
}

export const registerCheck: Register = (program, context) => {
  program
    .command('check')
    .summary('validate a config and look for the classic mistakes')
    .description('Validates each config with all that it extends and the KEELSON_* variables, and warns of mistakes.')
    .argument('[files...]', `config files (default: ${USUAL_NAMES_HELP})`)
    .option('-e, --env <name>', 'check only this environment (default: each one in the file)')
    .option('--strict', 'fail on warnings too')
    .option('--ignore <codes>', 'leave out these warnings, separated by commas', addCodes)
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      `\nWarnings:\n  ${Object.keys(CHECKS).join('\n  ')}\n\nExample:\n  keelson check keelson.yaml --strict`,
    )
    .action((files: string[], { env, strict, ignore = [], json }: Options, command: Command) => {
      const results = (files.length ? files : [findConfigFile(command)])
        .map((file) => examine(file, env, context.env))
        .map((result) => ({ ...result, problems: result.problems.filter(({ code }) => !ignore.includes(code)) }));
      const ok = !results.some(({ problems }) => problems.some(({ severity }) => strict || severity === 'error'));
      if (json) context.printJson({ ok, files: results });
      else context.print(results.flatMap((result) => [...result.problems.map(formatProblem), summarize(result)]));
      if (!ok) context.fail();
    });
};

function addCodes(typed: string, earlier: readonly string[] = []): string[] {
  const codes = typed.split(',').map((code) => code.trim());
  const unknown = codes.find((code) => !Object.hasOwn(CHECKS, code));
  if (unknown !== undefined)
    throw new InvalidArgumentError(`No such warning; ${suggest(unknown, Object.keys(CHECKS))}`);
  return [...earlier, ...codes];
}

function summarize({ file, environments, dependencies, routes, problems }: Examination): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (errors) return `${file}: ${plural(errors, 'error')}`;
  const size = `${plural(dependencies, 'dependency', 'dependencies')}, ${plural(routes, 'route')}`;
  const scope = environments.length ? `${size}; environments: ${environments.join(', ')}` : size;
  return `${file}: ${problems.length ? plural(problems.length, 'warning') : 'no problems'} (${scope})`;
}
