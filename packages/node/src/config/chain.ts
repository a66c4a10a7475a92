import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { type Config, ConfigError, presets } from '@keelson/core';
import { isRecord, issueAt, type Keys, MAX_EXTENDS_DEPTH, nearest } from '@keelson/core/adapter';
import { type ConfigDocument, withLine } from './document.ts';
import type { Origin, Origins } from './origins.ts';
import { readDocument } from './read.ts';
import { resolveModule } from './script.ts';

export interface Reading {
  /** Told of each file before it is read, even if it is missing. */
  readonly onFile?: (path: string) => void;
  /** Pass one empty map to several loads, and each file is parsed only once. */
  readonly parsed?: Map<string, ConfigDocument>;
}

export interface ChainOptions extends Reading {
  readonly environment: string | undefined;
  readonly origins: Origins;
}

export interface Chain {
  /** The file with all that it extends, then its section for the environment. */
  readonly configs: readonly Config[];
  /** Each layer, in no particular order. */
  readonly layers: readonly Config[];
  /** The names of all `environments` sections in all the files. */
  readonly environments: readonly string[];
}

interface Step {
  /** A file's real path, or an object that a script put in `extends`. */
  readonly identity: unknown;
  readonly label: string;
}

// `x-` is the custom of Docker Compose and OpenAPI for keys that only hold YAML anchors.
const FILE_ONLY_KEY = /^(\$schema|environments|x-.*)$/;

/** Reads a file and all that it extends. The layers' own keys and values are left to the schema. */
export function readChain(file: string, { environment, origins, onFile, parsed }: ChainOptions): Chain {
  const layers: Config[] = [];
  const environments = new Set<string>();
  const loaded = new Map<unknown, Config[]>();

  function loadFile(path: string, label: string, trail: readonly Step[]): Config[] {
    onFile?.(path);
    // A mounted ConfigMap is a link that is re-pointed, so `path` is what to watch and to resolve paths against.
    const identity = realPath(path);
    const configs = loaded.get(identity);
    if (configs) return configs;
    const document = parsed?.get(path) ?? readDocument(path, label);
    parsed?.set(path, document);
    return loadLayer(document.value, { label, document, keys: [] }, path, [...trail, { identity, label }]);
  }

  function loadLayer(value: unknown, origin: Origin, path: string, trail: readonly Step[]): Config[] {
    if (!isRecord(value) || typeof value.then === 'function')
      throw errorAt(origin, [], value, 'expected a config: an object of settings');

    const listed = Array.isArray(value.extends);
    const bases = (value.extends === undefined ? [] : [value.extends].flat()).flatMap((base, index) =>
      loadBase(base, { ...origin, keys: [...origin.keys, 'extends', ...(listed ? [index] : [])] }, path, trail),
    );
    const own = Object.fromEntries(Object.entries(value).filter(([key]) => !FILE_ONLY_KEY.test(key)));
    const configs: Config[] = [{ ...withoutBareKeys(own), name: origins.add(origin), extends: bases }];

    for (const [name, section] of sectionsOf(value.environments, origin)) {
      environments.add(name);
      if (name !== environment) continue;
      configs.push({
        ...withoutBareKeys(section),
        name: origins.add({ ...origin, keys: [...origin.keys, 'environments', name] }),
      });
    }
    layers.push(...configs);
    loaded.set(trail.at(-1)?.identity, configs);
    return configs;
  }

  function loadBase(base: unknown, origin: Origin, fromPath: string, trail: readonly Step[]): Config[] {
    const typed = typeof base === 'string' ? base.trim() : undefined;
    // Left as a name, so that core knows it again wherever else it is extended.
    if (typed && Object.hasOwn(presets, typed.toLowerCase())) return [typed as Config];

    const target = typed === undefined ? undefined : findBase(typed, fromPath, origin, onFile);
    const step = { identity: target ? realPath(target.path) : base, label: target?.label ?? origin.label };
    if (trail.some(({ identity }) => identity === step.identity))
      throw errorAt(origin, [], base, `forms a cycle: ${[...trail, step].map(({ label }) => label).join(' > ')}`);
    if (trail.length >= MAX_EXTENDS_DEPTH)
      throw errorAt(origin, [], base, `makes a chain of more than ${MAX_EXTENDS_DEPTH} configs`);

    if (target) return loadFile(target.path, target.label, trail);
    return loaded.get(base) ?? loadLayer(base, origin, fromPath, [...trail, step]);
  }

  const path = resolve(file);
  const configs = loadFile(path, labelOf(path), []);
  return { configs, layers, environments: [...environments] };
}

function findBase(typed: string, fromPath: string, origin: Origin, onFile: ChainOptions['onFile']) {
  const specifier = typed.replaceAll('\\', '/');
  const beside = resolve(dirname(fromPath), specifier);
  const isPath = specifier.startsWith('.') || isAbsolute(specifier);
  if (/\.\w+$/.test(specifier) && existsSync(beside)) return { path: beside, label: labelOf(beside) };

  // A package manager links a package to where its own dependencies are.
  const path = specifier && (isPath ? resolveModule(beside, fromPath) : resolveModule(specifier, realPath(fromPath)));
  if (path) return { path, label: isPath ? labelOf(path) : specifier };

  onFile?.(beside);
  const preset = nearest(typed, Object.keys(presets));
  const problem = isPath
    ? `no such file: ${labelOf(beside)}`
    : `is no built-in preset, file or installed package${preset ? `; did you mean "${preset}"?` : ''}`;
  throw errorAt(origin, [], typed, problem);
}

function sectionsOf(environments: unknown, origin: Origin): [string, Record<string, unknown>][] {
  if (environments == null) return [];
  if (!isRecord(environments))
    throw errorAt(origin, ['environments'], environments, 'expected an object, such as { production: ... }');
  return Object.entries(environments).map(([name, written]) => {
    const section = written ?? {};
    const keys = ['environments', name];
    if (!isRecord(section)) throw errorAt(origin, keys, section, 'expected an object of settings, or {}');
    // Otherwise choosing another environment would be a way round a limit.
    for (const key of ['limits', 'extends'])
      if (key in section) throw errorAt(origin, [...keys, key], section[key], 'belongs at the top of the file');
    return [name, section];
  });
}

/** In YAML, a `dependencies:` or `routes:` whose entries are all commented out is `null`. */
function withoutBareKeys(layer: Record<string, unknown>): Record<string, unknown> {
  const { dependencies } = layer;
  if (!isRecord(dependencies)) return { ...layer, dependencies: dependencies ?? undefined };
  const entries = Object.entries(dependencies).map(([name, dependency]) => [
    name,
    isRecord(dependency) && dependency.routes === null ? { ...dependency, routes: [] } : dependency,
  ]);
  return { ...layer, dependencies: Object.fromEntries(entries) };
}

function errorAt(origin: Origin, keys: Keys, value: unknown, message: string): ConfigError {
  const path = [...origin.keys, ...keys];
  return new ConfigError([issueAt(path, value, message, withLine(origin.label, origin.document.lineOf(path)))]);
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

function labelOf(path: string): string {
  const fromHere = relative('', path);
  return fromHere && !fromHere.startsWith('../..') ? fromHere : path;
}
