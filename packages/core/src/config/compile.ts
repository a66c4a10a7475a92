import { checkMerged, checkWritten, type Place } from './coherence.ts';
import { gatherDependencies, topLevelParts, type Written, writerOf } from './dependencies.ts';
import { type ConfigIssue, type Keys, throwIfAny } from './error.ts';
import { flatten, reporter } from './layers.ts';
import type { Report } from './limits.ts';
import { merge, mergeRoute } from './merge.ts';
import { type CompiledRule, override } from './override.ts';
import type { Milliseconds, Policy, Rule } from './policy.ts';
import { resolve } from './resolve.ts';
import type { CallOptions, Config, Limits, RouteSettings, Settings } from './schema.ts';
import { createTrie } from './trie.ts';
import { isRead } from './values.ts';

/** A valid config, ready for calls. Methods are upper case. */
export interface Rules {
  /** Where there is no page, a `baseUrl` that is only a path has the origin `''`. */
  match(method: string, origin: string, pathname: string): Rule;
  /** Throws a `ConfigError` for bad options and for those that pass a limit. */
  override(rule: Rule, method: string, options: CallOptions): Policy;
  /** A dependency's own rule for reads. */
  named(dependency: string): Rule | undefined;
  readonly dependencyNames: readonly string[];
  readonly limits: Required<Limits>;
  /** False when `resilience: false` on a call would escape a limit. */
  readonly allowsBypass: boolean;
  readonly maxTotal: Milliseconds;
}

interface RulePair {
  readonly read: CompiledRule;
  readonly write: CompiledRule;
}

/** Throws a `ConfigError`. A live update passes the rules that it replaces, whose limits stay in force. */
export function compile(config: Config = {}, previous?: Rules): Rules {
  const { layers, limits } = flatten(config, previous?.limits);
  const pageOrigin = globalThis.location?.origin ?? '';
  const issues: ConfigIssue[] = [];
  const trie = createTrie<RulePair>();
  const byName = new Map<string, Rule>();
  const baseOwners = new Map<string, string>();
  const pools = new Map<string, [settings: string, owner: string]>();

  /** Returns `undefined` for a faulty place, so that what inherits from it does not repeat the report. */
  function settle(outer: Settings, parts: Written[], place: Place, at: Keys, name?: string, route?: RouteSettings) {
    const issuesBefore = issues.length;
    let settings = outer;
    for (const part of parts) {
      checkWritten(part.settings, place, reporter(issues, at, part.source), route?.match.method);
      settings = (route ? mergeRoute : merge)(settings, part.settings);
    }
    const report: Report = (field, ...fault) =>
      reporter(issues, at, (route ? parts[0] : writerOf(field, parts))?.source)(field, ...fault);
    checkMerged(settings, limits, report);

    const ruleFor = (own: Settings, read: boolean): CompiledRule => ({
      dependency: name,
      route: route?.match.text,
      catchAll: !!route?.match.text.endsWith('*'),
      owns: { breaker: !!route?.breaker, bulkhead: !!route?.bulkhead, rateLimit: !!route?.rateLimit },
      policy: resolve(own, read, limits),
      settings: own,
    });
    const read = ruleFor(settings, true);
    const write = ruleFor({ ...settings, fallback: route?.fallback && { ...route.fallback, stale: false } }, false);

    const { pool, concurrency, queue, maxWait, adaptive } = read.policy.bulkhead || {};
    if (pool) {
      const own = `concurrency ${concurrency}, queue ${queue}, maxWait ${maxWait}, adaptive ${adaptive}`;
      const [agreed, owner] = pools.get(pool) ?? [own, name ?? 'the top level'];
      pools.set(pool, [agreed, owner]);
      if (own !== agreed) report('bulkhead.pool', pool, `has ${own}, but must agree with ${owner}: ${agreed}`);
    }
    return issues.length > issuesBefore ? undefined : { read, write };
  }

  const top = settle({}, topLevelParts(layers), 'top', []) as RulePair;
  throwIfAny(issues);

  const dependencies = gatherDependencies(layers);
  const dependencyNames = dependencies.map(({ name }) => name);
  // The trie prefers what was added first: longer base URLs, and within each the routes in their order.
  dependencies.sort((a, b) => (b.baseUrl?.segments.length ?? 0) - (a.baseUrl?.segments.length ?? 0));
  for (const { name, baseUrl, parts, routes } of dependencies) {
    const at = ['dependencies', name];
    const own = settle(top.read.settings, parts, 'dependency', at, name);
    const { origin = pageOrigin, segments = [] } = baseUrl ?? {};
    const base = [origin, ...segments].join('/');
    if (!baseUrl) reporter(issues, at)('baseUrl', undefined, 'is required');
    else if (baseOwners.has(base)) reporter(issues, at)('baseUrl', base, `is also that of ${baseOwners.get(base)}`);
    else baseOwners.set(base, name);
    if (!own) continue;

    for (const route of routes) {
      const { match } = route.settings;
      const pair = settle(own.read.settings, [route], 'route', route.keys, name, route.settings);
      if (pair) trie.add(origin, match.method, [...segments, ...match.segments], pair);
    }
    trie.add(origin, '', [...segments, '**'], own);
    byName.set(name, own.read);
  }
  throwIfAny(issues);

  function match(method: string, origin: string, pathname: string): Rule {
    const pair = trie.find(origin, method, pathname) ?? top;
    return isRead(method) ? pair.read : pair.write;
  }

  return {
    match,
    override: (rule, method, options) => override(rule as CompiledRule, isRead(method), options, limits),
    named: (name) => byName.get(name),
    dependencyNames,
    limits,
    allowsBypass:
      Math.min(limits.maxAttempts, limits.maxTotal) === Infinity && !limits.requireKey && !limits.alwaysOn[0],
    maxTotal: limits.maxTotal,
  };
}
