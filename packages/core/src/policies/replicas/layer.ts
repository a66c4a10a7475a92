import type { Attempt } from '../../kernel/attempt.ts';
import type { Call } from '../../kernel/call.ts';
import { createHoldings } from '../../kernel/ended-requests.ts';
import { endpointOf } from '../../kernel/endpoints.ts';
import type { Layer } from '../../kernel/layer.ts';
import { CANCELLED, isServed, isUnserved, type Outcome } from '../../kernel/outcome.ts';
import { candidates, choose } from './choice.ts';
import type { HostHealth } from './health.ts';

const MAX_KEYS_IN_DOUBT = 1000;

/** The hosts of one dependency, replicas first. An update changes the list also for calls that are under way. */
export interface Pool {
  hosts: readonly HostHealth[];
  /** Where the latest writes of unknown fate went, by idempotency key, in case their callers send them again. */
  readonly inDoubt: Map<string, HostHealth>;
}

const open = /* @__PURE__ */ createHoldings();

/** Of an endpoint: the hosts on which it has failed since its last success. */
const createFailedOn = (): Set<HostHealth> => new Set();

/** Whether `url`, less any credentials, is at or below `base`. */
const isBelow = (url: string, base: string): boolean =>
  `${url.replace(/(?<=^\w+:\/\/)[^/]*@|[?#].*/g, '')}/`.startsWith(`${base}/`);

/** A client that carries out retries runs hooks of its own, which may have changed the URL. */
const urlFromClient = ({ transport, url }: Call): string | undefined =>
  transport.retry?.handOver && transport.url !== url.href ? transport.url : undefined;

/** Makes the function that puts a host's URL in place of the origin and the first `depth` segments of a URL. */
function rebasing(depth: number): (url: string, hostUrl: string) => string {
  const prefix = new RegExp(`(?:https?://[^/]*)?(?:/+[^/?#]+){${depth}}`, 'y');
  return (url, hostUrl) => {
    prefix.lastIndex = 0;
    prefix.test(url);
    const credentials = url.includes('@') && /^https?:(\/\/[^/]*@)/.exec(url)?.[1];
    return (credentials ? hostUrl.replace('//', () => credentials) : hostUrl) + url.slice(prefix.lastIndex);
  };
}

/** Notes what an attempt that was sent has shown, for the call's later attempts and for its caller. */
function note(
  { inDoubt }: Pool,
  { call }: Attempt,
  host: HostHealth,
  outcome: Outcome,
  failedOn: Set<HostHealth>,
): void {
  if (isUnserved(outcome)) failedOn.add(host);
  else if (failedOn.size && isServed(outcome)) failedOn.clear();
  // The loser of a race settles after the winner.
  if (outcome.kind !== 'cancelled' || !call.marks?.host) call.marks = { ...call.marks, host: host.url };
  if (!call.key || !call.unconfirmedRequests) return;
  inDoubt.set(call.key, host);
  if (inDoubt.size > MAX_KEYS_IN_DOUBT) inDoubt.delete(inDoubt.keys().next().value as string);
}

/** Sends each attempt to one of the pool's hosts in place of `base`, whose path has `depth` segments, and keeps their health. */
export function routing(pool: Pool, base: string, depth: number): Layer {
  const rebase = rebasing(depth);
  return (next) => (attempt) => {
    const { call } = attempt;
    const hooked = attempt.url ?? urlFromClient(call);
    const { hosts } = pool;
    const tried: HostHealth[] = [];
    for (const { host } of call.attempts as Attempt[]) if (host) tried.push(host as HostHealth);
    const holder = call.unconfirmedRequests ? tried.at(-1) : call.key ? pool.inDoubt.get(call.key) : undefined;
    const eligible = candidates(hosts, call, holder);
    // A URL that a hook has sent elsewhere stays as it is.
    const named = hooked && hosts.find(({ url }) => isBelow(hooked, url) && !isBelow(base, url));
    const host = named || ((!hooked || isBelow(hooked, base)) && choose(eligible, attempt, tried));
    if (!host) return next(attempt);

    if (!named) attempt.urlOnHost = rebase(hooked ?? call.url.href, host.url);
    const failedOn = endpointOf(call).state(createFailedOn);
    attempt.host = host;
    attempt.hasOtherHost = eligible.some(
      (other) => other !== host && other.state !== 'down' && !tried.includes(other) && !failedOn.has(other),
    );
    host.start(attempt);
    open?.add(attempt, call, () => host.end(attempt, CANCELLED, hosts));
    return attempt.whenSettled(next(attempt), (outcome) => {
      // The breaker may send the same attempt this way again.
      if (attempt.sentAt === undefined) attempt.host = attempt.urlOnHost = attempt.hasOtherHost = undefined;
      else note(pool, attempt, host, outcome, failedOn);
      // A 500 that every host gives is the endpoint's fault.
      const isExcused =
        outcome.kind === 'answered' && outcome.status === 500 && hosts.every((any) => failedOn.has(any));
      if (open?.delete(attempt) !== false) host.end(attempt, outcome, hosts, isExcused);
    });
  };
}
