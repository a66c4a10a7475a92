import { type Duration, toMilliseconds } from '../config/duration.ts';
import type { Emitter } from '../emitter.ts';
import type { FailureScope } from '../policies/breaker/failure-scope.ts';
import { UNKNOWN_WAIT_MS } from '../policies/entry.ts';
import { Alarm, now } from '../time/alarm.ts';
import type { Dependency } from './dependency.ts';

/** An operator's order to refuse a dependency's calls. */
export class Override {
  readonly reason: string | undefined;
  readonly #endsAt: number;
  readonly #alarm: Alarm;

  constructor(forMs: number, reason: string | undefined, onExpiry: () => void) {
    this.reason = reason;
    this.#endsAt = now() + forMs;
    this.#alarm = new Alarm(onExpiry).set(this.#endsAt).keepAlive(false);
  }

  get expiresInMs(): number | undefined {
    return this.#endsAt < Infinity ? Math.max(1, Math.ceil(this.#endsAt - now())) : undefined;
  }

  waitMs(): number {
    return this.expiresInMs ?? UNKNOWN_WAIT_MS;
  }

  cancel(): void {
    this.#alarm.clear();
  }
}

/** `undefined` for no end. Throws for an unknown option: a misspelt `for` would cut the dependency off for good. */
export function overrideLengthMs(options: { for?: Duration; reason?: string }): number | undefined {
  if (typeof options !== 'object' || Object.keys(options).some((key) => key !== 'for' && key !== 'reason')) {
    throw new TypeError(`forceOpen takes { for, reason }, not ${JSON.stringify(options)}`);
  }
  return options.for === undefined ? undefined : toMilliseconds(options.for, 'for');
}

function scopesOf(dependency: Dependency): FailureScope[] {
  return [...dependency.holdings.values()].flatMap(({ breakers }) => breakers ?? []);
}

/** Returns a function that ends this override, and leaves a later one alone. */
export function forceOpen(
  dependency: Dependency,
  forMs: number,
  reason: string | undefined,
  events: Emitter,
): () => void {
  const end = (): void => {
    if (dependency.override === override) release(dependency, events);
  };
  const override = new Override(forMs, reason, end);
  dependency.override?.cancel();
  dependency.override = override;
  for (const scope of scopesOf(dependency)) scope.whole.holdOpen(reason ? `forced open: ${reason}` : 'forced open');
  events.emit('override', {
    dependency: dependency.name,
    active: true,
    forMs: forMs < Infinity ? forMs : undefined,
    reason,
  });
  return end;
}

export function release(dependency: Dependency, events: Emitter): void {
  if (!dependency.override) return;
  dependency.override.cancel();
  dependency.override = undefined;
  for (const scope of scopesOf(dependency)) {
    // What was healthy before has to prove itself again.
    scope.healthEpoch++;
    scope.whole.halfOpen('the override ended');
  }
  events.emit('override', { dependency: dependency.name, active: false });
}
