import { type CallOverrides, type ResilienceInfo, resilienceInfo } from '@keelson/core';
import {
  absoluteUrl,
  type BodyKind,
  type ClientRetry,
  type ClientTimeouts,
  type Connection,
  classifyFailure,
  copyResponseBody,
  type FailureKind,
  type Flight,
  failedOnFirstHop,
  guardResponse,
  handOverIfGuarded,
  isNodeStream,
  kindOfBody,
  type MadeResponse,
  PROTECTED_ABOVE,
  type Refused,
  type TimedOut,
  type Transport,
  watchHops,
  watchStream,
} from '@keelson/core/adapter';
import isNetworkError from 'is-network-error';
import { liftNodeLimits } from './node-limits.ts';
import { copyOfInit, type Fetch, hasBody, type ResilientInit, spellOut, watchUpload } from './request.ts';
import { makeResponse, mark } from './response.ts';

/** One call of `fetch`. For adapters of clients that are built on it. It owns `init`, which holds any body. */
export class FetchTransport implements Transport<Response, Response> {
  readonly method: string;
  url!: string;
  signal: AbortSignal | undefined;
  readonly options: CallOverrides | false | undefined;
  timeouts: ClientTimeouts | undefined;
  retry: ClientRetry | undefined;
  body!: BodyKind;
  request: Request | undefined;
  /** A caller's Request can hold a dispatcher that cannot be read, and that one in `init` would replace. */
  protected mayHideDispatcher = false;
  /** For a client that has its own kind of error for what fetch rejects with. */
  protected rethrow: ((error: unknown) => never) | undefined;
  #fetch!: Fetch;
  #init!: ResilientInit;
  /** The URL of the latest attempt. */
  #sentTo: string | undefined;

  constructor(send: Fetch, input: string | Request, init: ResilientInit) {
    this.options = init.resilience;
    this.use(send, input, init);
    this.method = (init.method ?? this.request?.method)?.toUpperCase() ?? 'GET';
    this.signal = (init.signal === undefined ? this.request?.signal : init.signal) ?? undefined;
  }

  /** Sets what the next attempts send. */
  use(send: Fetch, input: string | Request, init: ResilientInit): void {
    const request = typeof input === 'string' ? undefined : input;
    this.#fetch = send;
    this.request = request;
    this.#init = init;
    this.url = request ? request.url : (input as string);
    this.body = request && init.body == null && hasBody(request) ? 'stream' : kindOfBody(init.body);
    if (init.resilience) delete init.resilience;
    if (!request) return;
    // Any `init` resets these two. Given their defaults, fetch would only parse them.
    if (request.referrer !== 'about:client') init.referrer ??= request.referrer;
    if (request.referrerPolicy) init.referrerPolicy ??= request.referrerPolicy;
  }

  bypass(send: Fetch = this.#fetch): Promise<Response> {
    return send(this.request ?? this.url, { ...this.#init, [PROTECTED_ABOVE]: true } as RequestInit);
  }

  send(flight: Flight): Promise<Response> {
    const send = this.#fetch;
    const init = copyOfInit(this.#init);
    // Next.js shares one request among the identical GETs of a render, unless they have a signal. A retry must not share.
    const isShared = '__nextPatched' in send && this.method === 'GET' && !init.signal && !this.#sentTo;
    this.#sentTo = flight.url ?? this.url;
    watchHops();
    if (isShared) Reflect.set(init, PROTECTED_ABOVE, true);
    else init.signal = flight.signal;
    if (flight.headers) {
      const headers = this.requestHeaders();
      for (const [name, value] of flight.headers) value === null ? headers.delete(name) : headers.set(name, value);
      init.headers = headers;
    }
    if (!this.mayHideDispatcher) liftNodeLimits(init, flight);
    if (this.body === 'stream' && init.body) init.body = watchUpload(init.body, flight);
    const input = this.request && flight.url ? this.move(this.request, flight.url, init) : (flight.url ?? this.request);
    const sent = Promise.resolve(send(input ?? this.url, init));
    return sent.then((answer) => this.guard(answer, flight), this.rethrow);
  }

  /** Gives what fetch gets, beside `init`, in place of a Request that goes to another URL. */
  protected move(request: Request, url: string, init: ResilientInit): Request | string {
    spellOut(request, init, this.body === 'stream' && init.body == null);
    return url;
  }

  protected guard(response: Response, flight: Flight): Response {
    return guardResponse(response, flight, response.ok);
  }

  classify(error: unknown): FailureKind | undefined {
    const redirect = this.#init.redirect ?? this.request?.redirect ?? 'follow';
    const isFirstHop =
      redirect !== 'follow' || failedOnFirstHop((error as Error)?.cause, this.method, this.#sentTo as string);
    return classifyFailure(error, isNetworkError(error), !isFirstHop);
  }

  fullUrl(): string {
    return absoluteUrl(this.url);
  }

  requestHeader(name: string): string | undefined {
    const given = this.#init.headers ?? this.request?.headers;
    if (!given || given instanceof Headers) return given?.get(name) ?? undefined;
    const wanted = name.toLowerCase();
    const found = Object.keys(given).find((key) => key.toLowerCase() === wanted);
    return found && String((given as Record<string, string>)[found]);
  }

  requestHeaders(): Headers {
    return new Headers(this.#init.headers ?? this.request?.headers);
  }

  setRequestHeader(name: string, value: string): void {
    const headers = this.requestHeaders();
    headers.set(name, value);
    this.#init.headers = headers;
  }

  credentials(): string {
    const option = (name: 'credentials' | 'redirect' | 'integrity') => this.#init[name] ?? this.request?.[name];
    return [option('credentials') ?? 'same-origin', option('redirect') ?? 'follow', option('integrity')].join();
  }

  connection(): Connection {
    const { cache = this.request?.cache, dispatcher, agent } = this.#init as RequestInit & Record<string, unknown>;
    return { cache, agents: [dispatcher, agent] };
  }

  requestBody(): BodyInit | undefined {
    return this.#init.body ?? undefined;
  }

  status(response: Response): number {
    return response.status;
  }

  header(response: Response, name: string): string | undefined {
    // The stand-ins that users' tests return often have no headers.
    return response.headers?.get(name) ?? undefined;
  }

  headers(response: Response): Headers {
    return new Headers(response.headers);
  }

  copyBody(response: Response, maxBytes: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return copyResponseBody(response, maxBytes);
  }

  makeAnswer(made: MadeResponse): Response {
    return makeResponse(made, this.method, this.fullUrl());
  }

  makeError(outcome: Refused | TimedOut): unknown {
    if (outcome.kind === 'refused') return new TypeError(outcome.message);
    return new DOMException(`The ${outcome.phase} timeout of ${outcome.afterMs}ms passed`, 'TimeoutError');
  }

  cancellation(): unknown {
    return this.signal?.reason ?? new DOMException('This operation was aborted', 'AbortError');
  }

  deliver(response: Response, info: ResilienceInfo, _mayBeResubmitted: boolean): Response {
    return handOverIfGuarded(response, info) ? response : mark(response, info);
  }
}

/** Also takes node-fetch, whose bodies are Node streams. Apart, so that ky's bundle is spared the code. */
export class AnyFetchTransport extends FetchTransport {
  protected override mayHideDispatcher: boolean = !!this.request;

  /** An attempt's error cannot name the caller, as Node's own does. Safari's is known by having no stack. */
  beforeThrow(error: unknown): void {
    if (resilienceInfo(error)?.reason === 'network' && (error as Error).stack)
      Error.captureStackTrace?.(error as Error);
  }

  /** The caller's own fetch may look at nothing but its Request, and takes only its own kind. */
  protected override move(request: Request, url: string, init: ResilientInit): Request {
    const Kind = request instanceof Request ? Request : ((request as object).constructor as typeof Request);
    return new Kind(url, spellOut(request, {}, init.body == null));
  }

  protected override guard(response: Response, flight: Flight): Response {
    const { body } = response;
    if (body?.getReader || !isNodeStream(body)) return super.guard(response, flight);
    watchStream(body, flight.stream());
    return response;
  }
}
