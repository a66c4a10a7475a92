import { respond, type Wire } from './respond.ts';
import { type Attempt, nextStep, requireWhole, type Script, toStep } from './script.ts';

/** A fake dependency, under msw or on a real port, and its record. */
export interface Endpoint {
  /** Every request so far, in order of arrival. */
  readonly attempts: readonly Attempt[];
  /** Attempts that have not ended. */
  readonly open: number;
  /** The most that were open at once. */
  readonly peakOpen: number;
  /** Resolves with that attempt (from 1) once its body is in and the script has it. Uses no timer. */
  received(number: number): Promise<Attempt>;
  /** Swaps the script for later attempts, and keeps the record. */
  play(script: Script): void;
}

export interface Arrival extends Pick<Attempt, 'method' | 'url' | 'headers' | 'reusedConnection'> {
  readonly body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

type OpenAttempt = { -readonly [Key in keyof Attempt]: Attempt[Key] };

// Enough to compare any ordinary payload, while a huge upload costs the test no memory.
const RECORDED_BODY_BYTES = 1024 * 1024;

/** Plays a script to arriving requests and records them. A driver supplies the transport. */
export class ScriptedEndpoint implements Endpoint {
  readonly attempts: Attempt[] = [];
  open = 0;
  peakOpen = 0;
  #script: Script = 200;
  #firstArrivalMs: number | undefined;
  readonly #receipts = new Map<number, PromiseWithResolvers<Attempt>>();

  constructor(script: Script) {
    this.play(script);
  }

  play(script: Script): void {
    this.#script = typeof script === 'function' ? script : toStep(script);
  }

  received(number: number): Promise<Attempt> {
    requireWhole('The number of an attempt', number, 1);
    return this.#receipt(number).promise;
  }

  /** Rejects with what a faulty script throws. */
  protected async serve(arrival: Arrival, wire: Wire): Promise<void> {
    const attempt = this.#record(arrival);
    const end = (state: Attempt['state']): void => {
      if (attempt.state !== 'open') return;
      attempt.state = state;
      this.open--;
    };
    const abandon = (): void => end('abandoned');
    wire.signal.addEventListener('abort', abandon);
    try {
      const whole = await readBody(arrival.body, attempt);
      const next = whole && nextStep(this.#script, attempt);
      this.#receipt(attempt.number).resolve(attempt);
      const step = await next;
      if (!step || wire.signal.aborted) return abandon();
      if (!('fault' in step)) attempt.status = step.status ?? 200;
      end(await respond(step, attempt.method, wire));
    } catch (error) {
      end('dropped');
      throw error;
    } finally {
      wire.signal.removeEventListener('abort', abandon);
    }
  }

  #record({ method, url, headers, reusedConnection }: Arrival): OpenAttempt {
    const nowMs = performance.now();
    this.#firstArrivalMs ??= nowMs;
    const { pathname, search } = new URL(url);
    const attempt: OpenAttempt = {
      number: this.attempts.length + 1,
      atMs: nowMs - this.#firstArrivalMs,
      method,
      url,
      path: pathname + search,
      headers,
      body: '',
      bodyBytes: 0,
      reusedConnection,
      state: 'open',
      status: undefined,
    };
    this.attempts.push(attempt);
    this.peakOpen = Math.max(this.peakOpen, ++this.open);
    return attempt;
  }

  #receipt(number: number): PromiseWithResolvers<Attempt> {
    const receipt = this.#receipts.get(number) ?? Promise.withResolvers();
    this.#receipts.set(number, receipt);
    return receipt;
  }
}

/** Resolves with `false` when the upload broke off. */
async function readBody(body: Arrival['body'], attempt: OpenAttempt): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  try {
    for await (const chunk of body) {
      const room = RECORDED_BODY_BYTES - attempt.bodyBytes;
      if (room > 0) attempt.body += decoder.decode(chunk.subarray(0, room), { stream: true });
      attempt.bodyBytes += chunk.length;
    }
    return true;
  } catch {
    return false;
  }
}
