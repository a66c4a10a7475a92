import { createServer as createHttpServer } from 'node:http';
import { constants, createSecureServer, type ServerHttp2Stream } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import axios from 'axios';
import { createResilience, resilienceInfo } from 'keelson';
import { protect } from 'keelson/axios';
import { createFetch } from 'keelson/fetch';
import * as undici from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { listen, PEM } from '../support/listen.ts';
import { forEachClient, NO_BACKOFF, serve } from '../support/rig.ts';

const POST = { method: 'POST', body: 'order' };

forEachClient((setUp) => {
  test('a POST with no key is retried while the connection is refused, and arrives once', async () => {
    let restart: Promise<void> | undefined;
    const beforeAttempt = async ({ attempt }: { attempt: number }) => {
      if (attempt === 2) restart = rig.server.start();
      await restart;
    };
    const rig = await setUp(201, { beforeAttempt });
    await rig.server.stop();
    expect(await rig.call(POST)).toMatchObject({ end: 201, info: { attempts: 2 } });
    expect(rig.server.attempts).toMatchObject([{ body: 'order' }]);
  });

  test('a POST that never connects is not-sent', async () => {
    const { server, call } = await setUp(201, { retry: { attempts: 2 } });
    await server.stop();
    expect(await call(POST)).toMatchObject({ end: 'network', info: { attempts: 2, delivery: 'not-sent' } });
  });

  test.each([303, 307])('a POST that a %i sends to a dead port is not retried', async (status) => {
    const dead = await serve(200);
    await dead.stop();
    const { server, call } = await setUp({ status, headers: { location: dead.url } });
    expect(await call(POST)).toMatchObject({ end: 'network', info: { attempts: 1, delivery: 'unknown' } });
    expect(server.attempts).toHaveLength(1);
  });

  test('a POST whose server redirects to the same URL and dies is not retried', async () => {
    const server = createHttpServer((_request, response) => {
      server.close();
      response.writeHead(303, { location: '/', connection: 'close' }).end();
    });
    const { client } = await setUp(200);
    const outcome = await client.call(await listen(server, 'http'), POST);
    expect(outcome).toMatchObject({ end: 'network', info: { attempts: 1, delivery: 'unknown' } });
  });

  test.each([{}, POST])('a bad certificate is tried once, and is not-sent: %o', async (init) => {
    const { client } = await setUp(200);
    const outcome = await client.call(await listen(createHttpsServer({ key: PEM, cert: PEM }), 'https'), init);
    expect(outcome).toMatchObject({ end: 'network', info: { attempts: 1, delivery: 'not-sent' } });
  });
});

const notFound = (hostname: string, _options: unknown, done: (error: Error, address: never) => void): void =>
  done(Object.assign(new Error(`getaddrinfo ENOTFOUND ${hostname}`), { code: 'ENOTFOUND' }), [] as never);

async function refusingFirstStream(): Promise<string> {
  let streams = 0;
  const server = createSecureServer({ key: PEM, cert: PEM }).on('stream', (stream: ServerHttp2Stream) => {
    stream.on('error', () => {});
    if (++streams === 1) stream.close(constants.NGHTTP2_REFUSED_STREAM);
    else stream.resume().respond({ ':status': 201 }, { endStream: true });
  });
  return listen(server, 'https');
}

function protectedAxios() {
  const api = axios.create();
  protect(api, createResilience({ retry: { baseDelay: 0, attempts: 2 } }));
  return api;
}

function protectedUndici(options: undici.Agent.Options) {
  const dispatcher = new undici.Agent(options);
  onTestFinished(() => dispatcher.destroy());
  const send = ((url: string, init: object) => undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
  return createFetch({ retry: { ...(NO_BACKOFF.retry as object), attempts: 2 } }, { fetch: send });
}

test('a POST whose name lookup fails is retried', async () => {
  const errors = await Promise.all(
    [
      protectedAxios().post('http://localhost/', 'order', { lookup: notFound as never, proxy: false }),
      protectedUndici({ connect: { lookup: notFound } })('http://localhost/', POST),
    ].map((call) => call.catch(resilienceInfo)),
  );
  expect(errors).toMatchObject([0, 1].map(() => ({ attempts: 2, delivery: 'not-sent' })));
});

test("a POST that gets HTTP/2's REFUSED_STREAM is retried through undici", async () => {
  const response = await protectedUndici({ allowH2: true, connect: { ca: PEM } })(await refusingFirstStream(), POST);
  expect([response.status, resilienceInfo(response)?.attempts]).toEqual([201, 2]);
});

// axios speaks HTTP/2 from 1.13 on.
test.skipIf(axios.VERSION.startsWith('1.7.'))(
  "a POST that gets HTTP/2's REFUSED_STREAM is retried through axios",
  async () => {
    const options = { httpVersion: 2, proxy: false, http2Options: { ca: PEM } } as const;
    const response = await protectedAxios().post(await refusingFirstStream(), 'order', options);
    expect([response.status, resilienceInfo(response)?.attempts]).toEqual([201, 2]);
  },
);
