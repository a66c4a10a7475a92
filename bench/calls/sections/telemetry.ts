import { context } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { AlwaysOffSampler } from '@opentelemetry/sdk-trace';
import { createResilience } from 'keelson';
import { withDeadline } from 'keelson/node';
import { instrument, type TelemetryOptions } from 'keelson/otel';
import { type ClientName, createCall } from '../clients.ts';
import { figure, printRow, printTableHead } from '../markdown.ts';
import { median, race, type Work } from '../race.ts';
import { type Section, STUB_URL } from '../section.ts';
import { healthy } from '../stub.ts';
import { realSdk } from '../telemetry-sdk.ts';

function entrantsFor(client: ClientName): Map<string, Work> {
  const protectedCall = (telemetry?: TelemetryOptions): Work => {
    const resilience = createResilience();
    if (telemetry) instrument(resilience, telemetry);
    const call = createCall(client, { stub: healthy, resilience });
    return () => call(STUB_URL);
  };
  const bare = createCall(client, { stub: healthy });
  const plain = protectedCall();
  return new Map<string, Work>([
    ['bare client', () => bare(STUB_URL)],
    ['default config', plain],
    ['inside `withDeadline`', () => withDeadline(5000, async () => plain())],
    ['metrics', protectedCall({ ...realSdk(), tracerProvider: false })],
    ['metrics, and spans not sampled', protectedCall(realSdk(new AlwaysOffSampler()))],
    ['metrics and spans', protectedCall(realSdk())],
  ]);
}

export const section: Section = async ({ clients, pace }) => {
  console.log('## Deadlines and telemetry\n');
  console.log("µs per call, the client's own work included. Stub transport, small JSON, one call at a time.");
  console.log("The real OpenTelemetry SDK, with no exporter. Every row pays for the process's async context.");
  printTableHead(['feature'], clients);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager());
  const columns: Map<string, readonly number[]>[] = [];
  for (const client of clients) columns.push(await race(entrantsFor(client), pace({ rounds: 15, turnMs: 50 })));
  for (const name of columns[0]?.keys() ?? [])
    printRow([name, ...columns.map((results) => figure(median(results.get(name) ?? [])))]);
};
