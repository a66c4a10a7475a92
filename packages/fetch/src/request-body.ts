// A Request does not say whether it holds bytes, which can be sent again, or a stream.

/** The standard's only way to tell a stream from bytes: a stream is refused in this mode, and is then left untouched. */
export const NO_STREAMS = { method: 'POST', mode: 'no-cors', redirect: 'follow' } as const;
const MAX_PEEK_BYTES = 1_000_000;

let refusesStreams: boolean | undefined;

/** workerd and Deno ignore the mode. */
export function canTellStreams(): boolean {
  try {
    refusesStreams ??= !new Request('http://localhost', {
      ...NO_STREAMS,
      body: new ReadableStream(),
      duplex: 'half',
    } as RequestInit);
  } catch {
    refusesStreams = true;
  }
  return refusesStreams;
}

/** A copy of a body that is short and all there already. Any other may be an endless stream. */
export async function peek(request: Request): Promise<Blob | undefined> {
  const reader = (request.clone().body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  let isWhole = true;
  const giveUp = (): void => {
    isWhole = false;
    // Not awaited: one branch of a tee stays pending until the other ends too.
    reader.cancel().catch(() => {});
  };
  const timer = setTimeout(giveUp, 1);
  const chunks = [];
  for (let bytes = 0; isWhole;) {
    const { value } = await reader.read().catch(() => ({ value: giveUp() }));
    if (!value) break;
    chunks.push(value);
    bytes += value.byteLength;
    if (bytes > MAX_PEEK_BYTES) giveUp();
  }
  clearTimeout(timer);
  return isWhole ? new Blob(chunks) : undefined;
}
