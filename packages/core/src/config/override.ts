import { checkMerged, checkWritten } from './coherence.ts';
import { type ConfigIssue, throwIfAny } from './error.ts';
import { reporter } from './layers.ts';
import { merge } from './merge.ts';
import type { Policy, Rule } from './policy.ts';
import { resolve } from './resolve.ts';
import { type CallOptions, callSchema, type Limits, type Settings } from './schema.ts';
import { parse } from './shapes.ts';

export interface CompiledRule extends Rule {
  /** What `policy` was resolved from. */
  readonly settings: Settings;
  overrides?: Map<string, Policy>;
}

// Code uses a few fixed options per route. Computed ones, such as a remaining time, would never hit anyway.
const MAX_CACHED_OVERRIDES = 16;

// `retry.budget.max` is the deepest plain setting.
const MAX_OPTION_DEPTH = 3;

export function override(rule: CompiledRule, read: boolean, options: CallOptions, limits: Required<Limits>): Policy {
  // A fallback may hold a user's data, which must not outlive the call.
  const key = options?.fallback ? undefined : fingerprint(options, 0);
  let policy = key && rule.overrides?.get(key);
  if (policy) return policy;

  const issues: ConfigIssue[] = [];
  const report = reporter(issues, ['resilience']);
  const own = parse(callSchema, options, issues, ['resilience']);
  throwIfAny(issues);
  const settings = merge(rule.settings, own);
  checkWritten(own, 'call', report);
  checkMerged(settings, limits, report);
  throwIfAny(issues);

  policy = resolve(settings, read, limits);
  if (key) {
    if (!rule.overrides || rule.overrides.size >= MAX_CACHED_OVERRIDES) rule.overrides = new Map();
    rule.overrides.set(key, policy);
  }
  return policy;
}

/** Equal for equal plain data, and `undefined` for anything else, such as a hook. */
function fingerprint(value: unknown, depth: number): string | undefined {
  if (typeof value === 'string') return `"${value.length}"${value}`;
  if (Object(value) !== value) return String(value);
  const isList = Array.isArray(value);
  if (depth === MAX_OPTION_DEPTH || !(isList || (value as object).constructor === Object)) return undefined;
  let text = isList ? '[' : '{';
  for (const key in value as object) {
    const part = fingerprint((value as Record<string, unknown>)[key], depth + 1);
    if (!part) return undefined;
    text += `${key}:${part},`;
  }
  return `${text}}`;
}
