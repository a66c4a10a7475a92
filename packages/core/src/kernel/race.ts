import type { Attempt } from './attempt.ts';
import type { Send } from './layer.ts';
import { CANCELLED, discard, type Outcome, thrown } from './outcome.ts';

/**
 * Attempts of one call that run side by side. The first to win ends the others. A race is made only when a spare
 * attempt goes out, so whoever sent `first` passes its outcome to `finish`.
 */
export class Race {
  readonly #result: Promise<Outcome>;
  #resolve!: (outcome: Outcome) => void;
  readonly #send: Send;
  readonly #wins: (outcome: Outcome, attempt: Attempt) => boolean;
  #running: Attempt[];
  #bestFailure: Outcome | undefined;

  /** `wins` is not asked once the race is decided. */
  constructor(send: Send, first: Attempt, wins: (outcome: Outcome, attempt: Attempt) => boolean) {
    this.#send = send;
    this.#wins = wins;
    this.#running = [first];
    this.#result = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  add(spare: Attempt): void {
    this.#running.push(spare);
    void this.#send(spare)
      // Only a layer of the user's own can reject.
      .catch(thrown)
      .then((outcome) => this.finish(spare, outcome));
  }

  /** Resolves to the outcome of the whole race. */
  finish(attempt: Attempt, outcome: Outcome): Promise<Outcome> {
    // It refers to this race, and would keep the winning response alive for as long as the call.
    attempt.watcher = undefined;
    if (this.#running.includes(attempt)) this.#judge(attempt, outcome);
    else discard(outcome);
    return this.#result;
  }

  #judge(attempt: Attempt, outcome: Outcome): void {
    const others = this.#running.filter((other) => other !== attempt);
    const endsCall = outcome.kind === 'cancelled' || (outcome.kind === 'timeout' && outcome.phase === 'total');
    const isDecisive = this.#wins(outcome, attempt) || (endsCall && this.#bestFailure?.kind !== 'answered');
    const earlier = this.#bestFailure;
    // Of two failures, an answer says the most, and a refusal of the spare request the least.
    const isBetter = !earlier || isDecisive || outcome.kind === 'answered' || earlier.kind === 'refused';
    const best = isBetter ? outcome : earlier;
    if (earlier) discard(isBetter ? earlier : outcome);
    this.#bestFailure = best;
    this.#running = isDecisive ? [] : others;
    // By number, so that a loser's hedge ends with it.
    for (const other of isDecisive ? attempt.call.attempts : [])
      if (other !== attempt && others.some(({ number }) => number === other.number)) other.interrupt(CANCELLED);
    if (this.#running.length === 0) this.#resolve(best);
  }
}
