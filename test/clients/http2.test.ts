// Node's fetch speaks HTTP/2 to any https server that offers it, so calls share one connection and its faults.
import { constants, createSecureServer, type ServerHttp2Stream } from 'node:http2';
import { setDefaultCACertificates } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { fetchKind, kyKind } from '../support/fetch-clients.ts';
import { listen, PEM } from '../support/listen.ts';
import { NO_BACKOFF } from '../support/rig.ts';

setDefaultCACertificates([PEM]);

type Move = (stream: ServerHttp2Stream) => unknown;

const POST = { method: 'POST', body: 'order' };

const answer: Move = (stream) => {
  stream.respond({ ':status': 200 });
  stream.end('ok');
};

/** Makes one move for each request once it has arrived whole, and answers when the moves have run out. */
async function serveMoves(...moves: Move[]) {
  const methods: unknown[] = [];
  const server = createSecureServer({ key: PEM, cert: PEM }).on('stream', (stream: ServerHttp2Stream, headers) => {
    const move = moves[methods.push(headers[':method']) - 1] ?? answer;
    stream.on('error', () => {});
    stream.resume().once('end', () => move(stream));
  });
  return { url: await listen(server, 'https'), methods };
}

const LOSSES: [string, Move][] = [
  ['a reset stream', (stream) => stream.close(constants.NGHTTP2_INTERNAL_ERROR)],
  ['a cancelled stream', (stream) => stream.close(constants.NGHTTP2_CANCEL)],
  ['a stream that closes with no answer', (stream) => stream.close(constants.NGHTTP2_NO_ERROR)],
  ['a GOAWAY with an error', (stream) => stream.session?.destroy(new Error('Broken'))],
  ['a closed connection', (stream) => stream.session?.destroy()],
];

describe.each([fetchKind, kyKind])('$name', (kind) => {
  test.each(LOSSES)('a read is retried after %s', async (_, lose) => {
    const { url } = await serveMoves(lose);
    expect(await kind.create([NO_BACKOFF]).call(url)).toMatchObject({ end: 200, text: 'ok', info: { attempts: 2 } });
  });

  test.each(LOSSES)('a POST is not sent again after %s', async (_, lose) => {
    const { url, methods } = await serveMoves(lose);
    const outcome = await kind.create([NO_BACKOFF]).call(url, POST);
    expect(outcome).toMatchObject({ end: 'network', info: { attempts: 1, delivery: 'unknown' } });
    expect(methods).toEqual(['POST']);
  });

  test.each<[string, Move]>([
    ['times out', () => {}],
    ['is dropped for a retry', (stream) => stream.respond({ ':status': 503 })],
  ])('an attempt that %s leaves a write on its connection alone', async (_, fail) => {
    const held = Promise.withResolvers<ServerHttp2Stream>();
    const failed = Promise.withResolvers<boolean>();
    const { url, methods } = await serveMoves(held.resolve, (stream) => {
      const isShared = stream.session === write.session;
      stream.once('close', () => failed.resolve(isShared));
      fail(stream);
    });
    const client = kind.create([NO_BACKOFF]);
    const written = client.call(url, POST);
    const write = await held.promise;
    expect((await client.call(url, { resilience: { timeout: { attempt: '300ms' } } })).end).toBe(200);
    const isShared = await failed.promise;
    answer(write);
    expect([(await written).end, methods, isShared]).toEqual([200, ['POST', 'GET', 'GET'], true]);
  });
});
