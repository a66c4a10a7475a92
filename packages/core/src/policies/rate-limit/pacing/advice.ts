/** This many 429s in a row, each advising more than a second, mean that a long window is used up. */
const THROTTLES_TO_PAUSE = 3;
/** It takes this many while requests have lately been accepted in spite of such advice. */
const THROTTLES_IN_DOUBT = 30;
const DOUBT_MS = 60_000;
/** Advice is rounded up to seconds, so a request that is accepted this close to its end shows nothing. */
const ROUNDING_MS = 1000;

/** Tells a Retry-After that holds for all calls from one that only turns its own call away. */
export class Advice {
  #throttlesInRow = 0;
  /** Of the first 429 in the row. */
  #givenAt = 0;
  #endsAt = 0;
  #doubtedUntil = 0;

  /** Takes note of a 429, and says whether all calls should wait as it advises. */
  isForAll(time: number, advisedMs: number): boolean {
    if (time >= this.#endsAt) {
      this.#givenAt = time;
      this.#endsAt = time + advisedMs - ROUNDING_MS;
    }
    const needed = time < this.#doubtedUntil ? THROTTLES_IN_DOUBT : THROTTLES_TO_PAUSE;
    return ++this.#throttlesInRow >= needed && advisedMs > ROUNDING_MS;
  }

  accept(sentAt: number): void {
    this.#throttlesInRow = 0;
    if (sentAt >= this.#givenAt && sentAt < this.#endsAt) this.#doubtedUntil = sentAt + DOUBT_MS;
  }
}
