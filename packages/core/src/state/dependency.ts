import type { Rule } from '../config/policy.ts';
import type { FailureScope } from '../policies/breaker/failure-scope.ts';
import { HedgeBudget } from '../policies/hedge/budget.ts';
import { RetryBudget } from '../policies/retry/budget.ts';
import { Endpoint } from './endpoint.ts';
import type { Pool, Rates } from './limits.ts';
import type { Override } from './override.ts';
import { PathPatterns } from './path-patterns.ts';
import type { Binding } from './registry.ts';

/** The stateful policies of a dependency, or of a route that has its own. Each is made when a call first needs it. */
export interface Holdings {
  breakers?: FailureScope;
  pool?: Pool;
  rates?: Rates;
}

/** Everything known about one dependency. It outlives a change of config. */
export class Dependency {
  name: string;
  liveCalls = 0;
  /** Spares it from eviction once. */
  wasUsedAgain = false;
  override: Override | undefined;
  readonly budget: RetryBudget = new RetryBudget();
  readonly hedges: HedgeBudget = new HedgeBudget();
  readonly bindings: Map<Rule, Binding> = new Map();
  /** By route; the dependency's own under `undefined`. */
  readonly holdings: Map<string | undefined, Holdings> = new Map();
  readonly endpoints: Set<Endpoint> = new Set();
  #declared: Map<string, Endpoint> | undefined;
  /** By catch-all route; the paths under no route are under `undefined`. */
  readonly #learnt = new Map<string | undefined, PathPatterns<Endpoint>>();
  readonly #onResize: (change: number) => void;

  constructor(name: string, onResize: (change: number) => void) {
    this.name = name;
    this.#onResize = onResize;
  }

  holdingsOf(route: string | undefined): Holdings {
    return remember(this.holdings, route, () => ({}));
  }

  endpointFor({ route, catchAll }: Rule, pathname: string): Endpoint {
    if (route !== undefined && !catchAll) {
      this.#declared ??= new Map();
      return this.#declared.get(route) ?? remember(this.#declared, route, () => this.#add(route, undefined));
    }
    return (this.#learnt.get(route) ?? this.#startLearning(route)).find(pathname);
  }

  close(): void {
    this.override?.cancel();
    for (const { breakers, pool, rates } of this.holdings.values()) {
      rates?.close();
      pool?.close();
      breakers?.close();
    }
  }

  #startLearning(route: string | undefined): PathPatterns<Endpoint> {
    const patterns = new PathPatterns(
      (path) => this.#add(route, path),
      (endpoint) => this.#forget(endpoint),
    );
    this.#learnt.set(route, patterns);
    return patterns;
  }

  #add(route: string | undefined, path: string | undefined): Endpoint {
    const endpoint = new Endpoint(route, path);
    this.endpoints.add(endpoint);
    this.#onResize(1);
    return endpoint;
  }

  #forget(endpoint: Endpoint): void {
    endpoint.isForgotten = true;
    this.endpoints.delete(endpoint);
    this.holdings.get(undefined)?.breakers?.forget(endpoint);
    this.#onResize(-1);
  }
}

export function remember<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}
