import type { Explanation } from '@keelson/core';
import { DEADLINE_HEADER, isRead, RETRIED_HEADER } from '@keelson/core/adapter';

export interface CorsHeader {
  readonly name: string;
  readonly why: string;
}

/** What a server on another origin must allow for the call's policy to work from a page. */
export interface Cors {
  /** Without these, the browser refuses the request. */
  readonly allowHeaders: readonly CorsHeader[];
  /** Without these, the call works but cannot see the header. */
  readonly exposeHeaders: readonly CorsHeader[];
}

export function corsNeeds({ method, policy, retry }: Explanation): Cors {
  const { idempotency, propagation, rateLimit, fallback } = policy;
  const sendsKey = !isRead(method) && (idempotency.key === 'generate' || method === 'POST' || method === 'PATCH');
  const adaptive = rateLimit !== false && rateLimit.adaptive;
  const obeysWaits = retry.allowed !== 'no' || adaptive;
  return {
    allowHeaders: needed([
      [sendsKey, idempotency.header, idempotency.key ? 'every such call carries it' : 'if the caller sends one'],
      [propagation !== false && propagation.deadline, DEADLINE_HEADER, 'it causes a preflight for each URL'],
    ]),
    exposeHeaders: needed([
      [obeysWaits, 'Retry-After', 'to wait as long as the server asks; likewise retry-after-ms'],
      [obeysWaits, 'Date', "to read a Retry-After date by the server's clock"],
      [obeysWaits, 'RateLimit', 'to see the quota; likewise the X-RateLimit-* headers that the server sends'],
      [
        propagation !== false && propagation.retries,
        RETRIED_HEADER,
        'to leave alone a failure that was already retried',
      ],
      [fallback !== false && !!fallback.stale, 'Vary', 'to keep the variants of a stale response apart'],
    ]),
  };
}

function needed(candidates: readonly [applies: boolean, name: string, why: string][]): CorsHeader[] {
  return candidates.filter(([applies]) => applies).map(([, name, why]) => ({ name, why }));
}
