import type { CallOverrides, ResilienceInfo } from '@keelson/core';
import {
  attachInfo,
  type BodyKind,
  type ClientTimeouts,
  type Connection,
  type FailureKind,
  type Flight,
  kindOfBody,
  type MadeResponse,
  type Refused,
  type TimedOut,
  type Transport,
} from '@keelson/core/adapter';
import axios, { type AxiosError, type AxiosHeaders, type AxiosResponse, type InternalAxiosRequestConfig } from 'axios';
import { type Adapter, adapterOf } from './adapter.ts';
import { type Answer, sendAttempt } from './attempt.ts';
import { bytesOf, dataOf } from './data.ts';
import { cancellationOf, classify, errorOf, isOwnTimeout, statusErrorOf } from './errors.ts';
import { checkHasUrl, fullUrlOf, headerText, signalOf, toHeaders, urlOf } from './request.ts';

type Config = InternalAxiosRequestConfig;

/** One axios call, between its request transforms and its response transforms. */
export class AxiosTransport implements Transport<Answer, AxiosResponse> {
  readonly method: string;
  readonly url: string;
  readonly signal: AbortSignal | undefined;
  readonly options: CallOverrides | false | undefined;
  readonly timeouts: ClientTimeouts | undefined;
  readonly body: BodyKind;
  readonly #config: Config;
  readonly #adapter: Adapter;
  #addedHeader: string | undefined;
  /** What the adapter's rejection of the latest attempt named as its `request`. */
  #request: unknown;
  /** Made in place of that rejection, which may still be on its way. */
  #madeError: AxiosError | undefined;

  constructor(config: Config, adapter: Config['adapter']) {
    const timeoutMs = config.timeout ? Number.parseInt(String(config.timeout), 10) : 0;
    checkHasUrl(config, adapter);
    this.#config = config;
    this.#adapter = adapterOf(adapter, config);
    this.method = (config.method ?? 'GET').toUpperCase();
    this.url = urlOf(config);
    this.signal = signalOf(config);
    this.options = config.resilience;
    this.timeouts = timeoutMs > 0 ? { total: timeoutMs } : undefined;
    const body = kindOfBody(config.data);
    // Under `maxRate`, a small upload can take as long as a large one.
    this.body = body === 'small' && config.data && config.maxRate ? 'large' : body;
  }

  bypass(): Promise<AxiosResponse> {
    return this.#adapter.send(this.#config);
  }

  send(flight: Flight): Promise<Answer> {
    this.#request = this.#madeError = undefined;
    return sendAttempt(this.#adapter, this.#config, this.body, flight, (error) => {
      this.#request = error?.request;
      if (this.#madeError) this.#withRequest(this.#madeError);
    });
  }

  classify(error: unknown): FailureKind | undefined {
    // Under a timeout that is no positive number, the error is the caller's fault.
    if (this.#adapter.name && isOwnTimeout(error, this.#config)) return this.timeouts && 'timeout';
    return classify(error, this.#config);
  }

  fullUrl(): string {
    return fullUrlOf(this.url, this.#config);
  }

  requestHeader(name: string): string | undefined {
    return headerText(this.#config.headers.get(name));
  }

  requestHeaders(): Headers {
    return toHeaders(this.#config.headers);
  }

  setRequestHeader(name: string, value: string): void {
    this.#config.headers.set(name, value, true);
    this.#addedHeader = name;
  }

  credentials(): string {
    const { auth, withCredentials, socketPath, proxy, maxRedirects } = this.#config;
    const { responseType, responseEncoding, decompress, maxContentLength } = this.#config;
    // A body that was read as text cannot stand in for bytes.
    const isText = !responseType || responseType === 'json' || responseType === 'text';
    const reading = [isText, responseEncoding, decompress, maxContentLength];
    return JSON.stringify([auth, withCredentials, socketPath, proxy, maxRedirects, reading]);
  }

  connection(): Connection {
    const { httpAgent, httpsAgent, jar, transport, fetchOptions } = this.#config as Config & { jar?: unknown };
    const { cache, dispatcher } = (fetchOptions ?? {}) as { cache?: string; dispatcher?: unknown };
    return { cache, agents: [httpAgent, httpsAgent, jar, transport, dispatcher] };
  }

  requestBody(): BodyInit | undefined {
    return this.#config.data ?? undefined;
  }

  status({ response }: Answer): number {
    return response.status;
  }

  header(answer: Answer, name: string): string | undefined {
    answer.headers ??= axios.AxiosHeaders.from(answer.response.headers as AxiosHeaders);
    return headerText(answer.headers.get(name));
  }

  headers({ response }: Answer): Headers {
    return toHeaders(response.headers);
  }

  async copyBody({ response }: Answer, maxBytes: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const { data } = response;
    const bytes = (data?.byteLength ?? data?.size ?? data?.length) > maxBytes ? undefined : await bytesOf(data);
    return bytes && bytes.length <= maxBytes ? bytes : undefined;
  }

  makeAnswer({ status, headers, body, original }: MadeResponse): Answer {
    const config = this.#config;
    const bytes = this.method === 'HEAD' ? new Uint8Array() : body;
    const data = dataOf(bytes, headers.get('content-type'), config.responseType, this.#adapter.name === 'http');
    const response = {
      status,
      statusText: (original as Answer | undefined)?.response.statusText ?? '',
      headers: new axios.AxiosHeaders(Object.fromEntries(headers)),
      data,
      config,
    };
    return { response, needsValidation: true };
  }

  makeError(outcome: Refused | TimedOut): unknown {
    const error = errorOf(outcome, this.#config, this.#adapter.name === 'fetch');
    return outcome.kind === 'timeout' ? this.#withRequest(error) : error;
  }

  copyError(error: unknown): unknown {
    const { message, code, request, cause } = error as AxiosError;
    const copy = new axios.AxiosError(message, code, this.#config, request);
    return Object.defineProperty(copy, 'cause', { value: cause, configurable: true, writable: true });
  }

  cancellation(): unknown {
    const error = cancellationOf(this.#config, this.#adapter.name === 'fetch');
    return this.#config.cancelToken?.reason ?? this.#withRequest(error);
  }

  deliver({ response, needsValidation, error }: Answer, info: ResilienceInfo): AxiosResponse {
    const { validateStatus } = this.#config;
    attachInfo(response, info);
    if (error) throw error;
    if (needsValidation && response.status && validateStatus && !validateStatus(response.status))
      throw statusErrorOf(response);
    // After a success the key is spent. A config that is reused for another write must not have it dropped as a repeat.
    if (this.#addedHeader && response.status < 300) this.#config.headers.delete(this.#addedHeader);
    return response;
  }

  /** By `request`, callers know that one was made. An adapter shows it only in its own error. */
  #withRequest(error: AxiosError): AxiosError {
    this.#madeError = error;
    if (this.#request) error.request ??= this.#request;
    return error;
  }
}
