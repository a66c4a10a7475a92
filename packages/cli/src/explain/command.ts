import { METHODS } from 'node:http';
import { createResilience } from '@keelson/core';
import { type Site, survey } from '@keelson/core/adapter';
import { inspectConfig } from '@keelson/node';
import { type Command, InvalidArgumentError } from 'commander';
import type { Register } from '../command.ts';
import { findConfigFile, USUAL_NAMES_HELP } from '../config-file.ts';
import { corsNeeds } from './cors.ts';
import { traceSettings } from './provenance.ts';
import { type Report, render } from './render.ts';

interface Options {
  readonly config?: string;
  readonly env?: string;
  readonly json?: boolean;
}

export const registerExplain: Register = (program, context) => {
  program
    .command('explain')
    .summary('show what one call would do, and why')
    .description(
      'Shows the policy of one call, the source of each value, its worst case and its CORS needs. Sends nothing.',
    )
    .argument('<method>', 'an HTTP method', readMethod)
    .argument('<url>', "a full URL, or a path on the page's own origin", readUrl)
    .option('-c, --config <file>', `the config (default: ${USUAL_NAMES_HELP})`)
    .option('-e, --env <name>', 'the environment (default: KEELSON_ENV or NODE_ENV)')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  keelson explain POST https://pay.example.com/v1/charges --config keelson.yaml')
    .action((method: string, url: string, { config, env, json }: Options, command: Command) => {
      const loaded = inspectConfig(config ?? findConfigFile(command), { environment: env, variables: context.env });
      const explanation = createResilience(loaded.config).explain(method, url);
      const { policy: _, ...summary } = explanation;
      const sites = survey(loaded.config);
      const matched = sites.find(
        ({ dependency, route }) => dependency === explanation.dependency && route?.text === explanation.route,
      );
      const report: Report = {
        ...summary,
        declared: !!matched,
        environment: loaded.environment,
        settings: traceSettings(explanation, matched ?? (sites[0] as Site), loaded),
        cors: url.startsWith('/') ? undefined : corsNeeds(explanation),
      };
      if (json) context.printJson({ ok: true, ...report });
      else context.print(render(report));
    });
};

function readMethod(typed: string): string {
  const method = typed.trim().toUpperCase();
  if (method === 'QUERY' || METHODS.includes(method)) return method;
  throw new InvalidArgumentError('Expected a method such as GET or POST.');
}

function readUrl(typed: string): string {
  const url = typed.trim();
  if (/^\/(?![/\\])/.test(url) || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  throw new InvalidArgumentError('Expected a URL such as https://api.example.com/users, or a path such as /api/users.');
}
