import type { Reply, Step, StreamedReply } from './script.ts';

/** The way back to one client: a socket, or an msw response. */
export interface Wire {
  /** Aborts when the client leaves. */
  readonly signal: AbortSignal;
  /** A whole response. */
  send(status: number, headers: Headers, body: Uint8Array<ArrayBuffer> | undefined): Promise<void>;
  /** The start of a response whose body follows. */
  begin(status: number, headers: Headers): void;
  /** Resolves once the client's side has the chunk, so that a drop cannot overtake it. */
  write(chunk: Uint8Array<ArrayBuffer>): Promise<void>;
  end(): void;
  drop(how: 'reset' | 'close'): void;
}

const BODILESS_STATUSES = [204, 205, 304];

/** Resolves with how the exchange ended. A hang or stall ends only when the client leaves. */
export async function respond(step: Step, method: string, wire: Wire): Promise<'answered' | 'dropped' | 'abandoned'> {
  if ('fault' in step) {
    if (step.fault === 'hang') return clientLeft(wire.signal);
    wire.drop(step.fault);
    return 'dropped';
  }
  const { status = 200 } = step;
  const { headers, bytes } = encode(step);
  const bodiless = method === 'HEAD' || BODILESS_STATUSES.includes(status);
  if (bodiless || !('stream' in step)) {
    await wire.send(status, headers, bodiless ? undefined : bytes);
    return 'answered';
  }
  // With no framing, a client takes a cut body for a whole one.
  if (!headers.has('content-length')) headers.set('transfer-encoding', 'chunked');
  wire.begin(status, headers);
  return stream(bytes, step.stream, wire);
}

async function stream(
  bytes: Uint8Array<ArrayBuffer>,
  { chunks, gapMs, ending }: StreamedReply['stream'],
  wire: Wire,
): Promise<'answered' | 'dropped' | 'abandoned'> {
  const length = ending === 'whole' ? bytes.length : Math.floor(bytes.length / 2);
  const offset = (chunk: number): number => Math.ceil((length * chunk) / chunks);
  for (let chunk = 0; chunk < chunks; chunk++) {
    // The gap starts before the write, so that a test's fake clock cannot move between the two.
    const gap = chunk < chunks - 1 && pause(gapMs, wire.signal);
    await Promise.all([wire.write(bytes.slice(offset(chunk), offset(chunk + 1))), gap]);
    if (wire.signal.aborted) return 'abandoned';
  }
  if (ending === 'stall') return clientLeft(wire.signal);
  if (ending === 'cut') {
    wire.drop('close');
    return 'dropped';
  }
  wire.end();
  return 'answered';
}

function encode({ headers: given, body }: Reply): { headers: Headers; bytes: Uint8Array<ArrayBuffer> } {
  const headers = new Headers(given);
  if (body === undefined) return { headers, bytes: new Uint8Array() };
  if (body instanceof ArrayBuffer) return { headers, bytes: new Uint8Array(body) };
  if (ArrayBuffer.isView(body)) {
    return { headers, bytes: new Uint8Array(body.buffer as ArrayBuffer, body.byteOffset, body.byteLength) };
  }
  const isText = typeof body === 'string';
  if (!headers.has('content-type')) {
    headers.set('content-type', isText ? 'text/plain; charset=utf-8' : 'application/json');
  }
  return { headers, bytes: new TextEncoder().encode(isText ? body : JSON.stringify(body)) };
}

function clientLeft(signal: AbortSignal): Promise<'abandoned'> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve('abandoned'), { once: true }));
}

function pause(delayMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, delayMs);
    signal.addEventListener('abort', finish);
  });
}
