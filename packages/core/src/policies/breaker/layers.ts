import { queueLimitsOf } from '../../kernel/admission/queue-limits.ts';
import type { Attempt } from '../../kernel/attempt.ts';
import { currentBurst } from '../../kernel/burst.ts';
import { endpointOf } from '../../kernel/endpoints.ts';
import { obstacleTo } from '../../kernel/entry.ts';
import type { Layers, Send } from '../../kernel/layer.ts';
import type { Outcome } from '../../kernel/outcome.ts';
import { now } from '../../kernel/time.ts';
import { type Breakers, exempt } from './breakers.ts';
import type { Circuit } from './circuit.ts';
import { evidenceOf } from './evidence.ts';
import { noteHookChanges } from './suspects.ts';
import { latestProbeAt, type Release } from './waiting-room.ts';

/** A breaker opened while the attempt was in a queue. This passes between the two layers, and no caller sees it. */
const OPENED_MEANWHILE: Outcome = { kind: 'refused', reason: 'circuit-open', retryAfterMs: 0, message: '' };

const probes = new WeakSet<Attempt>();

/** Until when the attempt may wait at this breaker. `undefined` if it may not. */
function patience(attempt: Attempt, breakers: Breakers, { outage }: Circuit, time: number): number | undefined {
  const { call } = attempt;
  const { queue, maxWait } = queueLimitsOf(call);
  const dueAt = Math.min(call.deadline, time + maxWait);
  const isInTime = !outage || (outage.isWorthWaiting(time) && outage.probeAt(time) < dueAt);
  return isInTime && breakers.waiting < queue ? dueAt : undefined;
}

async function wait(attempt: Attempt, breakers: Breakers, circuit: Circuit, dueAt: number): Promise<Release> {
  const { call } = attempt;
  const queuedAt = now();
  const waited = circuit.room.wait(attempt, dueAt);
  call.emit('queued', { priority: call.policy.priority, depth: ++breakers.waiting, at: 'breaker' });
  const release = await waited;
  breakers.waiting--;
  const isTurnedAway = release ? typeof release !== 'function' : !!circuit.outage;
  call.emit('dequeued', { waitMs: now() - queuedAt, admitted: !isTurnedAway, at: 'breaker' });
  return release;
}

/** Holds an attempt while a breaker is open for it. Resolves as a `Release` does, but only to go or to end. */
async function hold(attempt: Attempt, breakers: Breakers): Promise<Outcome | (() => void) | undefined> {
  const { call } = attempt;
  if (attempt.isHedge) return OPENED_MEANWHILE;
  // A write keeps its place behind those that an outage has held.
  const ramp = call.isWrite && [breakers.whole, breakers.parts.get(endpointOf(call))].find((each) => each?.waiting);
  let mayWait = true;
  let hasWaited = false;
  let circuit = breakers.blocking(attempt) ?? (ramp && !ramp.outage ? ramp : undefined);
  if (attempt.number === 1) circuit?.arrived(now());
  if (circuit?.outage?.isConfirmed && call.hasFallback) mayWait = !(await call.hasFallback());
  for (; circuit; circuit = breakers.blocking(attempt)) {
    const obstacle = attempt.interruption ?? obstacleTo(call);
    if (obstacle) return obstacle;
    const { outage } = circuit;
    const time = now();
    const dueAt = mayWait ? patience(attempt, breakers, circuit, time) : undefined;
    const probeAt = outage?.probeAt(time, attempt.isLast && !!dueAt, latestProbeAt(attempt)) ?? Infinity;
    if (outage && time >= probeAt) return outage.startProbe(time);
    if (dueAt !== undefined) {
      const release = await wait(attempt, breakers, circuit, dueAt);
      hasWaited = true;
      if (release === 'expired') mayWait = false;
      else if (release) return release;
    } else if (outage && exempt.has(attempt)) {
      const refusal = call.refuse('circuit-open', probeAt - time);
      outage.loop.refused(time, hasWaited ? undefined : currentBurst());
      circuit.holder.countRefusal(refusal.message);
      return refusal;
    } else exempt.add(attempt);
  }
  return undefined;
}

export function layersFor(breakers: Breakers): Layers {
  async function sendWhenClosed(next: Send, attempt: Attempt, onSent: Attempt['onSent']): Promise<Outcome> {
    let outcome: Outcome;
    do {
      // What the layers below noted of a try that was never sent.
      attempt.onSent = onSent;
      const verdict = await hold(attempt, breakers);
      if (typeof verdict === 'object') return verdict;
      if (verdict) probes.add(attempt);
      outcome = await next(attempt);
      verdict?.();
      if (verdict) breakers.reviewWaiting();
    } while (outcome === OPENED_MEANWHILE);
    return outcome;
  }

  return {
    health: (next) => (attempt) => {
      const { onSent } = attempt;
      noteHookChanges(attempt);
      if (breakers.waiting > 0 || breakers.blocking(attempt)) return sendWhenClosed(next, attempt, onSent);
      const pending = next(attempt);
      // A request that is out cannot be sent back.
      if (attempt.sentAt !== undefined) return pending;
      return pending.then((outcome) =>
        outcome === OPENED_MEANWHILE ? sendWhenClosed(next, attempt, onSent) : outcome,
      );
    },
    record: (next) => (attempt) => {
      if (breakers.blocking(attempt) && !probes.has(attempt)) return Promise.resolve(OPENED_MEANWHILE);
      const report = breakers.track(attempt);
      return attempt.whenSettled(next(attempt), (outcome) =>
        report(evidenceOf(attempt, outcome, breakers.whole.holder.policy)),
      );
    },
  };
}
