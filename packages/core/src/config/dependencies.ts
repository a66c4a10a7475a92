import type { Keys } from './error.ts';
import type { Layer, RouteSettings, Settings } from './schema.ts';
import type { BaseUrl } from './values.ts';

/** What one layer wrote in one place. */
export interface Written<Own extends Settings = Settings> {
  readonly settings: Own;
  readonly keys: Keys;
  readonly source: string | undefined;
}

export interface Declared {
  readonly name: string;
  baseUrl?: BaseUrl;
  /** The farthest layer first, as they merge. */
  readonly parts: Written[];
  /** The nearest layer first, as they match. */
  routes: Written<RouteSettings>[];
}

export function topLevelParts(layers: readonly Layer[]): Written[] {
  return layers.map((settings) => ({ settings, keys: [], source: settings.name }));
}

/** The nearest of the parts that set a dotted path. */
export function writerOf(field: string, parts: readonly Written[]): Written | undefined {
  const step = (value: unknown, key: string) => (value as Record<string, unknown> | undefined)?.[key];
  return parts.findLast(({ settings }) => field.split('.').reduce(step, settings) !== undefined);
}

/** Gathers what all layers say about each dependency. */
export function gatherDependencies(layers: readonly Layer[]): Declared[] {
  const byName = new Map<string, Declared>();
  for (const { name: source, dependencies = {} } of layers) {
    for (const [name, settings] of Object.entries(dependencies)) {
      if (!settings) continue;
      const keys = ['dependencies', name];
      const declared = byName.get(name) ?? { name, parts: [], routes: [] };
      byName.set(name, declared);
      declared.baseUrl = settings.baseUrl ?? declared.baseUrl;
      declared.parts.push({ settings, keys, source });
      declared.routes = (settings.routes ?? [])
        .map((route, index): Written<RouteSettings> => ({ settings: route, keys: [...keys, 'routes', index], source }))
        .concat(declared.routes);
    }
  }
  return [...byName.values()];
}
