import type { ResilienceInfo } from '@keelson/core';
import {
  type Failure,
  type FailureKind,
  isAttemptSignal,
  kindOfBody,
  type Refused,
  type TimedOut,
} from '@keelson/core/adapter';
import { type Fetch, FetchTransport } from '@keelson/fetch';
// A namespace, so that ky 1, which has no NetworkError, still loads and gets its own message.
import * as ky from 'ky';
import { isFinalForKy } from './retries.ts';

/** Statuses that both ky and Keelson retry by default. If Keelson did not, its config says no, and the stricter holds. */
const TRANSIENT = [408, 429, 500, 502, 503, 504];

/** The latest request that a custom fetch got. Apart from the ky call, which would keep a dropped response alive. */
export interface Sent {
  request?: Request;
}

/** Keelson lets go of a request when its body ends. ky may abort it later. */
const withKysSignal = (request: Request, init: RequestInit | undefined): RequestInit => ({
  ...init,
  signal: init?.signal && (AbortSignal.any?.([init.signal, request.signal]) ?? init.signal),
});

/** Sends one request through a ky of its own, which applies the timeout and reports the upload. */
function throughKy(
  { fetch: send = globalThis.fetch, onUploadProgress }: ky.Options,
  own: Request,
  timeout?: number | false,
  sent: Sent = {},
): Fetch {
  // In the CommonJS build, the default export is the whole module.
  const bare = (ky.default as unknown as typeof ky).default ?? ky.default;
  return (request, init) =>
    bare(request, {
      ...withKysSignal(own, init),
      onUploadProgress,
      timeout,
      retry: 0,
      throwHttpErrors: false,
      fetch(input, rest) {
        sent.request = input as Request;
        // A protected fetch further down knows an attempt by its signal.
        return send(input, { ...rest, signal: init?.signal });
      },
    });
}

/** A custom fetch expects the whole attempt in its `Request`. A second ky would double the cost of a call, so few get one. */
export function customFetch(options: ky.Options, own: Request, sent: Sent): Fetch {
  const { fetch: send, onUploadProgress, timeout, totalTimeout, signal } = options;
  if (!send || onUploadProgress) return throughKy(options, own, false, sent);
  return async (input, given) => {
    const { body, headers, ...init } = given as RequestInit;
    // ky cancels an upload that the fetch leaves unread.
    if (kindOfBody(body) === 'stream') return throughKy(options, own, false, sent)(input, given);
    const request = new Request(input, timeout || totalTimeout || signal ? withKysSignal(own, given) : given);
    sent.request = request;
    const response = await send(request, init);
    // ky knows what else passes for a response, and has the words for what does not.
    return response instanceof Response
      ? response
      : throughKy({ fetch: async () => response }, own, false)(request.url);
  };
}

export class KyTransport extends FetchTransport {
  declare request: Request;
  readonly hasOwnRetries = true;
  kyOptions!: ky.Options;
  /** A header that Keelson added, for the requests that hooks build from scratch. */
  added: [name: string, value: string] | undefined;
  /** Whether ky may retry the answer by its own rules, as it does a 401 that its user listed. Unset after an error. */
  isLeftToKy: boolean | undefined;

  override bypass(): Promise<Response> {
    this.isLeftToKy = !isAttemptSignal(this.signal);
    return super.bypass(throughKy(this.kyOptions, this.request, this.kyOptions.timeout));
  }

  override setRequestHeader(name: string, value: string): void {
    this.request.headers.set(name, value);
    this.added = [name, value];
  }

  /** ky would wrap the error too, but only after a predicate or a handler has seen it. */
  protected override rethrow = (error: unknown): never => {
    const isRaw = !(error instanceof ky.NetworkError) && this.classify(error);
    throw isRaw ? new ky.NetworkError(this.request, { cause: error as Error }) : error;
  };

  override classify(error: unknown): FailureKind | undefined {
    return super.classify(error instanceof ky.NetworkError ? error.cause : error);
  }

  isFinal(failure: Failure): boolean {
    return isFinalForKy(this.kyOptions, failure);
  }

  override makeError(outcome: Refused | TimedOut): unknown {
    if (outcome.kind === 'timeout') return new ky.TimeoutError(this.request);
    return new ky.NetworkError(this.request, { cause: super.makeError(outcome) as Error });
  }

  copyError(error: unknown): unknown {
    return new ky.NetworkError(this.request, { cause: (error as Error).cause as Error });
  }

  override deliver(response: Response, info: ResilienceInfo, mayBeResubmitted: boolean): Response {
    this.isLeftToKy = mayBeResubmitted && !TRANSIENT.includes(response.status);
    return super.deliver(response, info, mayBeResubmitted);
  }
}
