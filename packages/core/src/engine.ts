import { Call } from './call/call.ts';
import { CANCELLED, type Outcome } from './call/outcome.ts';
import { isAttemptSignal } from './call/signals.ts';
import type { CallOverrides, Transport } from './call/transport.ts';
import { parseUrl } from './call/url.ts';
import { ConfigError, issueAt } from './config/error.ts';
import { type Config, compile, type Rules } from './config/index.ts';
import type { Policy, Rule } from './config/policy.ts';
import { callSafely, Emitter } from './emitter.ts';
import { Lifecycle } from './lifecycle.ts';
import type { Plugin, Slots, SlotsSpec } from './plugin.ts';
import { PrivateSlots } from './policies/admission/private-slots.ts';
import { StaleData } from './policies/fallback/stale.ts';
import type { Send } from './policies/layer.ts';
import { callEnd } from './policies/observe.ts';
import { buildPipeline } from './policies/pipeline.ts';
import { reportExhaustion } from './policies/propagation.ts';
import type { Resilience } from './resilience.ts';
import { Registry } from './state/registry.ts';

/** What an adapter needs of an instance. */
export interface Runner {
  run<Answer, Result>(transport: Transport<Answer, Result>): Promise<Result>;
}

/** Registered, so that an adapter loaded by `require` takes an instance that was made by `import`. */
const IS_INSTANCE = Symbol.for('keelson.instance');

/** Runs calls. It is all that an adapter makes of a plain config, so such a bundle is spared the rest of an instance. */
export class Engine implements Runner {
  readonly [IS_INSTANCE] = true;
  rules: Rules;
  readonly events: Emitter = new Emitter();
  readonly lifecycle: Lifecycle = new Lifecycle();
  readonly stale: StaleData = new StaleData();
  protected readonly registry: Registry = new Registry(this);
  protected plugins: readonly Plugin[] = [];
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
    const binding = this.registry.bind(rule, url.origin, method, url.pathname);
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
    for (const plugin of this.plugins) slots ??= plugin.slots?.(spec, wake);
    return slots ?? new PrivateSlots(spec);
  };

  protected setPlugins(plugins: readonly Plugin[]): void {
    this.plugins = plugins;
    this.#pipelines = new WeakMap();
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
    const pipeline = buildPipeline(policy, this.plugins);
    this.#pipelines.set(policy, pipeline);
    return pipeline;
  }
}

/** Every adapter takes an instance, a config, or nothing. */
export function runnerFor(source: Resilience | Config | undefined): Runner {
  return (source as Partial<Engine> | undefined)?.[IS_INSTANCE] ? (source as Engine) : new Engine(source as Config);
}
