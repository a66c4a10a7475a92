import { Call } from './call/call.ts';
import { CANCELLED, type Outcome } from './call/outcome.ts';
import { isAttemptSignal } from './call/signals.ts';
import type { CallOverrides, Transport } from './call/transport.ts';
import { parseUrl } from './call/url.ts';
import { ConfigError, issueAt } from './config/error.ts';
import { type Config, compile, DEFAULT_TIMEOUT, type Explanation, type Rules, toMilliseconds } from './config/index.ts';
import type { Policy, Rule } from './config/policy.ts';
import { callSafely, Emitter } from './emitter.ts';
import type { EventName, Listener, ResilienceEvents } from './events.ts';
import { Lifecycle } from './lifecycle.ts';
import type { Plugin, Slots, SlotsSpec } from './plugin.ts';
import { PrivateSlots } from './policies/admission/private-slots.ts';
import { StaleData } from './policies/fallback/stale.ts';
import type { Send } from './policies/layer.ts';
import { callEnd } from './policies/observe.ts';
import { buildPipeline } from './policies/pipeline.ts';
import { reportExhaustion } from './policies/propagation.ts';
import type { Resilience } from './resilience.ts';
import type { Pressure, Snapshot } from './snapshot.ts';
import { forceOpen, overrideLengthMs, release } from './state/override.ts';
import { type Binding, Registry } from './state/registry.ts';
import { pressureOf, snapshotOf } from './state/report.ts';

/** What an adapter needs of an instance. */
export interface Runner {
  run<Answer, Result>(transport: Transport<Answer, Result>): Promise<Result>;
}

/** Registered, so that an adapter loaded by `require` takes an instance that was made by `import`. */
const IS_INSTANCE = Symbol.for('keelson.instance');

export class Engine implements Resilience, Runner {
  readonly [IS_INSTANCE] = true;
  rules: Rules;
  readonly events: Emitter = new Emitter();
  readonly lifecycle: Lifecycle = new Lifecycle();
  readonly stale: StaleData = new StaleData();
  readonly #registry = new Registry(this);
  #plugins: readonly Plugin[] = [];
  #pipelines = new WeakMap<Policy, Send>();

  constructor(config: Config | undefined) {
    this.rules = compile(config);
  }

  async run<Answer, Result>(transport: Transport<Answer, Result>): Promise<Result> {
    const { options, method, signal } = transport;
    if (isAttemptSignal(signal)) return transport.bypass();
    if (options === false) {
      if (this.rules.allowsBypass) return transport.bypass();
      throw new ConfigError([issueAt(['resilience'], false, 'not allowed, since the config sets limits')]);
    }
    const url = parseUrl(transport.url);
    // A URL that is no HTTP one, or none at all, is for the client to serve or to complain about.
    if (!url) return transport.bypass();

    const rule = this.rules.match(method, url.origin, url.pathname);
    const policy = options === undefined ? rule.policy : this.#override(rule, method, options);
    const binding = this.#registry.bind(rule, url.origin, method, url.pathname);
    const call = new Call(this, transport, policy, binding, url, options?.deadline ?? Infinity);
    if (signal?.aborted) call.interrupt(CANCELLED);
    call.hold();
    let outcome: Outcome;
    try {
      outcome = await (this.#pipelines.get(policy) ?? this.#build(policy))(call.nextAttempt());
    } finally {
      call.letGo();
    }

    if (call.ambient) reportExhaustion(call, outcome);
    if (this.events.wants('call')) call.emit('call', callEnd(call, outcome));
    if (options?.onSettled) callSafely(options.onSettled, call.info(outcome));
    if (outcome.kind !== 'answered') throw call.errorFor(outcome);
    this.stale.notice(call, outcome);
    return transport.deliver(outcome.response as Answer, call.info(outcome), call.mayBeResubmitted(outcome));
  }

  readonly createSlots = (spec: SlotsSpec, wake: () => void): Slots => {
    let slots: Slots | undefined;
    for (const plugin of this.#plugins) slots ??= plugin.slots?.(spec, wake);
    return slots ?? new PrivateSlots(spec);
  };

  on<Name extends EventName>(event: Name, listener: Listener<Name>): () => void {
    return this.events.on(event, listener);
  }

  emit<Name extends EventName>(event: Name, payload: ResilienceEvents[Name]): void {
    this.events.emit(event, payload);
  }

  use(plugin: Plugin): () => void {
    this.#setPlugins([...this.#plugins, plugin]);
    // Limits that are already in use move to the plugin too.
    if (plugin.slots) this.#registry.rebind(this.rules);
    return () => {
      if (!this.#plugins.includes(plugin)) return;
      this.#setPlugins(this.#plugins.filter((other) => other !== plugin));
      plugin.close?.();
    };
  }

  snapshot(): Snapshot {
    for (const name of this.rules.dependencyNames) this.#bindingOf(name);
    const entries = [...this.#registry.dependencies].map(([name, dependency]) => [name, snapshotOf(dependency)]);
    // Through JSON, so that absent figures are left out and the result is plain in every sense.
    return JSON.parse(JSON.stringify({ draining: this.lifecycle.closed, dependencies: Object.fromEntries(entries) }));
  }

  pressure(dependencyOrUrl: string): Pressure {
    return pressureOf(this.#bindingOf(dependencyOrUrl));
  }

  explain(method: string, url: string): Explanation {
    return this.rules.explain(method, url);
  }

  update(config: Config): void {
    try {
      this.rules = compile(config, this.rules);
    } catch (error) {
      this.emit('config', { applied: false, problem: (error as Error).message });
      throw error;
    }
    this.#registry.rebind(this.rules);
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
    this.#registry.close();
    this.stale.close();
    const plugins = this.#plugins;
    this.#setPlugins([]);
    for (const plugin of plugins) plugin.close?.();
  }

  #override(rule: Rule, method: string, options: CallOverrides): Policy {
    if (options?.deadline === undefined && !options?.onSettled) return this.rules.override(rule, method, options);
    const { deadline = 0, onSettled: _onSettled, ...overrides } = options;
    if (typeof deadline !== 'number' || Number.isNaN(deadline)) {
      const problem = 'expected a time on the clock of performance.now(); for a duration, use timeout.total';
      throw new ConfigError([issueAt(['resilience', 'deadline'], deadline, problem)]);
    }
    return this.rules.override(rule, method, overrides);
  }

  #build(policy: Policy): Send {
    const pipeline = buildPipeline(policy, this.#plugins);
    this.#pipelines.set(policy, pipeline);
    return pipeline;
  }

  #setPlugins(plugins: readonly Plugin[]): void {
    this.#plugins = plugins;
    this.#pipelines = new WeakMap();
  }

  #bindingOf(nameOrUrl: string): Binding {
    const named = this.rules.named(nameOrUrl);
    if (named) return this.#registry.bind(named, '');
    const url = /^(https?:)?\//i.test(nameOrUrl) ? parseUrl(nameOrUrl) : undefined;
    if (!url) {
      const names = this.rules.dependencyNames.join(', ') || 'none';
      throw new TypeError(
        `${JSON.stringify(nameOrUrl)} is neither a URL nor a dependency (the config names: ${names})`,
      );
    }
    return this.#registry.bind(this.rules.match('GET', url.origin, url.pathname), url.origin, 'GET', url.pathname);
  }
}

/**
 * One set of breakers, slots and budgets, for any number of clients. Throws a `ConfigError` for a bad config.
 *
 * @example
 * const resilience = createResilience({ extends: 'service', timeout: { total: '8s' } });
 */
export function createResilience(config?: Config): Resilience {
  return new Engine(config);
}

/** Every adapter takes an instance, a config, or nothing. */
export function runnerFor(source: Resilience | Config | undefined): Runner {
  return (source as Partial<Engine> | undefined)?.[IS_INSTANCE] ? (source as Engine) : new Engine(source as Config);
}
