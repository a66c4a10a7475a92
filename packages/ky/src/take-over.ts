import type { Runner } from '@keelson/core/adapter';
import { type Fetch, type ResilientInit, withReplayableBody } from '@keelson/fetch';
import type { BeforeRequestHook, Options, RetryOptions } from 'ky';
import { type KyCall, KyTransport } from './transport.ts';

const CALL = Symbol.for('keelson.ky');

type Marked = Options & { [CALL]?: { runner: Runner } };

/** ky 2 never runs it, since `takeOver` removes it. ky 1 would ignore `init` without a word. */
export const refuseKy1: BeforeRequestHook = () => {
  throw new TypeError(
    'resilienceHooks needs ky 2. With ky 1, pass { fetch: createFetch(resilience), retry: 0, timeout: false }',
  );
};

/** Leaves ky the retries that Keelson does not make: `ky.retry()`, and statuses that its user asked for. */
function leftToKy(options: Options, retry: RetryOptions, call: KyCall): RetryOptions {
  const isWanted = retry.statusCodes || retry.shouldRetry || options.hooks?.afterResponse?.length;
  // With a limit above 0, ky keeps a copy of every body.
  if (!isWanted || options.body instanceof ReadableStream || Symbol.asyncIterator in Object(options.body)) {
    return { limit: 0 };
  }
  return {
    ...retry,
    statusCodes: retry.statusCodes ?? [],
    shouldRetry: (state) => call.mayBeResubmitted && retry.shouldRetry?.(state),
  };
}

/** Puts Keelson between one ky call and its fetch, and takes over the call's retries and timeouts. */
export function takeOver(options: Marked, runner: Runner): void {
  const beforeRequest = options.hooks?.beforeRequest?.filter((hook) => hook !== refuseKy1) ?? [];
  options.hooks = { ...options.hooks, beforeRequest };
  if (options[CALL]) {
    options[CALL].runner = runner;
    return;
  }
  const owner = { runner };
  options[CALL] = owner;

  const { timeout, totalTimeout, signal } = options;
  const call: KyCall = { timeout, deadline: totalTimeout ? performance.now() + totalTimeout : undefined };
  const retry = typeof options.retry === 'number' ? { limit: options.retry } : (options.retry ?? {});
  let { resilience } = options;
  if (resilience !== false) {
    if (retry.limit === 0) resilience = { retry: false, hedge: false, ...resilience };
    options.retry = leftToKy(options, retry, call);
    // ky's timeouts would reach Keelson as a cancellation.
    options.timeout = options.totalTimeout = false;
  }

  // Reading a body back out of its Request is slow, and is needed only if a hook has replaced that Request.
  let built: { request: Request; body: unknown } | undefined;
  if (options.json !== undefined || options.body) {
    beforeRequest.unshift(({ request, options: { body } }) => {
      built = { request, body };
    });
  }

  const send: Fetch = (options.fetch as Fetch | undefined) ?? globalThis.fetch;
  options.fetch = async (input, given) => {
    const request = input as Request;
    const init: ResilientInit = { ...given };
    if (resilience !== undefined) init.resilience = resilience;
    // Under ky's own timeout, only the Request's signal tells of it.
    if (signal && resilience !== false) init.signal = signal;
    const body = built?.request === request ? built.body : undefined;
    if (typeof body === 'string' || body instanceof Blob) init.body = body;
    return withReplayableBody(request, init, () => owner.runner.run(new KyTransport(send, request, init, call)));
  };
}
