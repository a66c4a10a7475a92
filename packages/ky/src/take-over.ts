import type { Runner } from '@keelson/core/adapter';
import { copyForFetch, isRequest } from '@keelson/fetch';
import type { BeforeRequestHook, Hooks, InitHook, Options } from 'ky';
import { KyCall } from './call.ts';
import { isThrown } from './retries.ts';
import { beforeErrorHooks, beforeRetryHooks, substitutes, watched } from './wrappers.ts';

/** Registered, so that two copies of this package know each other's hooks. */
const TAKES_OVER = Symbol.for('keelson.ky');

type Marked<Hook = InitHook> = Hook & { [TAKES_OVER]?: true };

/** ky 1 would ignore `init` without a word. Under ky 2, `takeOver` removes this hook. */
export function refusingKy1(): BeforeRequestHook {
  const refuse: Marked<BeforeRequestHook> = (state) => {
    // ky 1 passes the request itself. Under ky 2, the user has dropped the inherited `init` hooks.
    if (!isRequest(state)) return;
    throw new TypeError(
      'resilienceHooks needs ky 2. With ky 1, pass { fetch: createFetch(resilience), retry: 0, timeout: false }',
    );
  };
  refuse[TAKES_OVER] = true;
  return refuse;
}

/** An `init` hook that has the takeover follow all other `init` hooks. Of several such, the last one wins. */
export function enlisting(runner: Runner): InitHook {
  const last: Marked = (options) => takeOver(options, runner);
  last[TAKES_OVER] = true;
  return (options) => {
    // ky makes these lists for each call, and is now going through this one.
    const hooks = options.hooks?.init as Marked[];
    if (hooks.at(-1)?.[TAKES_OVER]) hooks.pop();
    hooks.push(last);
  };
}

const FALLBACK_GRACE_MS = 500;
const MAX_TIMER_MS = 2 ** 31;

/** Puts Keelson between one ky call and its fetch. */
function takeOver(target: Options, runner: Runner): void {
  // ky's object can have a new hidden class for every call, which makes it slow to use key by key.
  const options = Object.assign({}, target);
  const call = new KyCall(runner, options);
  const { beforeRequest = [], beforeRetry = [], afterResponse = [], beforeError = [] } = options.hooks as Hooks;
  const own = beforeRequest.filter((hook) => !(hook as Marked<BeforeRequestHook>)[TAKES_OVER]);
  // Bytes can change before a hook runs, so they are copied now, as ky is about to.
  const bytes = options.json === undefined ? copyForFetch(options.body) : undefined;
  const noteBody: BeforeRequestHook = ({ request, options: { body } }) => {
    call.built = { request, body: bytes ?? body };
  };
  const hooks: Hooks = {
    beforeRequest: [
      ...(options.json !== undefined || options.body ? [noteBody] : []),
      ...own,
      ({ request, options }) => call.send(request, options, 0),
    ],
    beforeRetry: beforeRetryHooks(call, beforeRetry),
    afterResponse: afterResponse.map((hook) =>
      watched(call, hook, ({ status }) => !!status && !isThrown(options, status)),
    ),
    beforeError: beforeErrorHooks(call, beforeError),
  };
  Object.assign(target, substitutes(call), { hooks });
  // ky listens to the signal while a hook runs, and Node warns once eleven calls do that to the same one.
  if (options.signal instanceof AbortSignal) target.signal = AbortSignal.any?.([options.signal]) ?? options.signal;
  // Once its own time is up ky takes no response, and a fallback only starts then.
  const { totalTimeout, resilience } = options;
  const isValid =
    typeof totalTimeout === 'number' && totalTimeout >= 0 && totalTimeout < MAX_TIMER_MS - FALLBACK_GRACE_MS;
  if (isValid && ((resilience || undefined)?.fallback || runner.uses('fallback'))) {
    target.totalTimeout = totalTimeout + FALLBACK_GRACE_MS;
  }
}
