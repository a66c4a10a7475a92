import type { BodyWatch } from './body/watch.ts';
import type { ResilienceInfo } from './info.ts';
import type { Answered, Failed, Refused, TimedOut } from './outcome.ts';
import type { CallOptions, TimeoutPolicy } from './settings.ts';

/** The `resilience` option of one call. */
export type CallOverrides = CallOptions & {
  /** Ends the call by this time on the clock of `performance.now()`. It can only shorten `timeout.total`. */
  deadline?: number;
  /** Told how the call ended, for code that sees only a parsed body. */
  onSettled?: (info: ResilienceInfo) => unknown;
};

/** A missing body is `small`. A `stream` can be read only once. */
export type BodyKind = 'small' | 'large' | 'stream';

export interface ClientTimeouts {
  readonly attempt?: number;
  readonly total?: number;
}

/** The outcome of an attempt that might be retried. */
export type Failure = Answered | Failed | TimedOut;

/**
 * `unsent` and `untrusted` prove that the request never left; the second is a bad certificate, which no retry mends.
 * `timeout` is the client's own, which stands for `timeouts.total`.
 */
export type FailureKind = 'network' | 'unsent' | 'untrusted' | 'timeout';

/** A retry that Keelson has decided on. */
export interface RetryOffer {
  readonly attempts: number;
  /** The client chooses the wait, and reads Retry-After. Otherwise Keelson waits before it calls `proceed`. */
  readonly isTimedByClient: boolean;
  /** The longest that the client may wait. */
  readonly leftMs: number;
  /** Returns or throws the failure, as `deliver` would. */
  fail(): unknown;
}

/**
 * The client agrees to a retry, has the next request ready, or wants no retry.
 * Or it has ended the call by itself, so that no fallback applies.
 */
export type RetryVerdict = 'agree' | 'retry' | 'give-up' | 'ended';

/** What the user set on a client that has retries of its own. */
export interface ClientRetry {
  /** Replaces the built-in number. Where the config has one too, the smaller holds. */
  readonly attempts?: number;
  /** The attempts that the bare client would make, if its user has set any retry option. */
  readonly askedFor?: number;
  /** The user's option that forbids any second request, for an error to name. */
  readonly turnedOffBy?: string;
  /** The user has said how long to wait. */
  readonly timesItself?: boolean;
  /** `false` if the user excluded this retry, and `true` if the user listed the request's method. */
  allows?(failure: Failure, attempts: number): boolean | undefined;
  /** Lets the client run its hooks and make the next request, even from a stream. `undefined` if it has no part in this retry. */
  handOver?(failure: Failure, offer: RetryOffer): Promise<RetryVerdict> | undefined;
  /** Follows `agree`. */
  proceed?(): Promise<RetryVerdict>;
}

export interface Connection {
  /** The cache mode of fetch. */
  readonly cache?: string;
  /** Objects that may hold cookies or a client certificate. */
  readonly agents: readonly unknown[];
}

/** Lower-case names; `null` removes a header. */
export type HeaderChanges = Map<string, string | null>;

export interface MadeResponse {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Uint8Array<ArrayBuffer>;
  /** The answer that this is a copy of, for its status text and the like. */
  readonly original?: unknown;
}

/** One request, as the adapter that sends it sees it. */
export interface Flight {
  /** Made when it is first read, which has to be before `send` returns. */
  readonly signal: AbortSignal;
  /** For a client that needs no real signal, which is dear to make. */
  onAbort: (() => void) | undefined;
  /** A full URL that replaces the call's own. */
  readonly url: string | undefined;
  /** `url` is only the transport's own on another host, so any query that is missing there is still to be added. */
  readonly keepsQuery: boolean;
  readonly headers: HeaderChanges | undefined;
  /** As the config has them, for a client with limits of its own. */
  readonly timeout: TimeoutPolicy;
  /** Part of a large request body went out. Reports may be up to `lagMs` apart while bytes flow. */
  uploading(lagMs?: number): void;
  /** The response has started, or more of it came, while the client gathers its body. */
  receiving(lagMs: number, status: number | undefined): void;
  /** The response is about to be handed over with its body still to come. */
  stream(): BodyWatch;
}

/** One call in its client's own terms. It translates, and decides nothing. */
export interface Transport<Answer = unknown, Result = unknown> {
  /** Upper case. */
  readonly method: string;
  /** Absolute, or relative to the page. Its query may be missing. */
  readonly url: string;
  readonly signal: AbortSignal | undefined;
  readonly options: CallOverrides | false | undefined;
  /** Set if the user gave the client any timeout. */
  readonly timeouts: ClientTimeouts | undefined;
  readonly retry?: ClientRetry | undefined;
  /** The bare client retries, and waits out a Retry-After. */
  readonly hasOwnRetries?: boolean;
  readonly body: BodyKind;

  /** Sends the call as if Keelson were not there. */
  bypass(): Promise<Result>;
  /** Resolves for every status. */
  send(flight: Flight): Promise<Answer>;
  /** `undefined` is a bug of the caller. */
  classify(error: unknown): FailureKind | undefined;
  /** The bare client would retry, but for an option that its user has set. */
  isFinal?(failure: Failure): boolean;

  fullUrl(): string;
  requestHeader(name: string): string | undefined;
  /** A copy. */
  requestHeaders(): Headers;
  /** For every attempt, and for a resubmission of the call by the client's own means. */
  setRequestHeader(name: string, value: string): void;
  /** Credentials that the client holds outside the headers and the URL. */
  credentials(): string;
  /** What shapes the request without being part of it. */
  connection?(): Connection;
  requestBody(): BodyInit | undefined;

  status(answer: Answer): number;
  header(answer: Answer, name: string): string | undefined;
  headers(answer: Answer): Headers;
  /** Leaves the caller's body whole. `undefined` if it is larger than `maxBytes`, or cannot be copied. */
  copyBody(answer: Answer, maxBytes: number): Promise<Uint8Array<ArrayBuffer> | undefined>;

  makeAnswer(response: MadeResponse): Answer;
  /** The client's own kind of error. */
  makeError(outcome: Refused | TimedOut): unknown;
  /** Another call's network error as this call's own, for a client whose errors name their request. */
  copyError?(error: unknown): unknown;
  cancellation(): unknown;
  /** Sees the error with which the call is about to reject. A stack that is captured here leads to the caller. */
  beforeThrow?(error: unknown): void;
  /**
   * Marks the answer with `info`, and returns or throws it as the client would.
   * Unless `mayBeResubmitted`, a retry by the client would multiply attempts or repeat a write.
   */
  deliver(answer: Answer, info: ResilienceInfo, mayBeResubmitted: boolean): Result;
}
