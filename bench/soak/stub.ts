import { drawFate, LARGE_BODY, SLOW_MS, SMALL_BODY, THROTTLED_HEADERS } from './faults.ts';

const networkFailure = (): TypeError =>
  new TypeError('fetch failed', { cause: Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' }) });

function brokenBody(signal: AbortSignal | undefined, fate: 'cut' | 'stall'): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start: (controller) => controller.enqueue(SMALL_BODY),
    pull: () => (fate === 'cut' ? Promise.reject(new TypeError('terminated')) : untilAborted(signal)),
  });
}

function untilAborted(signal: AbortSignal | undefined): Promise<never> {
  return new Promise((_, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}

/** A fetch with no network that meets the same faults as the soak's server. */
export const faultyFetch: typeof fetch = async (input, init) => {
  const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
  signal?.throwIfAborted();
  const fate = drawFate();
  if (fate === 'reset') throw networkFailure();
  if (fate === 'hang') return untilAborted(signal);
  if (fate === 'unavailable') return new Response(SMALL_BODY, { status: 503 });
  if (fate === 'throttled') return new Response(null, { status: 429, headers: THROTTLED_HEADERS });
  if (fate === 'cut' || fate === 'stall') return new Response(brokenBody(signal, fate));
  // A real transport never answers within the same turn of the event loop.
  await new Promise((resolve) => (fate === 'slow' ? setTimeout(resolve, SLOW_MS) : setImmediate(resolve)));
  signal?.throwIfAborted();
  return new Response(fate === 'large' ? LARGE_BODY : SMALL_BODY);
};
