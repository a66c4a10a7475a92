// A PUT or DELETE replaces its resource, so the retry of an earlier one would undo a later one that got through.
import { currentBurst } from '../../kernel/burst.ts';
import type { Call } from '../../kernel/call.ts';
import type { Layers } from '../../kernel/layer.ts';
import { INCIDENTAL } from '../../kernel/request-identity.ts';
import { remember } from '../../kernel/state/store.ts';

/** Writes that start this close together, or in one burst as from a `Promise.all`, have no order on any client. */
const TOGETHER_MS = 10;

interface Write {
  /** Rises with each call. */
  readonly order: number;
  readonly burst: object;
  readonly call: Call;
  readonly resource: Resource;
  /** The order of the latest write at the time when this one first failed. */
  orderAtFailure?: number;
}

/** Kept while a call to it is under way. */
interface Resource {
  calls: number;
  /** The latest write to have succeeded. */
  landed?: Write;
  /** The same, unless a later one is in flight. */
  newest?: Write;
}

export const createResources = (): Map<string, Resource> => new Map();

const writes = new WeakMap<Call, Write>();
let lastOrder = 0;

const later = (one: Write | undefined, other: Write): Write => (one && one.order > other.order ? one : other);

/** Headers count too: they may name a user, a tenant or a range. `undefined` for a call that replaces nothing. */
function keyOf({ method, policy, transport }: Call): string | undefined {
  if ((method !== 'PUT' && method !== 'DELETE') || policy.treatAs === 'idempotent') return undefined;
  try {
    const headers = [...transport.requestHeaders()].filter(
      ([name]) => !INCIDENTAL.test(name) && !/^content-(type|length)$/.test(name),
    );
    return JSON.stringify([transport.fullUrl(), transport.credentials(), headers]);
  } catch {
    // The client reports a bad URL or header itself.
    return undefined;
  }
}

const isSame = (one: Call, other: Call): boolean =>
  one.method === other.method && one.transport.requestBody() === other.transport.requestBody();

function follows(newer: Write, { call, burst, orderAtFailure = Infinity }: Write): boolean {
  const startedApart = newer.burst !== burst && newer.call.startedAt - call.startedAt > TOGETHER_MS;
  return startedApart || newer.order > orderAtFailure;
}

/** Stops the retry of a write once a later and different one to its resource has succeeded, or may be about to. */
export function stoppingSuperseded(resources: Map<string, Resource>): Layers {
  return {
    order: (next) => (attempt) => {
      const { call } = attempt;
      const key = keyOf(call);
      if (!key) return next(attempt);
      const resource = remember(resources, key, () => ({ calls: 0 }));
      resource.calls++;
      writes.set(call, { order: ++lastOrder, burst: currentBurst(), call, resource });
      return next(attempt).finally(() => --resource.calls || resources.delete(key));
    },
    send: (next) => (attempt) => {
      const { call } = attempt;
      const write = writes.get(call);
      if (!write) return next(attempt);
      const { resource } = write;
      const newest = later(resource.newest, write);
      if (call.requests > 0 && follows(newest, write) && !isSame(newest.call, call))
        return Promise.resolve(call.refuse('shed', 0, 'a later write to the same URL has replaced this one'));
      resource.newest = newest;
      return next(attempt).then((outcome) => {
        if (outcome.kind === 'answered' && outcome.status < 400) {
          resource.landed = later(resource.landed, write);
          resource.newest = later(resource.newest, write);
        } else {
          write.orderAtFailure ??= lastOrder;
          if (resource.newest === write) resource.newest = resource.landed;
        }
        return outcome;
      });
    },
  };
}
