import type { Call } from '../../call/call.ts';
import type { MadeResponse } from '../../call/transport.ts';
import type { Outbox } from '../../hooks.ts';
import { fromDefault } from './made-response.ts';

/** Resolves to the 202 only once the write is stored, and rejects if it is not. */
export async function defer(call: Call, outbox: Outbox, scope: string, key: string): Promise<MadeResponse> {
  const { transport, method } = call;
  const headers = transport.requestHeaders();
  const given = transport.requestBody();
  const content = given === undefined ? undefined : new Response(given);
  const type = content?.headers.get('content-type');
  // A form gets a new boundary each time it is written out.
  if (type && (given instanceof FormData || !headers.has('content-type'))) headers.set('content-type', type);
  const body = content && new Uint8Array(await content.arrayBuffer());
  const idempotency = { header: call.policy.idempotency.header, key };
  const write = {
    dependency: call.dependency.name,
    scope,
    method,
    url: transport.fullUrl(),
    headers,
    body,
    idempotency,
  };
  await outbox.enqueue(write, call.engine);
  return fromDefault({ status: 202, body: { queued: true, idempotencyKey: key } });
}
