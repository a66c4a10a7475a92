import { DEFAULT_TIMEOUT, defaultTotalMs } from '../config/defaults.ts';
import type { TimeoutPolicy } from '../config/policy.ts';
import type { Transport } from './transport.ts';

/** Built-in limits are guesses. They yield to a timeout on the client, and to an upload of unknown length. */
export function takesDefaults(transport: Transport): boolean {
  return !transport.timeouts && transport.body === 'small';
}

/** Where both the config and the client set a limit, the shorter holds. */
export function totalLimitMs({ total, attempt }: TimeoutPolicy, transport: Transport): number {
  const builtInMs = takesDefaults(transport) ? defaultTotalMs(attempt) : Infinity;
  return Math.min(total ?? builtInMs, transport.timeouts?.total ?? Infinity);
}

/** A client's timeout also ends a stalled body that the client gathers, so its stand-in has to. */
export function idleLimitMs({ idle }: TimeoutPolicy, transport: Transport, gathered: boolean): number {
  const client = transport.timeouts;
  const clientMs = Math.min(client?.attempt ?? Infinity, client?.total ?? Infinity);
  return idle ?? (gathered && clientMs < Infinity ? clientMs : DEFAULT_TIMEOUT.idle);
}
