import { readFileSync } from 'node:fs';
import { presets } from 'keelson';
import { expect, it } from 'vitest';

const sections = readFileSync(new URL('../../docs/presets.md', import.meta.url), 'utf8').split(/^## /m);

function leavesOf(value: unknown, keys: readonly string[] = []): [path: string, value: string][] {
  if (typeof value !== 'object' || Array.isArray(value)) return [[keys.join('.'), String(value)]];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => leavesOf(inner, [...keys, key]));
}

it.each(Object.entries(presets))('the docs give a reason for each value of %s', (name, preset) => {
  const section = sections.find((text) => text.startsWith(name)) ?? '';
  const rows = [...section.matchAll(/^\| `(.+?)` \| `(.+?)` \| \w/gm)].map(([, path, value]) => [path, value]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(leavesOf(preset)));
});
