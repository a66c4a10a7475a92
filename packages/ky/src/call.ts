import { resilienceInfo } from '@keelson/core';
import {
  attachInfo,
  type ClientTimeouts,
  isAttemptSignal,
  kindOfBody,
  type Runner,
  showNativeBody,
} from '@keelson/core/adapter';
import { type Fetch, hasBody, type ResilientInit, withReplayableBody } from '@keelson/fetch';
import type { NormalizedOptions, Options, RetryOptions } from 'ky';
import { endOf, type LiveOptions, Relay } from './relay.ts';
import { clientRetry } from './retries.ts';
import { customFetch, KyTransport, type Sent } from './transport.ts';

/** What a hook finds in its options and ky does not pass to fetch: ky's own, and those that the Request holds. */
const NOT_FOR_FETCH = new Set(
  'baseUrl prefix retry context onDownloadProgress onUploadProgress body cache credentials duplex headers integrity keepalive method mode redirect referrer referrerPolicy signal window'.split(
    ' ',
  ),
);

/** Keelson's deadline comes just before ky's, which would reach it as a cancellation. */
const DEADLINE_LEAD_MS = 2;

const methodAndOrigin = ({ method, url }: Request): string => method + url.split('/', 3);

/**
 * One ky call. Its requests are sent from the last hook before ky's fetch, which then only collects the result.
 * So ky's `timeout` does not span Keelson's queue and retries, and still bounds the reading of a body.
 */
export class KyCall {
  /** As the user set them. */
  readonly options: Options;
  readonly relay: Relay = new Relay();
  /** The request that ky built, and its body. Reading that back out of the request is slow. */
  built: { request: Request; body: unknown } | undefined;
  /** What ky's fetch gets. */
  next: Promise<Response> | undefined;
  readonly sent: Sent = {};
  readonly #runner: Runner;
  /** The user's retry options. Set whenever ky's loop carries out the retries. */
  readonly #retry: RetryOptions | undefined;
  readonly #deadline: number | undefined;
  #transport: KyTransport | undefined;

  constructor(runner: Runner, options: Options) {
    const { retry, totalTimeout, hooks, resilience } = options;
    this.options = options;
    this.#runner = runner;
    if (typeof retry === 'number') this.#retry = { limit: retry };
    else if (retry || hooks?.beforeRetry?.length || resilience === false) this.#retry = retry ?? {};
    if (typeof totalTimeout === 'number') this.#deadline = performance.now() + (totalTimeout || 0) - DEADLINE_LEAD_MS;
  }

  /** Resolves once `next` has settled, and never rejects. Returns a success that ky has no more to do with. */
  send(request: Request, options: NormalizedOptions, retryCount: number): Promise<Response | undefined> {
    const { relay } = this;
    relay.live = options.retry as LiveOptions;
    relay.retryCount = retryCount;
    const mayRetry = !!(this.#retry || this.options.hooks?.afterResponse?.length);
    try {
      this.next = this.#start(request, options, mayRetry);
    } catch (error) {
      this.next = Promise.reject(error);
    }
    const prepareKy = (end: Response | undefined) => this.#prepareKy(end, request, options, mayRetry);
    return this.next.then(prepareKy, prepareKy);
  }

  /** Sets how ky is to treat `end`, which is a response or an error. */
  #prepareKy(
    end: Response | undefined,
    request: Request,
    options: NormalizedOptions,
    mayRetry: boolean,
  ): Response | undefined {
    const { relay } = this;
    const info = resilienceInfo(end);
    // ky wraps the response for these two options, and keeps only its headers.
    if (info && (options.onDownloadProgress || this.options.maxResponseSize)) attachInfo(end?.headers, info);
    if (relay.resume) {
      // The key is what made this retry safe, so no hook may lose it.
      (this.#transport as KyTransport).added = [...request.headers].find(([, value]) => value === info?.idempotencyKey);
      return undefined;
    }
    const { hooks, maxResponseSize } = this.options;
    const isLeftAlone = !hooks?.afterResponse?.length && maxResponseSize === undefined;
    if (isLeftAlone && !relay.retryCount && end instanceof Response && end.ok) return showNativeBody(end);

    // The user's options may retry an error that Keelson does not know, unless that would repeat a write.
    const isLeftToKy =
      this.#transport?.isLeftToKy ?? (this.#retry && !info?.reason && !/^P(OST|ATCH)$/i.test(request.method));
    // With no limit, ky copies no request. Without methods, it makes only the retries that `ky.retry()` forces.
    if (request.bodyUsed || !(mayRetry || (isLeftToKy && !end?.ok))) relay.steer({ limit: 0 });
    else if (!isLeftToKy) relay.steer({ methods: [] });
    return undefined;
  }

  #start(request: Request, options: NormalizedOptions, mayRetry: boolean): Promise<Response> {
    const init: ResilientInit = {};
    for (const key in options) if (!NOT_FOR_FETCH.has(key)) Reflect.set(init, key, Reflect.get(options, key));
    const body = this.built?.request === request ? this.built.body : undefined;
    if (body instanceof Uint8Array) init.body = body as Uint8Array<ArrayBuffer>;
    else if (typeof body === 'string' || body instanceof Blob) {
      // fetch would give back a type that a hook has removed.
      init.body = request.headers.has('content-type') ? body : new Blob([body]);
    }
    // ky makes a retry from its own request, which then has to stay unread. A stream is kept only if its user asked.
    const keepsBody = this.#retry || (kindOfBody(options.body) !== 'stream' && (mayRetry || options.body));
    const needsCopy = keepsBody && this.relay.live.limit > 0 && init.body === undefined && hasBody(request);
    return withReplayableBody(needsCopy ? request.clone() : request, init, () => this.#run(request, init, options));
  }

  /** Goes on with the Keelson call that waits for this retry, or starts one. */
  #run(request: Request, init: ResilientInit, { signal }: NormalizedOptions): Promise<Response> {
    const { options, relay } = this;
    const isCustom = (options.fetch || options.onUploadProgress) && request instanceof Request;
    const send = isCustom ? customFetch(options, request, this.sent) : ((options.fetch ?? globalThis.fetch) as Fetch);
    const earlier = this.#transport;
    const goesOn = relay.resume && earlier && methodAndOrigin(earlier.request) === methodAndOrigin(request);
    const added = goesOn || earlier?.url === request.url ? earlier.added : undefined;
    if (added && !request.headers.has(added[0])) request.headers.set(...added);
    relay.tell(goesOn ? 'retry' : 'ended');

    if (goesOn) {
      earlier.use(send, request, init);
      earlier.timeouts = this.#timeouts();
    } else {
      const transport = new KyTransport(send, request, init);
      this.#transport = transport;
      transport.kyOptions = options;
      transport.added = added;
      transport.timeouts = this.#timeouts();
      // ky's own signal follows the user's, but does not show that the call is protected further up.
      transport.signal = (isAttemptSignal(options.signal) ? options.signal : signal) ?? transport.signal;
      transport.retry = this.#retry && clientRetry(relay, this.#retry, options, request.method);
      relay.result = this.#runner.run(transport);
      // An open body keeps its transport, which through the relay would keep a response that the caller has dropped.
      if (transport.retry) void endOf(relay.result).then(() => Object.assign(transport, { retry: undefined }));
    }
    return this.#retry ? relay.waitForKeelson() : relay.result;
  }

  #timeouts(): ClientTimeouts | undefined {
    const { timeout } = this.options;
    const total = this.#deadline === undefined ? undefined : Math.max(0, this.#deadline - performance.now());
    return (timeout ?? total) === undefined ? undefined : { attempt: timeout === false ? undefined : timeout, total };
  }
}
