import { createRequire, syncBuiltinESMExports } from 'node:module';
import { SpanKind } from '@opentelemetry/api';
import { HttpInstrumentation } from '@opentelemetry/instrumentation-http';
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici';
import { InMemorySpanExporter } from '@opentelemetry/sdk-trace';
import { instrument } from 'keelson/otel';
import { sequence } from 'keelson/testing';
import { afterAll, expect, it } from 'vitest';
import { until } from '../support/clock.ts';
import { traceInto } from './tracing.ts';

const exporter = new InMemorySpanExporter();
traceInto(exporter);
const instrumentations = [
  new HttpInstrumentation({ disableIncomingRequestInstrumentation: true }),
  new UndiciInstrumentation(),
];
afterAll(() => {
  for (const instrumentation of instrumentations) instrumentation.disable();
});
// `node:http` is patched when it is next required, which has to come before axios loads.
createRequire(import.meta.url)('http');
syncBuiltinESMExports();
const { forEachClient, sentHeader } = await import('../support/rig.ts');

forEachClient((setUp) => {
  it('has one client span beneath each attempt, which is what the server sees', async () => {
    exporter.reset();
    const { call, resilience, server } = await setUp(sequence(503, 503, 200));
    instrument(resilience);
    await call();
    await until(() => exporter.getFinishedSpans().length >= 7);
    const spans = exporter.getFinishedSpans();
    const childrenOf = (id: string) => spans.filter(({ parentSpanContext }) => parentSpanContext?.spanId === id);
    const roots = spans.filter(({ parentSpanContext }) => !parentSpanContext);
    expect(roots.map(({ name }) => name)).toEqual(['GET api']);
    const requests = childrenOf(roots[0]?.spanContext().spanId ?? '').map((span) =>
      childrenOf(span.spanContext().spanId),
    );
    expect(requests.map((group) => group.map(({ kind }) => kind))).toEqual([
      [SpanKind.CLIENT],
      [SpanKind.CLIENT],
      [SpanKind.CLIENT],
    ]);
    expect(sentHeader(server, 'traceparent')).toEqual(
      requests.flat().map((span) => `00-${span.spanContext().traceId}-${span.spanContext().spanId}-01`),
    );
  });
});
