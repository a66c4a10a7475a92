import { parseUrl } from './call/url.ts';
import { explain } from './config/explain.ts';
import { type Config, compile, DEFAULT_TIMEOUT, type Explanation, toMilliseconds } from './config/index.ts';
import { Engine } from './engine.ts';
import type { EventName, Listener, ResilienceEvents } from './events.ts';
import type { Plugin } from './plugin.ts';
import type { Resilience } from './resilience.ts';
import type { Pressure, Snapshot } from './snapshot.ts';
import { forceOpen, overrideLengthMs, release } from './state/override.ts';
import type { Binding } from './state/registry.ts';
import { pressureOf, snapshotOf } from './state/report.ts';

/** An engine that its owner can watch and operate. */
class Instance extends Engine implements Resilience {
  on<Name extends EventName>(event: Name, listener: Listener<Name>): () => void {
    return this.events.on(event, listener);
  }

  emit<Name extends EventName>(event: Name, payload: ResilienceEvents[Name]): void {
    this.events.emit(event, payload);
  }

  use(plugin: Plugin): () => void {
    this.setPlugins([...this.plugins, plugin]);
    // Limits that are already in use move to the plugin too.
    if (plugin.slots) this.registry.rebind(this.rules);
    return () => {
      if (!this.plugins.includes(plugin)) return;
      this.setPlugins(this.plugins.filter((other) => other !== plugin));
      plugin.close?.();
    };
  }

  snapshot(): Snapshot {
    for (const name of this.rules.dependencyNames) this.#bindingOf(name);
    const entries = [...this.registry.dependencies].map(([name, dependency]) => [name, snapshotOf(dependency)]);
    // Through JSON, so that absent figures are left out and the result is plain in every sense.
    return JSON.parse(JSON.stringify({ draining: this.lifecycle.closed, dependencies: Object.fromEntries(entries) }));
  }

  pressure(dependencyOrUrl: string): Pressure {
    return pressureOf(this.#bindingOf(dependencyOrUrl));
  }

  explain(method: string, url: string): Explanation {
    return explain(this.rules, method, url);
  }

  update(config: Config): void {
    try {
      this.rules = compile(config, this.rules);
    } catch (error) {
      this.emit('config', { applied: false, problem: (error as Error).message });
      throw error;
    }
    this.registry.rebind(this.rules);
    this.emit('config', { applied: true });
  }

  forceOpen(dependency: string, options: Parameters<Resilience['forceOpen']>[1] = {}): () => void {
    const forMs = overrideLengthMs(options) ?? Infinity;
    return forceOpen(this.#bindingOf(dependency).dependency, forMs, options.reason, this.events);
  }

  release(dependency: string): void {
    release(this.#bindingOf(dependency).dependency, this.events);
  }

  clearStale(): void {
    this.stale.clear();
  }

  async drain({
    timeout = DEFAULT_TIMEOUT.total,
  }: Parameters<Resilience['drain']>[0] = {}): Promise<{ aborted: number }> {
    return this.lifecycle.drain(toMilliseconds(timeout, 'timeout'));
  }

  dispose(): void {
    this.lifecycle.dispose();
    this.registry.close();
    this.stale.close();
    const plugins = this.plugins;
    this.setPlugins([]);
    for (const plugin of plugins) plugin.close?.();
  }

  #bindingOf(nameOrUrl: string): Binding {
    const named = this.rules.named(nameOrUrl);
    if (named) return this.registry.bind(named, '');
    const url = /^(https?:)?\//i.test(nameOrUrl) ? parseUrl(nameOrUrl) : undefined;
    if (!url) {
      const names = this.rules.dependencyNames.join(', ') || 'none';
      throw new TypeError(
        `${JSON.stringify(nameOrUrl)} is neither a URL nor a dependency (the config names: ${names})`,
      );
    }
    return this.registry.bind(this.rules.match('GET', url.origin, url.pathname), url.origin, 'GET', url.pathname);
  }
}

/**
 * One set of breakers, slots and budgets, for any number of clients. Throws a `ConfigError` for a bad config.
 *
 * @example
 * const resilience = createResilience({ extends: 'service', timeout: { total: '8s' } });
 */
export function createResilience(config?: Config): Resilience {
  return new Instance(config);
}
