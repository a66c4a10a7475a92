import type { Attempt } from '../../call/attempt.ts';
import type { Outcome } from '../../call/outcome.ts';
import { obstacleTo } from '../entry.ts';
import type { Layer, Send } from '../layer.ts';
import type { Gate, Verdict } from './gate.ts';

/** The gates that stand before this attempt's call, less those that the call has turned off. */
export function gatesOf({ call }: Attempt): readonly Gate[] {
  const { policy, binding } = call;
  return policy === binding.rule.policy ? binding.gates : binding.gates.filter((gate) => policy[gate.policyKey]);
}

function leave(gates: readonly Gate[], attempt: Attempt, outcome: Outcome): Outcome {
  for (const gate of gates) gate.leave(attempt, outcome);
  return outcome;
}

function pass(next: Send, attempt: Attempt, gates: readonly Gate[], from: number): Promise<Outcome> {
  for (let index = from; index < gates.length; index++) {
    const verdict = (gates[index] as Gate).enter(attempt);
    if (!verdict) continue;
    const resume = (refusal: Verdict): Outcome | Promise<Outcome> => {
      if (refusal) return leave(gates.slice(0, index), attempt, refusal);
      // The breaker may have opened during the wait.
      const obstacle = obstacleTo(attempt);
      return obstacle ? leave(gates.slice(0, index + 1), attempt, obstacle) : pass(next, attempt, gates, index + 1);
    };
    return Promise.resolve(verdict).then(resume);
  }
  const pending = next(attempt);
  if (attempt.sentAt !== undefined) for (const gate of gates) gate.sent?.(attempt);
  return pending.then((outcome) => leave(gates, attempt, outcome));
}

/** Takes the attempt through each gate in turn, and gives back what it took however it ends. */
export const admission: Layer = (next) => (attempt) => pass(next, attempt, gatesOf(attempt), 0);
