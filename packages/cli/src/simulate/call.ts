import { type Config, createResilience } from '@keelson/core';
import { suggest, survey } from '@keelson/core/adapter';
import type { Setting } from './rehearsal.ts';

/** Stands for the page, whose origin a `baseUrl` such as `/api` means. */
const PAGE_ORIGIN = 'https://page.test';
const UNDECLARED_BASE_URL = 'https://api.test';

export interface CallChoice {
  readonly url?: string;
  readonly dependency?: string;
  readonly method?: string;
  readonly keyed?: boolean;
}

export interface ChosenCall extends Pick<Setting, 'url' | 'method' | 'dependency' | 'route' | 'keyed'> {
  readonly baseUrl: string | undefined;
}

function dependenciesOf(config: Config) {
  return survey(config).flatMap(({ dependency: name, baseUrl, route }) => {
    if (name === undefined || !baseUrl || route) return [];
    return { name, onPage: !baseUrl.origin, baseUrl: [baseUrl.origin ?? PAGE_ORIGIN, ...baseUrl.segments].join('/') };
  });
}

/** Gives a browser's config the origin that it lacks outside a page. */
export function asOnPage(loaded: Config): Config {
  const relative = dependenciesOf(loaded).filter(({ onPage }) => onPage);
  const dependencies = Object.fromEntries(relative.map(({ name, baseUrl }) => [name, { baseUrl }]));
  return { ...loaded, dependencies };
}

/** With no choice, a read of the config's first dependency. Throws a `RangeError` for an unknown dependency. */
export function chooseCall(config: Config, choice: CallChoice): ChosenCall {
  const dependencies = dependenciesOf(config);
  const named = (name: string) => dependencies.find((dependency) => dependency.name === name);
  const wanted = choice.dependency === undefined ? dependencies[0] : named(choice.dependency.trim());
  if (choice.dependency !== undefined && !wanted) {
    const names = dependencies.map(({ name }) => name);
    const advice = names.length ? suggest(choice.dependency, names) : 'it names none';
    throw new RangeError(`the config has no dependency "${choice.dependency}"; ${advice}`);
  }
  const url = choice.url?.replace(/^\//, `${PAGE_ORIGIN}/`) ?? `${wanted?.baseUrl ?? UNDECLARED_BASE_URL}/items/{id}`;
  const resilience = createResilience(config);
  const { dependency, route } = resilience.explain(choice.method ?? 'GET', url);
  const keyRequired = resilience.explain(choice.method ?? 'POST', url).policy.idempotency.key === 'required';
  const keyed = choice.keyed ?? keyRequired;
  return { url, baseUrl: named(dependency)?.baseUrl, method: choice.method, dependency, route, keyed };
}
