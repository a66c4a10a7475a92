import type { Call } from '../call.ts';

const LIKELY_SIGNAL_MS = 10_000;

/** A signal does not tell when it will end a call. Where the config has no deadline, it may well be before the built-in one. */
export function likelyDeadline({ deadline, startedAt, policy, transport }: Call): number {
  const isGuess = transport.signal && policy.timeout.total === undefined;
  return isGuess ? Math.min(deadline, startedAt + LIKELY_SIGNAL_MS) : deadline;
}
