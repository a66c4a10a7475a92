import type { ConfigError } from '@keelson/core';
import { formatIssue } from '@keelson/core/adapter';

/** One finding, as printed and as `--json` gives it. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  /** `invalid` for an error, and for a warning the name of its check. */
  readonly code: string;
  /** `file:line`, a variable or a preset. */
  readonly source?: string;
  readonly path: string;
  /** Only if it is a text, number or boolean. */
  readonly value?: unknown;
  readonly message: string;
  /** Set when the problem shows only with this `environments` section. */
  readonly environment?: string;
}

export function errorsOf({ issues }: ConfigError): Problem[] {
  return issues.map(({ source, path, value, message }) => ({
    severity: 'error',
    code: 'invalid',
    source,
    path,
    value: Object(value) === value || typeof value === 'bigint' ? undefined : value,
    message,
  }));
}

export function formatProblem({ severity, code, source, path, value, message, environment }: Problem): string {
  const notes = [environment && `in ${environment}`, severity === 'warning' && code].filter(Boolean);
  const text = formatIssue({ path, value, message: message.replace(/\s*\n\s*/g, ' ') });
  return [source, severity, text].filter(Boolean).join(': ') + notes.map((note) => ` [${note}]`).join('');
}
