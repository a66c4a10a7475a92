import type { Attempt } from '../kernel/attempt.ts';
import { endpointOf } from '../kernel/endpoints.ts';
import type { Layer } from '../kernel/layer.ts';
import { isServed, type Outcome } from '../kernel/outcome.ts';
import type { Endpoint } from '../kernel/state/endpoint.ts';
import { LatencyWindow } from '../kernel/state/latency-window.ts';
import type { Ending, EndpointRecord, Recorder } from '../profile/recorder.ts';

const createWindow = (): LatencyWindow => new LatencyWindow();

/** What callers waited. Unlike the window that policies learn from, it counts timeouts, or they would flatter it. */
export function waitsOf(endpoint: Endpoint): LatencyWindow {
  return endpoint.state(createWindow);
}

function endingOf({ call }: Attempt, outcome: Outcome): Ending | undefined {
  if (outcome.kind === 'answered') return outcome.status;
  if (outcome.kind === 'cancelled')
    return call.transport.signal?.reason?.name === 'TimeoutError' ? 'timeout' : 'cancelled';
  if (outcome.kind === 'timeout') return 'timeout';
  return outcome.kind === 'failed' ? 'network' : undefined;
}

/** Measures each request for the snapshot and the profile. A fault that was injected stays out of the profile. */
export function measuring(recorder: Recorder | undefined): Layer {
  return (next) => (attempt) => {
    const { call } = attempt;
    const endpoint = endpointOf(call);
    let record: EndpointRecord | undefined;
    attempt.whenSent(() => {
      record = recorder?.start(call, attempt.sentAt as number);
    });
    return attempt.whenSettled(next(attempt), (outcome) => {
      if (attempt.sentAt === undefined) return;
      const ending = endingOf(attempt, outcome);
      if (ending === 'timeout' || isServed(outcome)) waitsOf(endpoint).record(attempt.latencyMs);
      record?.end(call.marks?.chaos ? undefined : ending, attempt.latencyMs);
    });
  };
}
