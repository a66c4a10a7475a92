import { context, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import {
  AlwaysOffSampler,
  InMemorySpanExporter,
  type ReadableSpan,
  SimpleSpanProcessor,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import * as conventions from '@opentelemetry/semantic-conventions';
import { createResilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { withDeadline } from 'keelson/node';
import { instrument, type TelemetryOptions } from 'keelson/otel';
import { gate, hang, networkError, sequence } from 'keelson/testing';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { breathe, freezeClock, until } from '../support/clock.ts';
import { bulkheadOf, forEachClient, type SetUp, sentHeader, stage } from '../support/rig.ts';
import { enableAsyncContext, traceInto } from './tracing.ts';

const exporter = new InMemorySpanExporter();
traceInto(exporter);
beforeEach(() => exporter.reset());

/** Without its links to the SDK, which would fill the report of a failure. */
function plain(span: ReadableSpan) {
  const { name, kind, status, attributes, events } = span;
  return {
    name,
    kind,
    status,
    attributes,
    events,
    id: span.spanContext().spanId,
    parent: span.parentSpanContext?.spanId,
  };
}

type PlainSpan = ReturnType<typeof plain>;

async function finished(): Promise<Record<'all' | 'calls' | 'attempts', PlainSpan[]>> {
  await breathe();
  const all = exporter.getFinishedSpans().map(plain);
  const calls = all.filter(({ attributes }) => 'keelson.attempts' in attributes);
  return { all, calls, attempts: all.filter(({ name }) => name.endsWith(' attempt')) };
}

const idOf = (span: PlainSpan | undefined) => span?.id;
const parentOf = (span: PlainSpan | undefined) => span?.parent;

function inSpan<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  return trace.getTracer('test').startActiveSpan(name, (span) => work().finally(() => span.end()));
}

forEachClient((setUpRig) => {
  const setUp: SetUp = async (...given) => {
    const rig = await setUpRig(...given);
    instrument(rig.resilience);
    return rig;
  };

  it('makes one span for a call, with its attempts beneath it', async () => {
    const routes = [{ match: 'GET /items/:id' }];
    const { call, server } = await setUp(sequence(503, networkError(), 200), { routes });
    await inSpan('handler', () => call({ path: '/items/7?token=hush', headers: { authorization: 'hush' } }));
    const { all, calls, attempts } = await finished();
    expect(calls).toMatchObject([
      { name: 'GET api /items/:id', kind: SpanKind.INTERNAL, status: { code: SpanStatusCode.UNSET } },
    ]);
    expect(calls[0]?.attributes).toEqual({
      [conventions.ATTR_HTTP_REQUEST_METHOD]: 'GET',
      [conventions.ATTR_HTTP_RESPONSE_STATUS_CODE]: 200,
      [conventions.ATTR_SERVER_ADDRESS]: '127.0.0.1',
      [conventions.ATTR_SERVER_PORT]: Number(new URL(server.url).port),
      'keelson.dependency': 'api',
      'keelson.route': 'GET /items/:id',
      'keelson.result': 'success',
      'keelson.attempts': 3,
      'keelson.delivery': 'answered',
    });
    expect(parentOf(calls[0])).toBe(idOf(all.find(({ name }) => name === 'handler')));
    expect(calls[0]?.events.map(({ name }) => name)).toEqual(['keelson.retry', 'keelson.retry']);
    expect(
      attempts.map((span) => [
        parentOf(span),
        span.attributes[conventions.ATTR_HTTP_REQUEST_RESEND_COUNT],
        span.attributes[conventions.ATTR_ERROR_TYPE],
        span.status.code,
      ]),
    ).toEqual([
      [idOf(calls[0]), undefined, '503', SpanStatusCode.ERROR],
      [idOf(calls[0]), 1, 'network', SpanStatusCode.ERROR],
      [idOf(calls[0]), 2, undefined, SpanStatusCode.UNSET],
    ]);
    expect(JSON.stringify(all.map(({ name, attributes, events }) => [name, attributes, events]))).not.toContain('hush');
    expect(sentHeader(server, 'traceparent')).toEqual([null, null, null]);
  });

  it('shows a refusal, and a fallback, with no attempt', async () => {
    const { call, resilience } = await setUp(200);
    resilience.forceOpen('api');
    await call();
    await call({ resilience: { fallback: { response: {} } } });
    const { calls, attempts } = await finished();
    const refused = { 'error.type': 'circuit-open', 'keelson.result': 'refused', 'keelson.delivery': 'not-sent' };
    expect(calls).toMatchObject([
      { attributes: refused, status: { code: SpanStatusCode.ERROR } },
      { attributes: { ...refused, 'keelson.fallback': 'response' } },
    ]);
    expect(attempts).toEqual([]);
  });

  it('takes a 404 for an error, and a cancellation for none', async () => {
    const { call, server } = await setUp(sequence(404, hang()));
    await call();
    const caller = new AbortController();
    const pending = call({ signal: caller.signal });
    await server.received(2);
    caller.abort();
    await pending;
    const { calls } = await finished();
    expect(
      calls.map(({ status, attributes }) => [status.code, attributes['error.type'], attributes['keelson.result']]),
    ).toEqual([
      [SpanStatusCode.ERROR, '404', 'success'],
      [SpanStatusCode.UNSET, undefined, 'cancelled'],
    ]);
  });

  it('puts a hedge beside the attempt that it beat', async () => {
    const { call, server } = await setUp(sequence(hang(), 200), { hedge: { after: '50ms' } });
    const clock = freezeClock();
    const pending = call();
    await server.received(1);
    await clock.advance(50);
    await pending;
    const { calls, attempts } = await finished();
    expect(attempts.map(parentOf)).toEqual([idOf(calls[0]), idOf(calls[0])]);
    expect(attempts.map(({ attributes }) => attributes)).toMatchObject([
      { 'keelson.hedge': true, 'http.request.resend_count': 1, 'keelson.result': 'success' },
      { 'keelson.result': 'cancelled' },
    ]);
  });

  it('keeps a queued call in its own trace', async () => {
    const held = gate(200);
    const { call, resilience } = await setUp(held, { bulkhead: { concurrency: 1 } });
    const pending = ['a', 'b', 'c'].map((name) => inSpan(name, call));
    await until(() => bulkheadOf(resilience)?.queued === 2);
    held.open();
    await Promise.all(pending);
    const { all, calls, attempts } = await finished();
    expect(new Set(attempts.map(parentOf))).toEqual(new Set(calls.map(idOf)));
    expect(new Set(calls.map(parentOf))).toEqual(new Set(all.filter((span) => !parentOf(span)).map(idOf)));
    expect(calls.map(({ events }) => events.length).sort()).toEqual([0, 1, 1]);
  });
});

function inMemory(options?: TelemetryOptions): typeof fetch {
  const resilience = createResilience();
  instrument(resilience, options);
  return createFetch(resilience, { fetch: async () => new Response(null, { status: 204 }) });
}

it.each([
  ['https://a.example/x', 'a.example', 443],
  ['http://user:hush@a.example/x', 'a.example', 80],
  ['http://[2001:db8::1]:8080/x', '2001:db8::1', 8080],
  ['https://[2001:db8::1]/x', '2001:db8::1', 443],
])('names a call to %s by its method alone', async (url, address, port) => {
  await inMemory()(url);
  const { calls } = await finished();
  expect(calls).toMatchObject([{ name: 'GET', attributes: { 'server.address': address, 'server.port': port } }]);
  expect(JSON.stringify(calls[0]?.attributes)).not.toContain('hush');
});

it('keeps an unknown method out of the name', async () => {
  await inMemory()('https://a.example', { method: 'PURGE' });
  const attributes = {
    [conventions.ATTR_HTTP_REQUEST_METHOD]: conventions.HTTP_REQUEST_METHOD_VALUE_OTHER,
    [conventions.ATTR_HTTP_REQUEST_METHOD_ORIGINAL]: 'PURGE',
  };
  expect((await finished()).calls).toMatchObject([{ name: 'HTTP', attributes }]);
});

it('makes client spans of the attempts on request', async () => {
  await inMemory({ attemptSpanKind: SpanKind.CLIENT })('https://a.example');
  expect((await finished()).all.map(({ kind }) => kind)).toEqual([SpanKind.CLIENT, SpanKind.INTERNAL]);
});

it('leaves the call alone when spans are off, unsampled or broken', async () => {
  const fail = (): never => {
    throw new Error('A faulty processor');
  };
  const brokenAt = (hook: 'onStart' | 'onEnd') =>
    new TracerProvider({ spanProcessors: [Object.assign(new SimpleSpanProcessor({ exporter }), { [hook]: fail })] });
  const unsampled = new TracerProvider({
    sampler: new AlwaysOffSampler(),
    spanProcessors: [new SimpleSpanProcessor({ exporter })],
  });
  for (const tracerProvider of [false, unsampled, brokenAt('onStart'), brokenAt('onEnd')] as const)
    expect((await inMemory({ tracerProvider })('https://a.example')).status).toBe(204);
  expect((await finished()).all).toEqual([]);
});

it('keeps attempts beneath their call with no async context, as in a browser', async () => {
  context.disable();
  onTestFinished(enableAsyncContext);
  const { resilience, server } = await stage(sequence(503, 200));
  instrument(resilience);
  await createFetch(resilience)(server.url);
  const { calls, attempts } = await finished();
  expect(calls).toHaveLength(1);
  expect(attempts.map(parentOf)).toEqual([idOf(calls[0]), idOf(calls[0])]);
});

it('shows no attempt for a call whose deadline was already spent', async () => {
  await expect(withDeadline(0, () => inMemory()('https://a.example'))).rejects.toThrow();
  expect((await finished()).all).toMatchObject([{ attributes: { 'error.type': 'timeout', 'keelson.attempts': 0 } }]);
});
