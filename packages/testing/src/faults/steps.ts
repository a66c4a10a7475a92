import { type NoReply, type Reply, requireRange, requireWhole, type Script, type StreamedReply } from './script.ts';

/** Takes the request and never answers. */
export function hang(): NoReply {
  return { fault: 'hang' };
}

/** Takes the request, then resets the connection. Under msw, a network error with no code. */
export function networkError(): NoReply {
  return { fault: 'reset' };
}

/** Takes the request, then closes the connection in good order, with no answer. Under msw, a network error. */
export function closeConnection(): NoReply {
  return { fault: 'close' };
}

/** Sends the body in `chunks` pieces, `gapMs` apart. The headers and the first piece go at once. */
export function slowBody(reply: Reply, { chunks, gapMs }: { chunks: number; gapMs: number }): StreamedReply {
  requireWhole('chunks', chunks, 1);
  requireRange('gapMs', gapMs, 0);
  return { ...reply, stream: { chunks, gapMs, ending: 'whole' } };
}

/** Sends the headers and half of the body, then drops the connection. */
export function cutBody(reply: Reply): StreamedReply {
  return { ...reply, stream: { chunks: 1, gapMs: 0, ending: 'cut' } };
}

/** Sends the headers and half of the body, then nothing more. */
export function stalledBody(reply: Reply): StreamedReply {
  return { ...reply, stream: { chunks: 1, gapMs: 0, ending: 'stall' } };
}

export interface RetryAfterOptions {
  /** 429 unless given. */
  readonly status?: number;
  /** `date` sends an HTTP date, along with the `Date` header to read it against. */
  readonly as?: 'seconds' | 'date';
}

/** A 429 whose `Retry-After` asks for a wait of `seconds`. */
export function retryAfter(seconds: number, { status = 429, as = 'seconds' }: RetryAfterOptions = {}): Script {
  requireWhole('seconds', seconds, 0);
  if (as === 'seconds') return { status, headers: { 'retry-after': String(seconds) } };
  return () => {
    const now = Date.now();
    const headers = { date: new Date(now).toUTCString(), 'retry-after': new Date(now + seconds * 1000).toUTCString() };
    return { status, headers };
  };
}
