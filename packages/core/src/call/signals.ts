import { CANCELLED, type Outcome } from './outcome.ts';

interface Interruptible {
  interrupt(outcome: Outcome): void;
}

// One listener for each signal, however many calls share it: Node warns from the eleventh.
const followers = new WeakMap<AbortSignal, Set<Interruptible>>();

function onAbort(event: Event): void {
  for (const follower of followers.get(event.target as AbortSignal) ?? []) follower.interrupt(CANCELLED);
}

export function follow(signal: AbortSignal, follower: Interruptible): void {
  let group = followers.get(signal);
  if (!group) {
    group = new Set();
    followers.set(signal, group);
  }
  if (group.size === 0) signal.addEventListener('abort', onAbort);
  group.add(follower);
}

export function unfollow(signal: AbortSignal, follower: Interruptible): void {
  const group = followers.get(signal);
  if (group?.delete(follower) && group.size === 0) signal.removeEventListener('abort', onAbort);
}

const OF_ATTEMPT = Symbol.for('keelson.attempt');
type MarkedSignal = AbortSignal & { [OF_ATTEMPT]?: true };

export function markAsAttempt(signal: MarkedSignal): AbortSignal {
  signal[OF_ATTEMPT] = true;
  return signal;
}

/** A call that carries an attempt's signal is already protected further up, and must not be retried again. */
export function isAttemptSignal(signal: MarkedSignal | null | undefined): boolean {
  return signal?.[OF_ATTEMPT] === true;
}

/** A key of fetch's `init` that says the same, where the signal cannot. */
export const PROTECTED_ABOVE = 'keelsonProtected';
