import type { Resilience } from '@keelson/core';

type Owner = 'the fleet' | 'a Bottleneck instance';

const owners = new WeakMap<Resilience, Map<string, Owner>>();

/** Who supplies each pool of an instance. A pool has one supply, and a second must not be ignored in silence. */
export function poolOwners(resilience: Resilience): Map<string, Owner> {
  const known = owners.get(resilience) ?? new Map();
  owners.set(resilience, known);
  return known;
}
