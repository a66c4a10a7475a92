/** With no word from Redis and no `size`, a guess on the cautious side. */
const ASSUMED_SIZE = 10;

/** What a process knows of the fleet that it is part of. */
export interface Census {
  /** The live processes as last heard from Redis; 0 if it never answered. */
  readonly members: number;
  /** This process's place among them, from 0. */
  readonly rank: number;
  /** The `size` option. */
  readonly size: number | undefined;
}

/** This process's part of `total`. The parts of a known fleet never add up to more, so some may be 0. */
export function shareOf(total: number, { members, rank, size }: Census): number {
  if (members === 0)
    return size ? Math.floor(total / size) : Math.min(total, Math.max(1, Math.floor(total / ASSUMED_SIZE)));
  const parts = Math.max(members, size ?? 0);
  return Math.floor(total / parts) + (rank < total % parts ? 1 : 0);
}

/** How a limit stood when Redis was lost. */
export interface LastKnown {
  /** The slots that this process held. */
  readonly leased: number;
  /** The slots that no process held or wanted. */
  readonly spare: number;
}

/**
 * How many slots may be in use without Redis, `sinceHandoverMs` after the handover's end.
 *
 * Until that end, other processes may still use more than their share, so nobody takes more than it held.
 * Their rate tokens then count for another window, during which only what was spare is divided.
 */
export function allowance(
  { limit, holdMs = 0 }: { readonly limit: number; readonly holdMs?: number },
  census: Census,
  { leased, spare }: LastKnown,
  sinceHandoverMs: number,
): number {
  const share = shareOf(limit, census);
  if (sinceHandoverMs >= holdMs) return share;
  return Math.min(share, leased + (sinceHandoverMs < 0 ? 0 : shareOf(spare, census)));
}
