import type { Policy } from '../config/policy.ts';
import type { Plugin } from '../plugin.ts';
import { admission } from './admission/layer.ts';
import { beforeAttempt } from './before-attempt.ts';
import { breaker } from './breaker/layer.ts';
import { entry } from './entry.ts';
import { confirmReplay, keepOrder, replay } from './fallback/defer.ts';
import { fallback } from './fallback/layer.ts';
import { hedge } from './hedge/layer.ts';
import { idempotency } from './idempotency.ts';
import type { Layer, Send } from './layer.ts';
import { observeAttempt, observeCall } from './observe.ts';
import { propagateDeadline } from './propagation.ts';
import { retry } from './retry/layer.ts';
import { abandonStuck } from './retry/stuck.ts';
import { transmit } from './transmit.ts';

/** The path of one call, from the outside in. A policy that is off is not on it. */
export function buildPipeline(policy: Policy, plugins: readonly Plugin[]): Send {
  const { outbox } = policy.fallback || {};
  const layers: (Layer | false | undefined)[] = [
    ...plugins.map(({ aroundCall }) => aroundCall && observeCall(aroundCall)),
    policy.fallback && fallback,
    outbox?.replay && replay,
    idempotency,
    outbox?.holdsEarlier && keepOrder,
    policy.retry && retry,
    policy.hedge && hedge,
    // Outside admission, so that a hook that fetches a token through the same bulkhead cannot deadlock.
    policy.beforeAttempt && beforeAttempt,
    entry,
    (policy.bulkhead || policy.rateLimit) && admission,
    policy.bulkhead && policy.bulkhead.adaptive && abandonStuck,
    policy.breaker && breaker,
    policy.propagation && policy.propagation.deadline && propagateDeadline,
    outbox?.replay && confirmReplay,
    ...plugins.map(({ aroundAttempt }) => aroundAttempt && observeAttempt(aroundAttempt)),
  ];
  return layers.reduceRight<Send>((next, layer) => (layer ? layer(next) : next), transmit);
}
