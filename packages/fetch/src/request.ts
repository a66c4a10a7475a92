import type { CallOverrides } from '@keelson/core';
import { copyOfBytes, type Flight, isNodeStream, kindOfBody } from '@keelson/core/adapter';
import { canTellStreams, NO_STREAMS, peek } from './request-body.ts';

export type Fetch = (input: RequestInfo | URL, init?: RequestInit) => Promise<Response>;

export interface ResilientInit extends RequestInit {
  /** This call's own policy. `false` sends it as if Keelson were not there. */
  resilience?: CallOverrides | false;
  duplex?: 'half';
}

/** By shape, since a Request may come from another realm or another fetch. Some URL classes have `clone` too. */
export function isRequest(value: unknown): value is Request {
  const request = value as Request | undefined;
  return typeof request?.clone === 'function' && typeof request.url === 'string';
}

export function hasBody(request: Request): boolean {
  // Firefox has no `Request.body`.
  return request.body !== null && request.method !== 'GET' && request.method !== 'HEAD';
}

/** fetch also reads these from a prototype, where a spread does not look. */
const INIT_KEYS =
  'body cache credentials dispatcher duplex headers integrity keepalive method mode priority redirect referrer referrerPolicy resilience signal';

/** As `copyOfBytes`, for the global fetch. Node's copies bytes once more, but not a Blob, so large ones become that. */
export function copyForFetch(body: unknown): Uint8Array<ArrayBuffer> | Blob | undefined {
  const isLargeBytes = (ArrayBuffer.isView(body) || body instanceof ArrayBuffer) && kindOfBody(body) === 'large';
  return isLargeBytes && globalThis.process?.versions?.undici ? new Blob([body as BlobPart]) : copyOfBytes(body);
}

function copyOfBody(body: BodyInit, isCustomFetch: boolean): BodyInit {
  // A fetch of the user's own may sign or inspect the bytes.
  const bytes = isCustomFetch ? copyOfBytes(body) : copyForFetch(body);
  if (bytes) return bytes;
  if (body instanceof URLSearchParams) return new URLSearchParams(body);
  if (!(body instanceof FormData)) return body;
  const form = new FormData();
  for (const [name, value] of body) form.append(name, value);
  return form;
}

/** Not a spread: V8 is slow to add a key to the result of one. */
export const copyOfInit = (init: ResilientInit | undefined): ResilientInit => Object.assign({}, init);

/** fetch reads its arguments at once, so callers reuse them. A queued or retried call needs them as they were. */
export function snapshot(given: ResilientInit | undefined, isCustomFetch: boolean, request?: Request): ResilientInit {
  const init = copyOfInit(given);
  if (given && Object.getPrototypeOf(given) !== Object.prototype) {
    for (const key of INIT_KEYS.split(' ')) if (key in given) Reflect.set(init, key, Reflect.get(given, key));
  }
  const headers = init.headers ?? request?.headers;
  if (headers) init.headers = Symbol.iterator in headers ? new Headers(headers) : { ...headers };
  if (init.body && typeof init.body !== 'string') init.body = copyOfBody(init.body, isCustomFetch);
  return init;
}

/** Adds to `init` what the Request holds, so that it can go to another URL. Given a default, fetch would only parse it. */
export function spellOut(request: Request, init: ResilientInit, withBody: boolean): ResilientInit {
  const { method, headers, cache, credentials, integrity, keepalive, mode, redirect } = request;
  init.headers ??= headers;
  if (method !== 'GET') init.method ??= method;
  if (cache !== 'default') init.cache ??= cache;
  if (credentials !== 'same-origin') init.credentials ??= credentials;
  if (integrity) init.integrity ??= integrity;
  if (keepalive) init.keepalive ??= keepalive;
  if (mode !== 'cors') init.mode ??= mode;
  if (redirect !== 'follow') init.redirect ??= redirect;
  return withBody && request.body ? Object.assign(init, { body: request.body, duplex: 'half' }) : init;
}

/** Moves a Request's body into `init`, as bytes unless it is a stream, and then calls `proceed`. */
export function withReplayableBody(
  request: Request,
  init: ResilientInit,
  proceed: () => Promise<Response>,
): Promise<Response> {
  if (!hasBody(request) || init.body != null) return proceed();
  if (request.bodyUsed) throw new TypeError('The body of this Request has already been used');
  // Another fetch's Request cannot be asked what it holds. It keeps its body, and is sent once.
  if (!(request instanceof Request)) return proceed();
  if (request.body && !canTellStreams()) {
    return peek(request).then((body) => {
      if (body) init.body = body;
      return proceed();
    });
  }
  // A mode of `only-if-cached` needs the same origin. workerd refuses to be given the default.
  const cache = request.cache === 'only-if-cached' ? 'default' : undefined;
  let replayable: Request;
  try {
    replayable = new Request(request, { ...NO_STREAMS, cache });
  } catch {
    init.body = request.body;
    init.duplex = 'half';
    return proceed();
  }
  return replayable.blob().then((body) => {
    // The type is in the headers already, and a Blob's own is lower-cased, boundary and all.
    init.body = body.slice();
    return proceed();
  });
}

/** Tells the flight whenever the client takes a chunk. */
export function watchUpload(body: BodyInit, flight: Flight): BodyInit {
  if (body instanceof ReadableStream) {
    flight.uploading();
    const transform: TransformerTransformCallback<unknown, unknown> = (chunk, controller) => {
      flight.uploading();
      controller.enqueue(chunk);
    };
    return body.pipeThrough(new TransformStream({ transform }));
  }
  if (isNodeStream(body)) {
    // Paused first, or listening would start the flow before the client reads.
    body.pause();
    body.on('data', () => flight.uploading());
  }
  return body;
}
