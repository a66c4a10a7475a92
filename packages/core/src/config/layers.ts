import { type ConfigIssue, issueAt, type Keys, suggest, throwIfAny } from './error.ts';
import { checkNotLoosened, type Report, strictest } from './limits.ts';
import { type PresetName, presets } from './presets.ts';
import { type Config, configSchema, type Layer, type Limits } from './schema.ts';
import { parse, word } from './shapes.ts';

export const MAX_EXTENDS_DEPTH = 16;

export interface Chain {
  /** The farthest first. A config that is reached twice stands once, at its first place. */
  readonly layers: readonly Layer[];
  readonly limits: Required<Limits>;
}

export function reporter(issues: ConfigIssue[], at: Keys, source?: string): Report {
  return (field, value, message) => issues.push(issueAt([...at, ...field.split('.')], value, message, source));
}

/** Validates a config and all that it extends. `standing` are limits already in force. */
export function flatten(config: unknown, standing: Limits = {}): Chain {
  const layers: Layer[] = [];
  const issues: ConfigIssue[] = [];
  const limitsOf = new Map<unknown, Required<Limits>>();
  const floor = strictest(standing);

  function visit(input: unknown, trail: unknown[], name?: string): Required<Limits> {
    let limits = limitsOf.get(input);
    if (limits) return limits;
    limits = floor;
    const source = name ?? (input as Config | null)?.name;
    const report = reporter(issues, [], source);
    const layer = parse(configSchema, input, issues, [], source) ?? {};
    const path = [...trail, input];

    for (const base of [layer.extends].flat()) {
      if (typeof base === 'string') {
        const preset = word(base) as PresetName;
        if (Object.hasOwn(presets, preset)) limits = strictest(limits, visit(presets[preset], [], `preset ${preset}`));
        else report('extends', base, `unknown preset; ${suggest(base, Object.keys(presets))}`);
      } else if (base === undefined) {
        // In a list, this is an import that went wrong, and its limits would be lost with it.
        if (layer.extends) report('extends', base, 'the list holds undefined');
      } else if (path.includes(base) || path.length > MAX_EXTENDS_DEPTH) {
        report('extends', base, `forms a cycle, or a chain deeper than ${MAX_EXTENDS_DEPTH}`);
      } else limits = strictest(limits, visit(base, path));
    }

    if (!issues.length) {
      checkNotLoosened(layer.limits, limits, report);
      limits = strictest(limits, layer.limits);
      layers.push({ ...layer, name: source });
    }
    limitsOf.set(input, limits);
    return limits;
  }

  const limits = visit(config, []);
  throwIfAny(issues);
  return { layers, limits };
}

/**
 * Types a preset and checks its keys and values where it is defined.
 *
 * @example
 * export default definePreset({ name: 'acme', extends: 'service', limits: { maxAttempts: 4 } });
 */
export function definePreset(preset: Config): Config {
  flatten(preset);
  return preset;
}
