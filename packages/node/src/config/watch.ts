import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config, Duration, Resilience } from '@keelson/core';
import { toMilliseconds } from '@keelson/core/adapter';
import { inspectConfig, type LoadOptions } from './load.ts';

export interface WatchOptions extends LoadOptions {
  /** How often the files are looked at. By default 500ms. */
  readonly interval?: Duration;
}

const DEFAULT_INTERVAL_MS = 500;

/**
 * Applies a config file now, and again whenever it or a file that it extends changes. A bad file throws now; later it
 * changes nothing and is reported by the `config` event. Returns a function that stops watching, as `dispose()` does.
 *
 * @example
 * const resilience = createResilience();
 * watchConfig(resilience, 'keelson.yaml');
 */
export function watchConfig(resilience: Resilience, file: string | URL, options: WatchOptions = {}): () => void {
  const intervalMs = toMilliseconds(options.interval ?? DEFAULT_INTERVAL_MS, 'interval');
  const target = typeof file === 'string' ? resolve(file) : file;
  const stampsWhenRead = new Map<string, string>();
  let lastSeen = '';

  function load(): Config {
    stampsWhenRead.clear();
    const onFile = (path: string) => stampsWhenRead.set(path, stampsWhenRead.get(path) ?? stampOf(path));
    return inspectConfig(target, options, { onFile }).config;
  }

  function reload(): void {
    let config: Config;
    try {
      config = load();
    } catch (error) {
      resilience.emit('config', { applied: false, problem: (error as Error).message });
      return;
    }
    try {
      resilience.update(config);
    } catch {
      // `update` has emitted the event, and a timer has no caller to throw to.
    }
  }

  // Polling sees what `fs.watch` misses: an editor's rename, a re-pointed link, a network or container mount.
  function poll(): void {
    const seen = [...stampsWhenRead.keys()].map(stampOf).join();
    // Two equal looks in a row, since half of a YAML file can be valid too.
    const settled = seen === lastSeen;
    lastSeen = seen;
    if (settled && seen !== [...stampsWhenRead.values()].join()) reload();
  }

  resilience.update(load());
  const timer = setInterval(poll, intervalMs).unref();
  return resilience.use({ close: () => clearInterval(timer) });
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join(':');
  } catch {
    return 'unreadable';
  }
}
