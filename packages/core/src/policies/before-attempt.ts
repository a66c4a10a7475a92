import type { Attempt } from '../call/attempt.ts';
import { waitFor } from '../call/wait.ts';
import type { AttemptDraft, BeforeAttempt } from '../hooks.ts';
import type { Layer } from './layer.ts';

async function prepare(attempt: Attempt): Promise<void> {
  const { call } = attempt;
  const url = call.transport.fullUrl();
  const original = call.transport.requestHeaders();
  const draft: AttemptDraft = { method: call.method, attempt: attempt.number, url, headers: new Headers(original) };
  await (call.policy.beforeAttempt as BeforeAttempt)(draft);
  // One key covers all attempts, whatever the hook does.
  if (call.key) draft.headers.set(call.policy.idempotency.header, call.key);
  if (draft.url !== url) attempt.url = new URL(draft.url, url).href;
  for (const [name] of original) if (!draft.headers.has(name)) attempt.setHeader(name, null);
  for (const [name, value] of draft.headers) if (value !== original.get(name)) attempt.setHeader(name, value);
  call.prepared = draft;
}

export const beforeAttempt: Layer = (next) => async (attempt) => {
  const { call } = attempt;
  const result = await waitFor(
    attempt,
    call.deadline,
    () => call.timeOut(),
    () => prepare(attempt),
  );
  return result.kind === 'done' ? next(attempt) : result;
};
