/** Slow calls come in clusters, so a few hedges can be saved up. */
const MOST_SAVED = 10;

/** Keeps hedges to a share of a dependency's calls. */
export class HedgeBudget {
  #balance: number | undefined;

  earn(share: number): void {
    // A new client may hedge at once, as if it had made a hundred calls.
    this.#balance = Math.min(MOST_SAVED, (this.#balance ?? 100 * share) + share);
  }

  trySpend(): boolean {
    if (!this.#balance || this.#balance < 1) return false;
    this.#balance--;
    return true;
  }
}
