import type { Exchange, Server, World } from './incident.ts';

// Turning a request away costs a server next to nothing.
const SHED_MS = 5;
const THROTTLE_MS = 10;

/** An answer after about `latencyMs`, with status 200 unless another is given, or none at all. */
export type Answer = { readonly latencyMs: number; readonly status?: number } | 'hang';

/** Takes any number of requests at once. */
export function elastic(decide: (world: World, exchange: Exchange) => Answer): Server {
  return (world) => (exchange) => {
    const answer = decide(world, exchange);
    if (answer !== 'hang') exchange.respond(world.latency(answer.latencyMs), answer.status ?? 200);
  };
}

/** Answers 503 to a share of requests while the window is open. */
export function failing(latencyMs: number, share: number): Server {
  return elastic((world) => ({ latencyMs, status: world.troubled() && world.chance(share) ? 503 : 200 }));
}

export interface Workforce {
  readonly workers: number;
  readonly latencyMs: number;
}

export interface QueueingOptions extends Workforce {
  /** What is left while the window is open. */
  readonly degraded?: Workforce;
  /** Requests beyond this many waiting get a 503. */
  readonly maxQueue?: number;
}

/** Workers behind a first-in, first-out queue. As on most real servers, an abandoned request is still worked on. */
export function queueing({ degraded, maxQueue = Infinity, ...healthy }: QueueingOptions): Server {
  return (world) => {
    const waiting = new Set<Exchange>();
    let busy = 0;
    const assignWork = () => {
      const { workers, latencyMs } = (world.troubled() && degraded) || healthy;
      for (const exchange of waiting) {
        if (busy >= workers) return;
        const workMs = world.latency(latencyMs);
        waiting.delete(exchange);
        busy++;
        exchange.respond(workMs, 200);
        setTimeout(() => {
          busy--;
          assignWork();
        }, workMs);
      }
    };
    return (exchange) => {
      waiting.add(exchange);
      assignWork();
      if (waiting.size > maxQueue && waiting.delete(exchange)) exchange.respond(SHED_MS, 503);
    };
  };
}

export interface QuotaOptions {
  readonly latencyMs: number;
  readonly calls: number;
  readonly perMs: number;
  /** What the server tells its clients: when to retry after a 429, also the `RateLimit-*` headers, or nothing. */
  readonly advice?: 'retry-after' | 'ratelimit' | 'none';
}

/** A quota that is renewed whole at the start of each period. */
export function fixedWindow({ latencyMs, calls, perMs, advice = 'retry-after' }: QuotaOptions): Server {
  return (world) => {
    let renewalMs = 0;
    let remaining = 0;
    return (exchange) => {
      if (world.now() >= renewalMs) {
        renewalMs = (Math.floor(world.now() / perMs) + 1) * perMs;
        remaining = calls;
      }
      const allowed = remaining > 0;
      if (allowed) remaining--;
      const secondsLeft = String(Math.ceil((renewalMs - world.now()) / 1000));
      const headers = {
        ...(!allowed && advice !== 'none' && { 'retry-after': secondsLeft }),
        ...(advice === 'ratelimit' && {
          'ratelimit-limit': String(calls),
          'ratelimit-remaining': String(remaining),
          'ratelimit-reset': secondsLeft,
        }),
      };
      exchange.respond(allowed ? world.latency(latencyMs) : THROTTLE_MS, allowed ? 200 : 429, headers);
    };
  };
}

export interface BucketOptions {
  readonly latencyMs: number;
  /** Tokens added per second. */
  readonly rate: number;
  readonly size: number;
}

/** A quota that refills evenly. Its `Retry-After` is in whole seconds, far longer than the wait for one token. */
export function tokenBucket({ latencyMs, rate, size }: BucketOptions): Server {
  return (world) => {
    let tokens = size;
    let filledAtMs = 0;
    return (exchange) => {
      tokens = Math.min(size, tokens + (rate * (world.now() - filledAtMs)) / 1000);
      filledAtMs = world.now();
      if (tokens >= 1) {
        tokens--;
        exchange.respond(world.latency(latencyMs), 200);
      } else exchange.respond(THROTTLE_MS, 429, { 'retry-after': String(Math.ceil((1 - tokens) / rate)) });
    };
  };
}

export interface LossyOptions {
  readonly latencyMs: number;
  /** The share of responses that are lost. */
  readonly share: number;
  readonly loss: 'reset' | 'silence';
  /** A repeated idempotency key has no second effect. */
  readonly deduplicates: boolean;
}

/** Carries out every write, and then loses some of the responses. */
export function lossy({ latencyMs, share, loss, deduplicates }: LossyOptions): Server {
  return (world) => {
    const seenKeys = new Set<string>();
    return (exchange) => {
      const key = deduplicates ? exchange.idempotencyKey : undefined;
      if (key === undefined || !seenKeys.has(key)) exchange.commit();
      if (key !== undefined) seenKeys.add(key);
      if (!world.chance(share)) exchange.respond(world.latency(latencyMs), 200);
      else if (loss === 'reset') exchange.reset(world.latency(latencyMs));
    };
  };
}
