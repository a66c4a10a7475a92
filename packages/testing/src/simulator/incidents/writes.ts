import { type LossyOptions, lossy } from '../servers.ts';
import { atLeast, atMost, isWrite, latencyAt, mainStream, patienceFor, type Recipe, timing } from './scale.ts';

// Writes that take effect although their response is lost.

interface LostResponses extends Partial<Pick<LossyOptions, 'loss' | 'deduplicates'>> {
  readonly keyed?: boolean;
  readonly leastSuccess?: number;
}

function lostResponses(summary: string, options: LostResponses = {}): Recipe {
  const { loss = 'reset', deduplicates = true, keyed = false, leastSuccess } = options;
  return {
    usual: { rate: 100, latencyMs: 200, method: 'POST' },
    plan(scale) {
      const { span, windowSeconds } = timing(scale, 60);
      const fewUnluckyCalls = (100 * 3) / (scale.rate * windowSeconds);
      return {
        summary,
        ...span,
        // Time for several attempts that each wait until an answer is out of the question.
        patienceMs: Math.ceil(Math.max(patienceFor(scale), 20 * latencyAt(scale, 3))),
        traffic: [mainStream(scale, { method: isWrite(scale.method) ? scale.method : 'POST', keyed })],
        server: lossy({ latencyMs: scale.latencyMs, share: 0.1, loss, deduplicates }),
        targets: [
          atMost('duplicates', 0),
          ...(leastSuccess ? [atLeast('success', leastSuccess, fewUnluckyCalls)] : []),
        ],
      };
    },
  };
}

export const payment: Recipe = lostResponses('One write in 10 takes effect and then has its connection reset.');

export const paymentNoDedup: Recipe = lostResponses(
  'One write in 10 takes effect and is then reset, at a server that ignores idempotency keys.',
  { deduplicates: false },
);

export const paymentKeyed: Recipe = lostResponses(
  'One write in 10 takes effect and is then reset. Callers send idempotency keys.',
  { keyed: true, leastSuccess: 99.5 },
);

export const paymentSilent: Recipe = lostResponses(
  'One write in 10 takes effect and is never answered. Callers send idempotency keys.',
  { keyed: true, loss: 'silence', leastSuccess: 99 },
);
