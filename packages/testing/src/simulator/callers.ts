import { resilienceInfo } from '@keelson/core';
import type { SimulatedCall, SimulatedClient } from './client.ts';
import type { CompleteIncident } from './incident.ts';
import type { VirtualTime } from './sandbox.ts';
import { type Call, urlOf } from './traffic.ts';

export interface Callers {
  readonly incident: CompleteIncident;
  readonly calls: readonly Call[];
  readonly clients: readonly SimulatedClient[];
  readonly time: VirtualTime;
  keyHeader(call: Call): string;
}

/** Places each call at its time and notes how it ends. Returns a test of whether all have ended. */
export function startCalling({ incident, calls, clients, time, keyHeader }: Callers): () => boolean {
  let placed = 0;
  let open = 0;

  const place = (call: Call, id: number) => {
    if (open >= incident.callerSlots) {
      call.endMs = call.startMs;
      call.failure = 'caller pool full';
      return;
    }
    open++;
    const controller = new AbortController();
    const end = (failure: string | undefined) => {
      if (call.endMs !== undefined) return;
      call.endMs = time.now();
      call.failure = failure;
      open--;
      clearTimeout(patience);
    };
    const patience = setTimeout(() => {
      end('caller gave up');
      controller.abort();
    }, incident.patienceMs);
    const { method = 'GET', keyed, role } = call.stream;
    outcomeOf(clients[call.client] as SimulatedClient, urlOf(call.stream, id), {
      method,
      headers: keyed ? { [keyHeader(call)]: `call-${id}` } : {},
      signal: controller.signal,
      ...(role === 'critical' && { priority: 'high' }),
    }).then(end);
  };

  const placeDue = () => {
    for (let call = calls[placed]; call; call = calls[++placed]) {
      if (call.startMs > time.now()) return void setTimeout(placeDue, call.startMs - time.now());
      place(call, placed);
    }
  };
  placeDue();
  return () => placed === calls.length && open === 0;
}

/** The cause of a failure, or `undefined` for a success. A fallback is not an answer from the dependency. */
async function outcomeOf(client: SimulatedClient, url: string, call: SimulatedCall): Promise<string | undefined> {
  try {
    const response = await client.send(url, call);
    if (resilienceInfo(response)?.fallback) return 'fallback';
    return response.status >= 200 && response.status < 300 ? undefined : `HTTP ${response.status}`;
  } catch (error) {
    // Without the call's own numbers, errors of one kind count as one cause.
    return resilienceInfo(error)?.reason ?? String(error).replace(/https?:\/\/\S+/g, 'URL');
  }
}
