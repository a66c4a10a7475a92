import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { logEvents } from 'keelson';
import { instrument } from 'keelson/otel';
import { expect, it, vi } from 'vitest';
import type { ClientKind } from '../support/client.ts';
import { CLIENTS } from '../support/clients.ts';
import { breathe, freezeClock } from '../support/clock.ts';
import { startHosts } from '../support/hosts.ts';
import { prometheus } from './prometheus.ts';

it('names the host in metrics, spans and the log, also for a shared call', async () => {
  const { meterProvider, scrape } = await prometheus();
  const exporter = new InMemorySpanExporter();
  const tracerProvider = new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] });
  const { resilience, servers, call } = await startHosts(CLIENTS[0] as ClientKind, [503, 200, 200], ([a, b]) => ({
    replicas: [`${a}/v1`],
    standby: [b],
    coalesce: { scope: 'everyone' },
  }));
  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  instrument(resilience, { meterProvider, tracerProvider });
  logEvents(resilience, logger);
  freezeClock();
  for (let round = 0; round < 3; round++) await Promise.all([call(), call()]);
  await breathe();
  vi.useRealTimers();

  const primary = `${servers[0].url}/v1`;
  const seen = await scrape();
  expect(seen.sum('keelson_attempt_duration_count', { keelson_host: primary, error_type: '503' })).toBe(3);
  expect(seen.sum('keelson_host_state', { keelson_host: primary, keelson_state: 'down' })).toBe(1);
  expect(seen.sum('keelson_host_state', { keelson_host: servers[1].url, keelson_state: 'up' })).toBe(1);
  expect(seen.sum('keelson_coalesced_total', { keelson_dependency: 'api' })).toBe(3);

  const attempts = exporter.getFinishedSpans().filter(({ name }) => name.endsWith(' attempt'));
  expect(
    attempts.slice(0, 2).map(({ attributes }) => `http://${attributes['server.address']}:${attributes['server.port']}`),
  ).toEqual([servers[0].url, servers[1].url]);
  expect(JSON.stringify(logger.warn.mock.calls)).toMatch(new RegExp(`(?=.*Keelson: host down)(?=.*${primary})`));
});
