import { gatherDependencies, topLevelParts, type Written } from './dependencies.ts';
import type { Keys } from './error.ts';
import { flatten } from './layers.ts';
import { merge, mergeRoute } from './merge.ts';
import type { Policy } from './policy.ts';
import { resolve } from './resolve.ts';
import type { Config, Limits, Settings } from './schema.ts';
import type { BaseUrl, Pattern } from './values.ts';

/** The top level, a dependency or a route, with who wrote what there. */
export interface Site {
  readonly parent?: Site;
  readonly keys: Keys;
  readonly dependency?: string;
  readonly baseUrl?: BaseUrl;
  readonly route?: Pattern;
  /** The farthest layer first. */
  readonly parts: readonly Written[];
  /** With all that it inherits. */
  readonly settings: Settings;
  readonly limits: Required<Limits>;
  /** For a read. */
  readonly policy: Policy;
}

/** Lays out a valid config: the top level, then each dependency followed by its routes in the order they match. */
export function survey(config: Config): Site[] {
  const { layers, limits } = flatten(config);
  const sites: Site[] = [];

  function add(place: Omit<Site, 'settings' | 'limits' | 'policy'>): Site {
    const combine = place.route ? mergeRoute : merge;
    const settings = place.parts.reduce((outer, part) => combine(outer, part.settings), place.parent?.settings ?? {});
    const site = { ...place, settings, limits, policy: resolve(settings, true, limits) };
    sites.push(site);
    return site;
  }

  const top = add({ keys: [], parts: topLevelParts(layers) });
  for (const { name, baseUrl, parts, routes } of gatherDependencies(layers)) {
    const parent = add({ parent: top, keys: ['dependencies', name], dependency: name, baseUrl, parts });
    for (const route of routes)
      add({ parent, keys: route.keys, dependency: name, baseUrl, route: route.settings.match, parts: [route] });
  }
  return sites;
}
