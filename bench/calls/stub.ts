import { type AxiosAdapter, AxiosError, type GenericAbortSignal } from 'axios';

/** A transport with no network. It gives the status of each request, at once or later. */
export interface Stub {
  readonly status: (signal: GenericAbortSignal | undefined) => number | Promise<number>;
  /** JSON text, or `null` for no body. */
  readonly body: string | null;
}

export const SMALL_JSON: string = JSON.stringify({ id: 42, name: 'Anchor, 12 kg', priceCents: 8900, inStock: true });

export const healthy: Stub = { status: () => 200, body: SMALL_JSON };
export const healthyWithNoBody: Stub = { status: () => 200, body: null };

/** Answers with the statuses in turn, over and over. */
export function cycling(...statuses: number[]): Stub {
  let requests = 0;
  return { status: () => statuses[requests++ % statuses.length] as number, body: SMALL_JSON };
}

function headersOf({ body }: Stub): Record<string, string> {
  return { 'content-type': 'application/json', 'content-length': String(body?.length ?? 0) };
}

// Node makes a controller's signal on first use, and that is dear. Real transports read it, so both stubs do too:
// nobody gains by putting it off.

export function stubFetch(stub: Stub): typeof fetch {
  const headers = headersOf(stub);
  return async (input, init) => {
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    if (signal?.aborted) throw signal.reason;
    const status = stub.status(signal);
    return new Response(stub.body, { status: typeof status === 'number' ? status : await status, headers });
  };
}

export function stubAdapter(stub: Stub): AxiosAdapter {
  const headers = headersOf(stub);
  return async (config) => {
    if (config.signal?.aborted) throw new AxiosError('canceled', AxiosError.ERR_CANCELED, config);
    const answer = stub.status(config.signal);
    const status = typeof answer === 'number' ? answer : await answer;
    const response = { status, statusText: '', headers: { ...headers }, data: stub.body ?? '', config };
    if (config.validateStatus?.(status) ?? true) return response;
    throw new AxiosError(`Status ${status}`, AxiosError.ERR_BAD_RESPONSE, config, undefined, response);
  };
}
