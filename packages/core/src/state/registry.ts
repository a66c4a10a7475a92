import type { Rules } from '../config/index.ts';
import type { CompiledRule } from '../config/override.ts';
import type { BreakerPolicy, Rule } from '../config/policy.ts';
import type { CongestionGate } from '../policies/admission/congestion/gate.ts';
import type { Gate } from '../policies/admission/gate.ts';
import { FailureScope } from '../policies/breaker/failure-scope.ts';
import { Dependency } from './dependency.ts';
import { type LimitsHost, Pool, Rates } from './limits.ts';

/** Past either bound, idle dependencies that the config does not name are forgotten, the least used first. */
const MAX_ORIGINS = 1024;
const MAX_ENDPOINTS = 8192;
/** The most dependencies looked at for one newcomer, so that it costs constant time. */
const EVICTION_STEPS = 8;

export interface Address {
  readonly method: string;
  readonly origin: string;
  readonly pathname: string;
}

/** The state that the calls of one rule use. */
export interface Binding {
  readonly rule: Rule;
  readonly dependency: Dependency;
  /** A call that matched, by which the rule's successor in a new config is found. */
  readonly example: Address | undefined;
  readonly breakers: FailureScope | undefined;
  readonly pool: Pool | undefined;
  readonly rates: Rates | undefined;
  readonly congestion: CongestionGate | undefined;
  /** In the order of passing. The slot comes last, so that no call holds one while it waits for something else. */
  readonly gates: readonly Gate[];
}

/** All state, by dependency and by pool. */
export class Registry {
  readonly dependencies: Map<string, Dependency> = new Map();
  readonly #host: LimitsHost;
  readonly #pools = new Map<string, Pool>();
  /** In the order of eviction. */
  readonly #unnamed = new Set<Dependency>();
  /**
   * At the front of `#unnamed`, where a new iterator would have to step over every deleted entry. Whatever it yields is
   * deleted, so it runs out only with the set.
   */
  #eldest: Iterator<Dependency, undefined> | undefined;
  #endpoints = 0;

  constructor(host: LimitsHost) {
    this.#host = host;
  }

  bind(rule: Rule, origin: string, method?: string, pathname?: string): Binding {
    const name = rule.dependency ?? origin;
    let dependency = this.dependencies.get(name);
    if (dependency) dependency.wasUsedAgain = true;
    else dependency = this.#add(name, rule.dependency === undefined);
    let binding = dependency.bindings.get(rule);
    if (!binding || (!binding.example && method)) {
      binding = this.#createBinding(rule, dependency, method && pathname ? { method, origin, pathname } : undefined);
      dependency.bindings.set(rule, binding);
    }
    return binding;
  }

  /** Applies a new config to the state that exists. */
  rebind(rules: Rules): void {
    const bindings = [...this.dependencies.values()].flatMap((dependency) => [...dependency.bindings.values()]);
    for (const dependency of this.dependencies.values()) {
      dependency.bindings.clear();
      if (!rules.named(dependency.name)) this.#unnamed.add(dependency);
    }
    for (const { dependency, example } of bindings) {
      const rule = example
        ? rules.match(example.method, example.origin, example.pathname)
        : rules.named(dependency.name);
      if (!rule) continue;
      const name = rule.dependency ?? example?.origin ?? '';
      // The same URLs under a new name are the same dependency: its breaker stays open and its slots stay taken.
      if (this.#unnamed.has(dependency) && dependency.bindings.size === 0 && !this.dependencies.has(name)) {
        this.dependencies.delete(dependency.name);
        this.dependencies.set(name, dependency);
        dependency.name = name;
      }
      if (rule.dependency === dependency.name) this.#unnamed.delete(dependency);
      this.bind(rule, example?.origin ?? '', example?.method, example?.pathname);
    }
  }

  close(): void {
    for (const part of [...this.dependencies.values(), ...this.#pools.values()]) part.close();
  }

  #add(name: string, isUnnamed: boolean): Dependency {
    this.#evict();
    const dependency = new Dependency(name, (change) => {
      this.#endpoints += change;
      if (change > 0) this.#evict(dependency);
    });
    this.dependencies.set(name, dependency);
    if (isUnnamed) this.#unnamed.add(dependency);
    return dependency;
  }

  #evict(spared?: Dependency): void {
    for (let steps = EVICTION_STEPS - 1; steps >= 0; steps--) {
      if (this.#unnamed.size === 0 || (this.#unnamed.size < MAX_ORIGINS && this.#endpoints < MAX_ENDPOINTS)) return;
      this.#eldest ??= this.#unnamed.values();
      const dependency = this.#eldest.next().value as Dependency;
      this.#unnamed.delete(dependency);
      const isNeeded = dependency === spared || dependency.liveCalls > 0 || dependency.override;
      if (isNeeded || (dependency.wasUsedAgain && steps > 1)) {
        dependency.wasUsedAgain = false;
        this.#unnamed.add(dependency);
      } else {
        this.dependencies.delete(dependency.name);
        this.#endpoints -= dependency.endpoints.size;
        dependency.close();
      }
    }
  }

  #createBinding(rule: Rule, dependency: Dependency, example: Address | undefined): Binding {
    const { route, owns, policy } = rule;
    const holder = (isOwn: boolean) => dependency.holdingsOf(isOwn ? route : undefined);
    const nameOf = (isOwn: boolean): string => (isOwn ? `${dependency.name} ${route}` : dependency.name);
    let breakers: FailureScope | undefined;
    let pool: Pool | undefined;
    let rates: Rates | undefined;
    if (policy.breaker) {
      const holdings = holder(owns.breaker);
      holdings.breakers ??= this.#createBreakers(policy.breaker, dependency, owns.breaker ? route : undefined);
      breakers = holdings.breakers;
      breakers.configure(policy.breaker);
    }
    if (policy.bulkhead) {
      const { pool: name } = policy.bulkhead;
      const implicit = ((rule as CompiledRule).settings.bulkhead || {}).concurrency === undefined;
      pool = name ? this.#pools.get(name) : holder(owns.bulkhead).pool;
      if (pool) pool.configure(policy.bulkhead, implicit);
      else {
        pool = new Pool(name ?? nameOf(owns.bulkhead), policy.bulkhead, implicit, this.#host);
        if (name) this.#pools.set(name, pool);
        else holder(owns.bulkhead).pool = pool;
      }
    }
    if (policy.rateLimit) {
      const holdings = holder(owns.rateLimit);
      holdings.rates ??= new Rates(nameOf(owns.rateLimit), this.#host);
      rates = holdings.rates;
      rates.configure(policy.rateLimit);
    }
    const window = policy.rateLimit && policy.rateLimit.calls < Infinity ? rates?.window : undefined;
    const gates = [rates?.pacing, pool?.congestion, window, pool?.bulkhead].filter((gate) => gate !== undefined);
    return { rule, dependency, example, breakers, pool, rates, congestion: pool?.congestion, gates };
  }

  #createBreakers(policy: BreakerPolicy, dependency: Dependency, route: string | undefined): FailureScope {
    return new FailureScope(policy, route === undefined, (endpoint, state, previous, why) => {
      const place = { dependency: dependency.name, route: endpoint?.route ?? route, path: endpoint?.path };
      this.#host.events.emit('breaker', { ...place, state, previous, why });
    });
  }
}
