import type { Settings } from './schema.ts';
import { isRecord } from './shapes.ts';

// Parts of two of these would make a third that nobody wrote.
const REPLACED_WHOLE = ['response', 'outbox'];

// These say where policies apply, and are not policies.
const STRUCTURE = ['name', 'extends', 'limits', 'dependencies', 'baseUrl', 'routes', 'match'];

type Tree = Record<string, unknown>;

/** A route's own bulkhead leaves the pool that it would inherit. */
export function mergeRoute(dependency: Settings, route: Settings): Settings {
  const merged = merge(dependency, route);
  if (route.bulkhead && !route.bulkhead.pool) delete (merged.bulkhead as { pool?: string }).pool;
  return merged;
}

/** The nearer wins, objects merge and lists replace. What follows a `false` starts afresh. */
export function merge(outer: Settings, nearer: Settings): Settings {
  const merged: Tree = { ...outer };
  for (const [key, value] of Object.entries(nearer)) {
    if (STRUCTURE.includes(key)) continue;
    merged[key] =
      isRecord(value) && !REPLACED_WHOLE.includes(key) ? merge(merged[key] || {}, value as Settings) : value;
  }
  return merged;
}
