import { Alarm, now } from '../time/alarm.ts';
import type { Attempt } from './attempt.ts';
import { type Outcome, thrown } from './outcome.ts';

interface Waiter {
  interruption: Outcome | undefined;
  onInterrupt: Attempt['onInterrupt'];
}

export interface Done<Value> {
  readonly kind: 'done';
  readonly value: Value;
}

/** Waits for `work`, if any, but no longer than until `dueAt` or an interruption. Never rejects. */
export function waitFor<Value, Expiry>(
  waiter: Waiter,
  dueAt: number,
  onExpiry: () => Expiry,
  work?: () => Value | Promise<Value>,
): Promise<Done<Value> | Expiry | Outcome> {
  if (waiter.interruption) return Promise.resolve(waiter.interruption);
  if (!work && dueAt <= now()) return Promise.resolve(onExpiry());
  return new Promise((resolve) => {
    const end = (result: Done<Value> | Expiry | Outcome): void => {
      alarm.clear();
      if (waiter.onInterrupt === end) waiter.onInterrupt = undefined;
      resolve(result);
    };
    const alarm = new Alarm(() => end(onExpiry())).set(dueAt);
    waiter.onInterrupt = end;
    if (!work) return;
    (async () => work())().then(
      (value) => end({ kind: 'done', value }),
      (error) => end(thrown(error)),
    );
  });
}
