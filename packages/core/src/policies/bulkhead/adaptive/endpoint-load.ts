import { RateMeter } from '../../../kernel/admission/rate-meter.ts';
import { blend, CLEAR_CHANGE, ENOUGH_REQUESTS, MEMORY_MS } from './limit.ts';

/** The limit steers for this multiple of the usual latency: enough of a queue to keep the dependency's workers busy. */
const TARGET_FACTOR = 1.7;
/** Less delay than this is noise that no user feels: a pause of the runtime, a slow network hop. */
const TARGET_MARGIN_MS = 150;

/** How one endpoint is doing now, beside how it usually does. */
export class EndpointLoad {
  inFlight = 0;
  readonly answers: RateMeter = new RateMeter(MEMORY_MS);
  /** Follows the last few answers. */
  recentMs = 1;
  lastMs = 0;
  /** Of the requests that have missed the target since one met it, the first to be sent. The first to be answered would flatter it. */
  firstLateMs = Infinity;
  /** The last answer, or the first request after a time with none in flight. */
  heardAt = 0;
  #overflowedAt = -Infinity;
  #overflowLoad = 0;
  #usualMs = 1;
  #count = 0;
  #firstAnswerAt = Infinity;
  #lastAnswerAt = 0;
  #firstLateSentAt = Infinity;

  /** Its queue seems to be full, and may be too short to make any call late. So any clear delay counts. */
  get mayOverflow(): boolean {
    return this.heardAt - this.#overflowedAt < MEMORY_MS;
  }

  get targetMs(): number {
    if (this.mayOverflow) return CLEAR_CHANGE * this.#usualMs + TARGET_MARGIN_MS / ENOUGH_REQUESTS;
    return Math.max(TARGET_FACTOR * this.#usualMs, this.#usualMs + TARGET_MARGIN_MS);
  }

  /** How long requests have been out with no answer to any. An endpoint that has never answered may just be slow. */
  silentMs(time: number): number {
    return this.inFlight > 0 && this.#count > 0 ? time - this.heardAt : 0;
  }

  /** The requests that left before the first answer define what is usual. The quickest of them alone would flatter it. */
  isFirst(sentAt: number): boolean {
    return sentAt < this.#firstAnswerAt;
  }

  /** The usual latency rises only while nothing is late, and too slowly to follow an overload. */
  record(latencyMs: number, time: number, isCalm: boolean): void {
    const share = 1 / ++this.#count;
    this.answers.mark(time);
    this.lastMs = Math.max(1, latencyMs);
    if (this.lastMs <= this.targetMs) this.firstLateMs = this.#firstLateSentAt = Infinity;
    else if (time - latencyMs < this.#firstLateSentAt) {
      this.firstLateMs = latencyMs;
      this.#firstLateSentAt = time - latencyMs;
    }
    this.recentMs = blend(this.recentMs, this.lastMs, Math.max(share, 2 / ENOUGH_REQUESTS));
    if ((isCalm && !this.mayOverflow) || this.isFirst(time - latencyMs)) {
      const weight = Math.min((time - this.#lastAnswerAt) / MEMORY_MS, 1 / ENOUGH_REQUESTS);
      this.#usualMs = blend(this.#usualMs, this.lastMs, Math.max(share, weight));
    }
    this.#usualMs = Math.min(this.#usualMs, 2 * this.recentMs);
    this.#firstAnswerAt = Math.min(this.#firstAnswerAt, time);
    this.heardAt = this.#lastAnswerAt = time;
  }

  /** Whether the last answer shows trouble. Under a surge a hint is enough, since the pile grows with every moment. */
  looksLate(time: number): boolean {
    const { lastMs, targetMs } = this;
    if (lastMs > targetMs && this.recentMs > targetMs) return true;
    return lastMs * CLEAR_CHANGE > targetMs && this.#isLoaded(time);
  }

  /** A full queue refuses at once, and only under more than the usual load. Refusals at a quarter of that load have another cause. */
  recordRefusal(latencyMs: number, time: number): void {
    if (latencyMs >= this.#usualMs / 2) return;
    if (this.#isLoaded(time)) {
      this.#overflowedAt = time;
      this.#overflowLoad = this.inFlight;
    } else if (this.inFlight < this.#overflowLoad / 4) this.#overflowedAt = -Infinity;
  }

  /** Takes the recent latency as usual, so far as the target stays within `longestTargetMs`. */
  acceptRecent(longestTargetMs: number): void {
    this.#usualMs = Math.max(this.#usualMs, Math.min(this.recentMs, longestTargetMs / TARGET_FACTOR));
  }

  #isLoaded(time: number): boolean {
    const usualLoad = (this.answers.perSecond(time) * this.#usualMs) / 1000;
    return this.inFlight >= Math.max(ENOUGH_REQUESTS, CLEAR_CHANGE ** 2 * usualLoad);
  }
}
