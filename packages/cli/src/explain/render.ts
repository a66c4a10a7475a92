import type { Explanation } from '@keelson/core';
import { configFields, type Field } from '@keelson/core/adapter';
import { formatDuration, plural, table } from '../format.ts';
import type { Cors } from './cors.ts';
import type { Setting } from './provenance.ts';

export interface Report extends Omit<Explanation, 'policy'> {
  readonly environment: string | undefined;
  /** Whether the config names the dependency. */
  readonly declared: boolean;
  readonly settings: readonly Setting[];
  /** Absent for a path, which is on the page's own origin. */
  readonly cors: Cors | undefined;
}

const VERDICTS = { yes: 'yes', no: 'no', 'with-key': 'only with a key' };
const DURATION_TYPES = ['duration', 'delay', 'age', 'hedgeDelay'];

export function render(report: Report): string[] {
  const { dependency, declared, route, environment, retry, worstCase, settings, cors } = report;
  const { requests, durationMs, hangMs } = worstCase;
  const hang = hangMs < durationMs ? ` (${formatDuration(hangMs)} if every request hangs and nothing queues)` : '';
  const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
  return [
    ...table([
      ['Dependency', declared ? dependency : `${dependency || "the page's origin"} (not in the config)`],
      ['Route', route ?? 'none'],
      ...(environment ? [['Environment', environment]] : []),
      ['Retried', `${VERDICTS[retry.allowed]}: ${retry.why}`],
      ['Worst case', `${plural(requests, 'request')}, ${formatDuration(durationMs)}${hang}`],
    ]),
    '',
    ...table([['Setting', 'Value', 'From'], ...settings.map((each) => [each.path, formatValue(each), each.source])]),
    '',
    cors ? 'CORS, for calls from a page on another origin' : "CORS: none needed on the page's own origin",
    ...indented(cors ? corsLines(cors) : []),
  ];
}

function corsLines({ allowHeaders, exposeHeaders }: Cors): string[] {
  const rows = [
    ...allowHeaders.map(({ name, why }) => [`Access-Control-Allow-Headers: ${name}`, why]),
    ...exposeHeaders.map(({ name, why }) => [`Access-Control-Expose-Headers: ${name}`, why]),
  ];
  return rows.length ? table(rows) : ['nothing beyond what the call needs without Keelson'];
}

function formatValue({ path, value }: Setting): string {
  const field = fieldAt(path);
  const type = field?.kind === 'value' ? field.type : undefined;
  if (type === 'flag') return String(value);
  if (value === false || value === Infinity) return 'off';
  if (value === true) return 'set in code';
  if (typeof value === 'number' && DURATION_TYPES.includes(type ?? '')) return formatDuration(value);
  if (Array.isArray(value)) return value.join(' ') || 'none';
  return typeof value === 'object' ? `status ${(value as { status?: number }).status ?? 200}` : String(value);
}

function fieldAt(path: string): Field | undefined {
  const [first = '', ...rest] = path.split('.');
  const step = (field: Field | undefined, key: string) => (field?.kind === 'section' ? field.fields[key] : undefined);
  return rest.reduce(step, configFields()[first]);
}
