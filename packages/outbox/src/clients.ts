// How a stored write goes through the user's own client. The clients are typed by shape, so that none is a dependency.
import type { CallOverrides } from '@keelson/core';
import type { Bytes } from './stores/store.ts';

/** A stored write, with its key among its headers. It holds no credential: the client adds those. */
export interface StoredRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Bytes | undefined;
}

/** To be passed on as options of the call. */
export interface DeliveryOptions {
  readonly signal: AbortSignal;
  readonly resilience: CallOverrides;
}

/** Sends a write through a protected client. It may resolve or reject with anything, since Keelson saw the answer. */
export type Sender = (request: StoredRequest, options: DeliveryOptions) => Promise<unknown>;

type Params = Record<string, unknown>;

/** A client adds its default parameters to each URL. The stored URL has them already, but for those that were dropped. */
function paramsMissingFrom(url: string, params: Iterable<[string, unknown]>): URLSearchParams {
  const stored = [...new URLSearchParams(url.split('?').slice(1).join('?')).keys()];
  const isStored = (name: string): boolean => stored.some((other) => other === name || other.startsWith(`${name}[`));
  const missing = [...params].filter(([name, value]) => value != null && !isStored(name));
  return new URLSearchParams(missing.map(([name, value]) => [name, String(value)]));
}

function pairsOf(params: unknown): Iterable<[string, unknown]> {
  if (typeof params === 'string') return new URLSearchParams(params);
  return Symbol.iterator in Object(params) ? (params as Iterable<[string, unknown]>) : Object.entries(params ?? {});
}

interface AnyResponse {
  readonly url?: string;
  readonly headers?: { get?(name: string): unknown };
  /** axios has the final URL on its xhr, or on Node's response. */
  readonly request?: { readonly responseURL?: string; readonly res?: { readonly responseUrl?: string } };
}

/** Whether a request for `url` may have been redirected to a web page, such as a sign-in form or a captive portal. */
export function endedOnPage(response: unknown, url: string): boolean {
  const {
    headers,
    request,
    url: finalUrl = request?.responseURL ?? request?.res?.responseUrl,
  } = response as AnyResponse;
  // axios's fetch adapter hides the final URL, so there any page may be another's.
  const isElsewhere = !finalUrl || finalUrl.split('?')[0] !== url.split('?')[0];
  return isElsewhere && String(headers?.get?.('content-type')).includes('text/html');
}

/** Delivers through `createFetch()`, or through your own wrapper around it. */
export function viaFetch(fetch: (url: string, init: RequestInit) => Promise<unknown>): Sender {
  return ({ url, ...request }, options) => fetch(url, { ...request, ...options });
}

interface KyOptions extends Omit<RequestInit, 'headers'> {
  readonly headers: Record<string, string>;
  readonly hooks: { init: ((options: { searchParams?: unknown }) => void)[] };
}

/** Delivers through a ky instance that has `resilienceHooks`. */
export function viaKy(ky: (url: URL, options: KyOptions) => Promise<unknown>): Sender {
  return ({ url, ...request }, options) => {
    const avoidRepeats = (merged: { searchParams?: unknown }): void => {
      merged.searchParams = paramsMissingFrom(url, pairsOf(merged.searchParams));
    };
    // ky would put its `prefix` before a URL that is given as text.
    return ky(new URL(url), { ...request, ...options, hooks: { init: [avoidRepeats] } });
  };
}

interface AxiosConfig {
  readonly method: string;
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly data: unknown;
  readonly allowAbsoluteUrls: boolean;
  readonly transformRequest: (() => unknown)[];
  readonly paramsSerializer: { serialize(params: Params): string };
}

/** Delivers through an axios instance that `protect` was given. */
export function viaAxios(axios: { request(config: AxiosConfig): Promise<unknown> }): Sender {
  return ({ body, ...request }, options) => {
    const data = body?.slice().buffer;
    return axios.request({
      ...request,
      ...options,
      data,
      allowAbsoluteUrls: true,
      // The stored bytes have been through the interceptors and transforms once already.
      transformRequest: [() => data],
      paramsSerializer: { serialize: (params) => String(paramsMissingFrom(request.url, pairsOf(params))) },
    });
  };
}
