import {
  type BodyKind,
  type Flight,
  guardResponse,
  isNodeStream,
  PROTECTED_ABOVE,
  watchHops,
  watchStream,
} from '@keelson/core/adapter';
import axios, {
  type AxiosError,
  type AxiosHeaders,
  type AxiosProgressEvent,
  type AxiosResponse,
  type GenericAbortSignal,
  type InternalAxiosRequestConfig,
} from 'axios';
import type { Adapter } from './adapter.ts';
import { gatherBody } from './node-body.ts';

/** axios reports progress three times a second. */
const PROGRESS_LAG_MS = 334;

/** Before 1.16, the fetch adapter fails on a response with no body, such as a 204, if anyone listens for progress. */
const FETCH_CAN_REPORT = !/^1\.(\d|1[0-5])\./.test(axios.VERSION);

export interface Answer {
  readonly response: AxiosResponse;
  /** `validateStatus` has yet to be asked. */
  readonly needsValidation: boolean;
  /** The adapter rejected the response by itself. */
  readonly error?: unknown;
  /** The response's, parsed on first use. */
  headers?: AxiosHeaders;
}

const acceptAny = (): boolean => true;

type ProgressListener = (progress: AxiosProgressEvent) => void;

function alsoTell(listener: ProgressListener | undefined, report: ProgressListener): ProgressListener {
  return (progress) => {
    report(progress);
    listener?.(progress);
  };
}

/** All that the http adapter asks of a signal. It adds its one listener at once. */
class LightSignal implements GenericAbortSignal {
  aborted = false;
  readonly #flight: Flight;

  constructor(flight: Flight) {
    this.#flight = flight;
  }

  addEventListener(_type: string, listener: () => void): void {
    const onAbort = (): void => {
      this.aborted = true;
      listener();
    };
    this.#flight.onAbort = onAbort;
  }

  removeEventListener(): void {
    this.#flight.onAbort = undefined;
  }
}

/** Like axios's own config, an attempt's has this one method, and inherits nothing that could be polluted. */
const CONFIG_PROTOTYPE = { __proto__: null, hasOwnProperty: Object.prototype.hasOwnProperty };

/** Adapters change their config and its headers, so each attempt has its own. */
function attemptConfig(
  config: InternalAxiosRequestConfig,
  flight: Flight,
  isHttp: boolean,
): InternalAxiosRequestConfig {
  const headers = Object.assign(new axios.AxiosHeaders(), config.headers);
  if (flight.headers) {
    for (const [name, value] of flight.headers) value === null ? headers.delete(name) : headers.set(name, value, true);
  }
  // axios keeps a config as a dictionary, which a spread copies five times slower.
  const own = Object.create(CONFIG_PROTOTYPE);
  for (const key of Object.keys(config)) own[key] = config[key as keyof typeof config];
  for (const key of Object.getOwnPropertySymbols(config)) own[key] = Reflect.get(config, key);
  own.headers = headers;
  own.signal = isHttp ? new LightSignal(flight) : flight.signal;
  if (config.cancelToken) own.cancelToken = undefined;
  if (!flight.url) return own;
  own.url = flight.url;
  if (config.baseURL) own.baseURL = undefined;
  if (!flight.keepsQuery) own.params = undefined;
  return own;
}

function watchBody(response: AxiosResponse, flight: Flight): void {
  const { data } = response;
  if (data?.getReader) response.data = guardResponse(new Response(data), flight).body;
  else if (isNodeStream(data)) watchStream(data, flight.stream());
}

/** Sends one request. Whatever comes back carries the caller's own config. */
export async function sendAttempt(
  { send, name }: Adapter,
  config: InternalAxiosRequestConfig,
  body: BodyKind,
  flight: Flight,
  onRejection: (error: Partial<AxiosError> | undefined) => void,
): Promise<Answer> {
  const isHttp = name === 'http';
  const own = attemptConfig(config, flight, isHttp);
  const isStreamed = config.responseType === 'stream';
  const gathers = isHttp && !isStreamed && !((config.maxContentLength ?? -1) > -1);
  // A custom adapter has to see rejections as it always did: one that caches would keep a 404 as a success.
  if (name) own.validateStatus = acceptAny;
  if (gathers) own.responseType = 'stream';
  else if (!isStreamed && (FETCH_CAN_REPORT || name !== 'fetch'))
    own.onDownloadProgress = alsoTell(config.onDownloadProgress, ({ event }) =>
      flight.receiving(PROGRESS_LAG_MS, event?.target?.status),
    );
  // With redirects on, Node buffers an upload and its progress means nothing. In a page, listening causes a preflight.
  if (body !== 'small' && (isHttp ? config.maxRedirects === 0 : config.onUploadProgress)) {
    own.onUploadProgress = alsoTell(config.onUploadProgress, () => flight.uploading(PROGRESS_LAG_MS));
  }
  // The fetch adapter makes a signal of its own, by which a protected fetch could not know this attempt.
  if (!isHttp) {
    own.fetchOptions = { ...config.fetchOptions, [PROTECTED_ABOVE]: true };
    watchHops();
  }

  try {
    const response = await send(own);
    response.config = config;
    if (gathers) await gatherBody(response, flight);
    else if (isStreamed) watchBody(response, flight);
    return { response, needsValidation: !!name };
  } catch (error) {
    const failure = error as Partial<AxiosError> | undefined;
    onRejection(failure);
    if (failure?.config) failure.config = config;
    const response = failure?.response;
    if (!response) throw error;
    response.config = config;
    // Unless its status explains the error, the body was cut short.
    if (name || (response.status < 300 && (config.validateStatus ?? acceptAny)(response.status))) throw error;
    if (isStreamed) watchBody(response, flight);
    return { response, needsValidation: false, error };
  }
}
