import { compile, type Rules } from '../config/compile.ts';
import type { Attachment } from '../config/definition.ts';
import type { Kit } from '../config/kit.ts';
import type { Config } from '../config/schema.ts';
import { Attempt } from '../kernel/attempt.ts';
import { Call, type Runtime } from '../kernel/call.ts';
import { callSafely } from '../kernel/callbacks.ts';
import { Emitter } from '../kernel/emitter.ts';
import { CANCELLED, type Outcome } from '../kernel/outcome.ts';
import type { Plugin } from '../kernel/plugin.ts';
import { requestKind } from '../kernel/request-kind.ts';
import type { Policy, RequestDeclaration, Rule } from '../kernel/settings.ts';
import { isAttemptSignal } from '../kernel/signals.ts';
import { StateStore } from '../kernel/state/store.ts';
import { TEST_MODE, type TestHost } from '../kernel/test-mode.ts';
import type { CallOverrides, Transport } from '../kernel/transport.ts';
import { parseUrl, type Target } from '../kernel/url.ts';
import { buildPipeline } from './pipeline.ts';
import { type Binding, type RegisteredDependency, Registry } from './registry.ts';

/** What an adapter needs of an instance. */
export interface Runner {
  run<Answer, Result>(transport: Transport<Answer, Result>): Promise<Result>;
  /** Whether the config turns this policy on for any call. */
  uses(key: keyof Policy): boolean;
}

/** Ends the wait of a call that is to go out as on the bare client. */
export const LET_GO: Outcome = { kind: 'cancelled' };

/** Registered, so that an adapter loaded by `require` takes an instance that was made by `import`. */
const IS_INSTANCE = Symbol.for('keelson.instance');

function textOf(transport: Transport): string | Promise<string> | undefined {
  const body = transport.requestBody();
  if (body === undefined || typeof body === 'string') return body;
  return transport.body !== 'small' || body instanceof FormData ? undefined : new Response(body).text();
}

/** Only a layer of the user's own can throw. */
function abandon(this: Call, error: unknown): never {
  this.interrupt(CANCELLED);
  this.release();
  throw error;
}

/** Runs calls. It is all that an adapter makes of a plain config, so such a bundle is spared the rest of an instance. */
export class Engine implements Runner, Runtime {
  readonly [IS_INSTANCE] = true;
  readonly events: Emitter = new Emitter();
  plugins: readonly Plugin[] = [];
  store: StateStore = new StateStore();
  afterCall: Runtime['afterCall'] = new Set();
  isClosed = false;
  isDisposed = false;
  protected readonly kit: Kit;
  protected rules: Rules;
  protected registry: Registry = new Registry();

  constructor(kit: Kit, config: Config | undefined) {
    this.kit = kit;
    this.rules = compile(kit, config);
    this.rules.start(this);
  }

  /** Not an async function, whose frame would stay with each of 100,000 waiting calls. */
  run<Answer, Result>(transport: Transport<Answer, Result>): Promise<Result> {
    try {
      return this.#match(transport);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  uses(key: keyof Policy): boolean {
    return this.rules.all.some(({ policy, sibling }) => policy[key] || sibling.policy[key]);
  }

  /** Forgets everything that calls have taught it. */
  reset(): void {
    this.closeState();
    this.registry = new Registry();
    this.store = new StateStore();
    this.afterCall = new Set();
    this.rules.start(this);
  }

  /** For a mode other than `enforce`. Only an instance has anyone to tell what it observes. */
  protected sendUnprotected<Result>(transport: Transport<unknown, Result>, _rule: Rule, _url: Target): Promise<Result> {
    return transport.bypass();
  }

  protected closeState(): void {
    for (const dependency of this.registry.dependencies.values()) {
      dependency.override?.cancel();
      dependency.close();
    }
    this.store.close();
  }

  protected bind(rule: Rule, origin: string, policy: Policy = rule.policy): Binding {
    const dependency = this.registry.get(rule, origin);
    const base = dependency.bindings.get(rule) ?? this.#attach(rule, dependency, rule.policy);
    return policy === rule.policy
      ? base
      : (base.overrides?.get(policy) ?? this.#attach(rule, dependency, policy, base));
  }

  /** Lets an instance put layers of its own around the policies. */
  protected surround(attachments: readonly Attachment[]): readonly Attachment[] {
    return attachments;
  }

  #match<Result>(transport: Transport<unknown, Result>): Promise<Result> {
    const { options, method, signal } = transport;
    const url = !isAttemptSignal(signal) && parseUrl(transport.url);
    // A URL that is no HTTP one, or none at all, is for the client to serve or to complain about.
    if (!url) return transport.bypass();

    const rule = this.rules.match(method, url.origin, url.pathname);
    if (rule.policy.mode !== 'enforce') return this.sendUnprotected(transport, rule, url);
    if (options === false) return this.#bypass(transport);
    const turnedOffBy = transport.retry?.turnedOffBy;
    if (turnedOffBy && this.rules.limits.alwaysOn.includes('retry')) {
      this.kit.validator.fail([
        { keys: ['retry'], value: 0, message: `${turnedOffBy} is not allowed by limits.alwaysOn` },
      ]);
    }
    const policy = this.#policyOf(rule, options);
    const { treatAs } = policy;
    if (typeof treatAs !== 'function') return this.#send(transport, url, rule, policy, treatAs && { treatAs });
    const send = (body: string | undefined): Promise<Result> =>
      this.#send(transport, url, rule, policy, treatAs({ method, url: transport.fullUrl(), body }));
    const text = textOf(transport);
    // Text is not awaited, so that the call keeps its place among those made with it.
    return typeof text === 'object' ? text.then(send) : send(text);
  }

  #send<Result>(
    transport: Transport<unknown, Result>,
    url: Target,
    matched: Rule,
    matchedPolicy: Policy,
    declared: RequestDeclaration | undefined,
  ): Promise<Result> {
    const { options, method, signal } = transport;
    const kind = requestKind(method, declared?.treatAs);
    const rule = matched.isRead === (kind === 'read') ? matched : matched.sibling;
    const policy = rule === matched ? matchedPolicy : this.#policyOf(rule, options || undefined);
    const binding = this.bind(rule, url.origin, policy);
    binding.example ??= [method, url.origin, url.pathname];

    const call = new Call(binding, transport, url, kind);
    call.operation = declared?.endpoint;
    if (signal?.aborted) call.interrupt(CANCELLED);
    call.retain();
    // Bound functions weigh less than closures, in each of 100,000 waiting calls.
    const fail = abandon.bind(call);
    try {
      return binding.send(new Attempt(call)).then((this.#finish<Result>).bind(this, call), fail);
    } catch (error) {
      return fail(error);
    }
  }

  #finish<Result>(call: Call, outcome: Outcome): Result | Promise<Result> {
    const transport = call.transport as Transport<unknown, Result>;
    const { onSettled } = transport.options || {};
    call.release();
    if (outcome === LET_GO) return transport.bypass();
    for (const listener of this.afterCall) listener(call, outcome);
    if (onSettled) callSafely(onSettled, call.info(outcome));
    if (outcome.kind !== 'answered') {
      const error = call.errorFor(outcome);
      transport.beforeThrow?.(error);
      throw error;
    }
    const mayBeResubmitted =
      !outcome.isRejected && !outcome.fallback && (!call.unconfirmedRequests || call.isRepeatable);
    return transport.deliver(outcome.response, call.info(outcome), mayBeResubmitted);
  }

  #attach(rule: Rule, dependency: RegisteredDependency, configured: Policy, base?: Binding): Binding {
    const policy = (globalThis as TestHost)[TEST_MODE]?.(configured, this) ?? configured;
    const context = { runtime: this, rule, dependency };
    const attachments = this.rules.policies.map((definition, index) => {
      const options = policy[definition.key as keyof Policy];
      if (!options) return undefined;
      return base && definition.schema?.isShared ? base.attachments[index] : definition.attach?.(options, context);
    });
    const guards = attachments.filter((attachment) => !!attachment);
    const send = buildPipeline(this.surround(guards));
    const binding = { ...context, policy, guards, attachments, send, maxTotalMs: this.rules.limits.maxTotal };
    if (base) base.overrides = (base.overrides ?? new WeakMap()).set(configured, binding);
    else dependency.bindings.set(rule, binding);
    return binding;
  }

  #bypass<Result>(transport: Transport<unknown, Result>): Promise<Result> {
    const { maxAttempts, maxTotal, requireKey, alwaysOn } = this.rules.limits;
    if (Math.min(maxAttempts, maxTotal) === Infinity && !requireKey && !alwaysOn[0]) return transport.bypass();
    const message = 'not allowed, since the config sets limits';
    return this.kit.validator.fail([{ keys: ['resilience'], value: false, message }]);
  }

  #policyOf(rule: Rule, options: CallOverrides | undefined): Policy {
    if (options === undefined) return rule.policy;
    if (options?.deadline === undefined && !options?.onSettled) return this.rules.override(rule, options);
    const { deadline = 0, onSettled: _onSettled, ...overrides } = options;
    if (typeof deadline !== 'number' || Number.isNaN(deadline)) {
      const message = 'expected a time on the clock of performance.now(); for a duration, use timeout.total';
      this.kit.validator.fail([{ keys: ['resilience', 'deadline'], value: deadline, message }]);
    }
    return this.rules.override(rule, overrides);
  }
}

/** Every adapter takes an instance, a config, or nothing. */
export function runnerWith(kit: Kit, source: object | undefined): Runner {
  return (source as Partial<Engine> | undefined)?.[IS_INSTANCE] ? (source as Engine) : new Engine(kit, source);
}
