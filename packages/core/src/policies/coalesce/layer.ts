import type { Attempt } from '../../kernel/attempt.ts';
import type { Call, Runtime } from '../../kernel/call.ts';
import type { Layer, Send } from '../../kernel/layer.ts';
import { type Outcome, thrown } from '../../kernel/outcome.ts';
import { identify, type RequestIdentity } from '../../kernel/request-identity.ts';
import { readScope } from '../../kernel/scope.ts';
import type { Policy } from '../../kernel/settings.ts';
import { remember } from '../../kernel/state/store.ts';
import { now } from '../../kernel/time.ts';
import { waitFor } from '../../kernel/wait.ts';
import type { CoalescePolicy } from './options.ts';
import { SharedCall } from './shared-call.ts';

interface Joinable {
  readonly shared: SharedCall;
  /** Of its first caller. */
  readonly identity: RequestIdentity;
}

/** The calls that can be joined, by path and then by key. */
type Paths = Map<string, Map<string, Joinable>>;

const pathOf = ({ url }: Call): string => url.origin + url.pathname;

const knownTerms = new WeakMap<Policy, string>();
const termsOf = (policy: Policy): string =>
  remember(knownTerms as Map<Policy, string>, policy, () =>
    JSON.stringify([policy.priority, policy.retry, !policy.fallback]),
  );

export function pathsOf({ store, afterCall }: Runtime): Paths {
  return store.state(() => {
    const paths: Paths = new Map();
    // Also a write that this policy is off for.
    afterCall.add((call) => call.isWrite && paths.delete(pathOf(call)));
    return paths;
  }, pathsOf);
}

function open(paths: Paths, call: Call, key: string, identity: RequestIdentity): Joinable {
  const path = pathOf(call);
  const calls = remember(paths, path, () => new Map());
  const shared = new SharedCall(call, () => {
    if (calls.get(key)?.shared === shared) calls.delete(key);
    if (!paths.get(path)?.size) paths.delete(path);
  });
  calls.set(key, { shared, identity });
  return { shared, identity };
}

async function share(next: Send, attempt: Attempt, key: string, identity: RequestIdentity): Promise<Outcome> {
  const { call } = attempt;
  const { transport } = call;
  if (call.interruption || now() >= call.deadline) return next(attempt);
  const paths = pathsOf(call.runtime);
  const running = paths.get(pathOf(call))?.get(key);
  const { shared, identity: first } = running ?? open(paths, call, key, identity);
  const waiting = waitFor(
    call,
    call.deadline,
    () => call.timeOut(),
    () => shared.join(call),
  );
  if (!running) void shared.run(next);
  const end = await waiting;

  // What the shared call has done so far, this call has.
  const adopt = (outcome: Outcome): Outcome => {
    const { requests, hadAnswer, unconfirmedRequests, lastFailure, marks, attempts } = shared.call;
    Object.assign(call, {
      requests,
      hadAnswer,
      unconfirmedRequests,
      lastFailure,
      marks: running ? { ...marks, coalesced: true } : marks,
    });
    attempt.url = attempts.at(-1)?.url;
    attempt.headers = attempts.at(-1)?.headers;
    return outcome;
  };
  if (end.kind !== 'done') {
    shared.leave(call, end);
    return adopt(end);
  }
  let { outcome, copy } = end.value;
  if (outcome && !running) return adopt(outcome);
  // It ended for a reason that is not this caller's.
  if (!outcome || outcome.kind === 'cancelled' || (outcome.kind === 'timeout' && outcome.phase === 'total'))
    return share(next, attempt, key, identity);

  if (outcome.kind === 'answered' && copy) {
    const { headers } = copy;
    const varies = headers.has('vary') && identity.variant(headers) !== first.variant(headers);
    if (varies || !identity.mayShare(headers)) return next(attempt);
    outcome = { ...outcome, body: undefined, response: transport.makeAnswer(copy) };
  } else if (outcome.kind === 'failed') {
    outcome = { ...outcome, error: transport.copyError?.(outcome.error) ?? outcome.error };
  } else if (outcome.kind === 'answered' || outcome.kind === 'thrown') return next(attempt);
  call.emit('coalesced', {});
  return adopt(outcome);
}

export const coalescing =
  ({ scope: source }: CoalescePolicy): Layer =>
  (next) =>
  async (attempt) => {
    const { call } = attempt;
    const { policy, transport } = call;
    if (call.isWrite) {
      pathsOf(call.runtime).delete(pathOf(call));
      return next(attempt);
    }
    try {
      const scope = readScope(source);
      const isScopeFixed = typeof source === 'string';
      // What a hook will add cannot be compared. Only the config's own is trusted, and only within one user's calls.
      const hook = policy.beforeAttempt;
      const isOpaque = hook && (isScopeFixed || hook !== call.rule.policy.beforeAttempt);
      if (!scope || isOpaque || call.startedAfterDrain) return next(attempt);
      const identity = identify(call, scope, isScopeFixed);
      const key = await identity.key;
      // Calls that would be sent in different ways stay apart.
      const terms = `${transport.constructor.name} ${transport.retry?.attempts} ${attempt.limitMs} ${termsOf(policy)}`;
      return await (key ? share(next, attempt, terms + key, identity) : next(attempt));
    } catch (error) {
      return thrown(error);
    }
  };
