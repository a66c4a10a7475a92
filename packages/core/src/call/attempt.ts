import type { Call } from './call.ts';
import type { Outcome } from './outcome.ts';
import type { HeaderChanges } from './transport.ts';

/** One try at a call. It may be refused before it becomes a request. */
export class Attempt {
  readonly call: Call;
  /** From 1. A hedge has the number of the attempt that it runs beside. */
  readonly number: number;
  readonly isHedge: boolean;
  url: string | undefined;
  headers: HeaderChanges | undefined;
  /** `undefined` until the request is handed to the client. */
  sentAt: number | undefined;
  /** The response has started, though the client may still be gathering its body. */
  hasResponse = false;
  settledAt = 0;
  /** Time to the start of the response, or to the failure. */
  latencyMs = 0;
  interruption: Outcome | undefined;
  /** Set by whatever the attempt is waiting for. */
  onInterrupt: ((outcome: Outcome) => void) | undefined;

  constructor(call: Call, number: number, isHedge: boolean) {
    this.call = call;
    this.number = number;
    this.isHedge = isHedge;
    this.interruption = call.interruption;
  }

  setHeader(name: string, value: string | null): void {
    this.headers ??= new Map();
    this.headers.set(name, value);
  }

  interrupt(outcome: Outcome): void {
    this.interruption ??= outcome;
    this.onInterrupt?.(outcome);
  }
}
