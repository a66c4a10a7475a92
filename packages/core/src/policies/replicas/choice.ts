import type { Attempt } from '../../kernel/attempt.ts';
import type { Call } from '../../kernel/call.ts';
import { now } from '../../kernel/time.ts';
import type { HostHealth } from './health.ts';

/** A call that a failed probe would lose is used only if no other has come for this long, and only one in so many. */
const RISKY_PROBE_DELAY_MS = 5000;
const RISKY_PROBE_SPACING = 20;

// The steps of a rank, where the lowest is chosen. From best to worst: a replica, a slow replica, a standby,
// a host that this call has tried once, one that is down, and one that this call has tried twice.
const RANK_OF_STATE = { up: 0, slow: 1, down: 6 };
const RANK_OF_STANDBY = 2;
const RANK_PER_TRY = 4;
/** Below a standby's: a hedge is no sign that a replica cannot serve. */
const RANK_PER_TRY_FOR_HEDGE = 0.5;

type Hosts = readonly HostHealth[];

/** The hosts that a call may go to. `holder` is one that may have carried out its write already. */
export function candidates(hosts: Hosts, { isWrite, policy }: Call, holder: HostHealth | undefined): Hosts {
  // Replicas share their idempotency keys. A standby shares them with no other host.
  if (isWrite && holder?.tier) return [holder];
  // The outbox repeats a write later, in a call that does not know where it went.
  const staysHome = (isWrite && holder) || !policy.standby || (policy.fallback && policy.fallback.outbox);
  return staysHome && hosts.at(-1)?.tier ? hosts.filter(({ tier }) => !tier) : hosts;
}

function rankOf(host: HostHealth, { isHedge }: Attempt, tried: Hosts): number {
  let rank = RANK_OF_STATE[host.state];
  // When all are down, all have the same chance.
  if (host.tier && !rank) rank = RANK_OF_STANDBY - 1 / (host.tier + 1);
  for (const earlier of tried) if (earlier === host) rank += isHedge ? RANK_PER_TRY_FOR_HEDGE : RANK_PER_TRY;
  return rank;
}

/** Whether the call should test a host that is out, in place of going to `best`. */
function takesProbe(host: HostHealth, best: HostHealth, call: Call): boolean {
  if (host.state === 'up' || host.tier > best.tier || now() < host.probeAt) return false;
  const canGoOn = call.isRepeatable && call.policy.retry && (!call.isWrite || !best.tier);
  return !!canGoOn || (++host.bypassed >= RISKY_PROBE_SPACING && now() >= host.probeAt + RISKY_PROBE_DELAY_MS);
}

/** Draws by weight among the hosts of the best rank, unless a probe is due. */
export function choose(hosts: Hosts, attempt: Attempt, tried: Hosts): HostHealth {
  let best = hosts[0] as HostHealth;
  let bestRank = Infinity;
  let weights = 0;
  for (const host of hosts) {
    const rank = rankOf(host, attempt, tried);
    if (rank > bestRank) continue;
    const weight = host.weight;
    weights = rank < bestRank ? weight : weights + weight;
    bestRank = rank;
    if (Math.random() * weights < weight) best = host;
  }
  const probed = !tried[0] && hosts.find((host) => takesProbe(host, best, attempt.call));
  if (!probed) return best;
  probed.putOffProbe(now());
  return probed;
}
