import { resilienceInfo } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { resilienceHooks } from 'keelson/ky';
import ky, { isHTTPError, isNetworkError, isTimeoutError } from 'ky';
import {
  type CallInit,
  type Client,
  type ClientKind,
  type End,
  type Outcome,
  openBody,
  type Transport,
  webStream,
} from './client.ts';

export const fetchKind: ClientKind = {
  name: 'fetch',
  create(installs, transport) {
    let send = transport ? through(transport) : fetch;
    for (const source of installs) send = createFetch(source, { fetch: send });
    return clientOf(send, (error) => failed(error, fetchEndOf(error)));
  },
};

export const kyKind: ClientKind = {
  name: 'ky',
  create(installs, transport) {
    let instance = ky.create(transport && { fetch: through(transport) });
    for (const source of installs) instance = instance.extend({ hooks: resilienceHooks(source) });
    if (installs.length === 0) instance = instance.extend({ retry: 0 });
    const send = async (url: string, init: RequestInit): Promise<Response> => {
      const response = await instance(url, init);
      if (!response.ok) throw new Error(`ky resolved a ${response.status}`);
      return response;
    };
    return clientOf(send, kyFailure);
  },
};

function clientOf(
  send: (url: string, init: RequestInit) => Promise<Response>,
  onError: (error: unknown, bodyStarted: boolean) => Outcome,
): Client {
  return {
    async call(url, init) {
      let response: Response | undefined;
      try {
        response = await send(url, initOf(init));
        const { status, headers } = response;
        return { end: status, headers, text: await response.text(), info: resilienceInfo(response), native: response };
      } catch (error) {
        return onError(error, response !== undefined);
      }
    },
    open: async (url, init) => openBody((await send(url, initOf(init))).body),
  };
}

function initOf({ body, redirects, ...init }: CallInit = {}): RequestInit {
  return {
    ...init,
    ...(typeof body === 'function' ? { body: webStream(body()), duplex: 'half' } : { body }),
    ...(redirects === false && { redirect: 'error', window: null }),
  };
}

function failed(error: unknown, end: End): Outcome {
  return { end, info: resilienceInfo(error), native: error };
}

function fetchEndOf(error: unknown): End {
  if (error instanceof DOMException && error.name === 'AbortError') return 'cancel';
  if (error instanceof DOMException && error.name === 'TimeoutError') return 'timeout';
  return error instanceof TypeError ? 'network' : `other: ${error}`;
}

function kyFailure(error: unknown, bodyStarted: boolean): Outcome {
  if (isHTTPError(error)) {
    const { data = '', response } = error;
    const text = typeof data === 'string' ? data : JSON.stringify(data);
    return { ...failed(error, response.status), text, headers: response.headers };
  }
  if (isTimeoutError(error)) return failed(error, 'timeout');
  if (isNetworkError(error)) return failed(error, 'network');
  // ky passes on a cancellation, and whatever the body of a Response throws, as fetch gives them.
  const end = fetchEndOf(error);
  return failed(error, bodyStarted || end === 'cancel' ? end : `other: ${error}`);
}

function through({ watch, inMemory }: Transport): typeof fetch {
  return async (input, init) => {
    if (inMemory) return new Response(null, { status: 204 });
    const settled = watch?.(init?.signal ?? (input instanceof Request ? input.signal : undefined));
    return fetch(input, init).finally(settled);
  };
}
