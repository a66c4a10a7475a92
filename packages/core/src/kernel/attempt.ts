import type { Call } from './call.ts';
import type { Outcome } from './outcome.ts';
import type { HeaderChanges } from './transport.ts';
import { Interruptible } from './wait.ts';

/** One of the base URLs that stand in for a dependency's own. */
export interface Host {
  readonly url: string;
  readonly state: 'up' | 'slow' | 'down';
}

/** One try at a call. It may be refused before it becomes a request. */
export class Attempt extends Interruptible {
  readonly call: Call;
  /** From 1. A hedge has the number of the attempt that it runs beside. */
  readonly number: number;
  readonly isHedge: boolean;
  /** A full URL that replaces the call's own. */
  url: string | undefined;
  headers: HeaderChanges | undefined;
  /** Set for a dependency with several hosts, as are the next two. */
  host: Host | undefined;
  /** `url`, or else the transport's, on that host. It is the same resource, so only the request itself uses this. */
  urlOnHost: string | undefined;
  /** Another host looks well and the call has not tried it, so a failure says nothing about the dependency as a whole. */
  hasOtherHost: boolean | undefined;
  /** How long the response may take to start, leaving the call's deadline aside. */
  limitMs: number;
  /** No other attempt can follow, so if this one fails the call is lost. */
  isLast = true;
  /** Asked once the request has been out for `checkAfterMs` with no response. Returns how long until the next check. */
  watcher: { check(attempt: Attempt): number } | undefined;
  checkAfterMs: number;
  /** `undefined` until the request is handed to the client. */
  sentAt: number | undefined;
  /** The response has started, though the client may still be gathering its body. */
  hasResponse = false;
  /** It has started with a 5xx, and the client is still gathering its body. */
  isFailing = false;
  settledAt: number;
  /** Time to the start of the response, or to the failure. */
  latencyMs: number;
  /** Set it through `whenSent`. */
  onSent: (() => void) | undefined;
  /** What `whenSettled` last returned, until that settles, and its listeners. */
  #settling: Promise<Outcome> | undefined;
  #listeners: ((outcome: Outcome) => void)[] | undefined;

  constructor(call: Call, number = 1, isHedge = false) {
    super();
    this.call = call;
    this.number = number;
    this.isHedge = isHedge;
    this.limitMs = Math.min(call.policy.timeout.attempt ?? Infinity, call.transport.timeouts?.attempt ?? Infinity);
    // Not set where they are declared, or V8 would give each a box of its own from the start.
    this.checkAfterMs = Infinity;
    this.settledAt = this.latencyMs = 0;
    this.interruption = call.interruption;
    // `push` would reserve room for 16 more.
    call.attempts = call.attempts.length > 0 ? call.attempts.concat(this) : [this];
  }

  /** `null` removes the header. Other attempts of the call keep theirs. */
  setHeader(name: string, value: string | null): void {
    this.headers ??= new Map();
    this.headers.set(name.toLowerCase(), value);
  }

  /** Calls `listener` when the request has been handed to the client, which the layers below may delay or refuse. */
  whenSent(listener: () => void): void {
    const earlier = this.onSent;
    this.onSent = earlier
      ? () => {
          earlier();
          listener();
        }
      : listener;
  }

  /** For a layer that only looks at the outcome of `pending`. Such layers share one promise when they are adjacent. */
  whenSettled(pending: Promise<Outcome>, listener: (outcome: Outcome) => void): Promise<Outcome> {
    if (pending === this.#settling) {
      this.#listeners?.push(listener);
      return pending;
    }
    const listeners = [listener];
    this.#listeners = listeners;
    this.#settling = pending.then((outcome) => {
      this.#settling = this.#listeners = undefined;
      for (const hear of listeners) hear(outcome);
      return outcome;
    });
    return this.#settling;
  }
}
