import type { RequestListener } from 'node:http';
import express from 'express';
import Fastify from 'fastify';
import { createResilience, type Resilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { type DeadlineOptions, deadlineMiddleware, failureReply, timeLeftMs, withoutDeadline } from 'keelson/node';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { breathe, freezeClock, until } from '../support/clock.ts';
import { NO_BACKOFF, serve } from '../support/rig.ts';
import { DEADLINE, listen, listenWithDeadlines, RETRIED } from './service.ts';

const tellTimeLeft: RequestListener = (_, response) => response.end(String(timeLeftMs()));

async function ask(url: string, header?: string, init?: RequestInit): Promise<number> {
  const headers = { ...init?.headers, ...(header !== undefined && { [DEADLINE]: header }) };
  return Number(await (await fetch(url, { ...init, headers })).text());
}

/** Its body comes in a later packet than its head, as a large one does. */
function latePost(): RequestInit {
  const parts = ['{"a":', '1}'];
  const body = new ReadableStream({
    async pull(controller) {
      await breathe();
      const part = parts.shift();
      if (part) controller.enqueue(new TextEncoder().encode(part));
      else controller.close();
    },
  });
  return { method: 'POST', body, duplex: 'half', headers: { 'content-type': 'application/json' } } as RequestInit;
}

describe('the deadline of a request', () => {
  it.each<[DeadlineOptions, string | undefined, number]>([
    [{}, undefined, Infinity],
    [{}, '1000', 900],
    [{}, '10000', 9750],
    [{ margin: '30ms' }, '1000', 970],
    [{ margin: '30ms' }, '10', 0],
    [{ timeout: '2s' }, undefined, 2000],
    [{ timeout: '2s' }, '1000', 900],
    [{ timeout: '2s' }, '9999999999', 2000],
    [{ timeout: '2s', trust: false }, '0', 2000],
    [{ trust: ({ method }) => method === 'GET' }, '1000', 900],
    [{ trust: ({ method }) => method === 'PUT' }, '1000', Infinity],
  ])('with %j and the header %s is %d ms', async (options, header, expected) => {
    const url = await listenWithDeadlines(tellTimeLeft, options);
    freezeClock();
    expect(await ask(url, header)).toBe(expected);
  });

  it.each(['', 'soon', '-5', '1e3', '0x10', '1.5', '5s', 'NaN', 'Infinity', '1,000', '100, 200', '9'.repeat(400)])(
    'ignores the header %j',
    async (header) => {
      const url = await listenWithDeadlines(tellTimeLeft, { timeout: '2s' });
      freezeClock();
      expect(await ask(url, header)).toBe(2000);
    },
  );

  it('answers 504 without running the handler when the caller has no time left', async () => {
    const handler = vi.fn(tellTimeLeft);
    const response = await fetch(await listenWithDeadlines(handler), { headers: { [DEADLINE]: '0' } });
    expect(response.status).toBe(504);
    expect(handler).not.toHaveBeenCalled();
  });

  it('is not carried over to the next request on the connection', async () => {
    const url = await listenWithDeadlines(tellTimeLeft);
    freezeClock();
    expect([await ask(url, '100'), await ask(url), await ask(url, '1000')]).toEqual([90, Infinity, 900]);
  });

  it('reaches listeners of the request body', async () => {
    const url = await listenWithDeadlines((request, response) => {
      request.resume().on('end', () => tellTimeLeft(request, response));
    });
    freezeClock();
    expect(await ask(url, '1000', latePost())).toBe(900);
  });

  it('comes back, counted from the arrival, when the middleware is used again', async () => {
    const again = deadlineMiddleware({ timeout: '5s' });
    const clock = freezeClock();
    const url = await listenWithDeadlines((request, response) =>
      withoutDeadline(async () => {
        await clock.advance(300);
        again(request, response, () => tellTimeLeft(request, response));
      }),
    );
    expect([await ask(url, '1000'), await ask(url)]).toEqual([600, 4700]);
  });

  it('does not bind work that goes on after the response', async () => {
    const audit = await serve(200);
    const clock = freezeClock();
    const url = await listenWithDeadlines((_, response) => {
      setTimeout(() => void createFetch()(audit.url, { method: 'POST' }), 5000);
      response.end();
    });
    await ask(url, '100');
    await clock.advance(5000);
    expect(await audit.received(1)).toMatchObject({ method: 'POST' });
  });

  it('still binds a handler whose caller has hung up', async () => {
    freezeClock();
    const caller = new AbortController();
    let leftMs: number | undefined;
    const url = await listenWithDeadlines(async (_, response) => {
      caller.abort();
      await until(() => response.destroyed);
      leftMs = timeLeftMs();
    });
    await expect(ask(url, '1000', { signal: caller.signal })).rejects.toThrow();
    await until(() => leftMs !== undefined);
    expect(leftMs).toBe(900);
  });

  it.each<[unknown, RegExp]>([
    [{ timeout: 'soon' }, /timeout.*soon/s],
    [{ timeout: 0 }, /timeout of 0/],
    [{ margin: -1 }, /margin/],
    [{ timout: '1s' }, /timout/],
    [{ trust: 'false' }, /trust/],
  ])('refuses the options %j', (options, message) => {
    expect(() => deadlineMiddleware(options as DeadlineOptions)).toThrow(message);
  });
});

describe('the mark of a retried failure', () => {
  it.each([
    [500, '1'],
    [429, '1'],
    [200, null],
    [404, null],
  ])('on a %d is %j', async (status, mark) => {
    const below = await serve(503);
    const url = await listenWithDeadlines(async (_, response) => {
      await createFetch(NO_BACKOFF)(below.url);
      response.statusCode = status;
      response.end();
    });
    expect((await fetch(url)).headers.get(RETRIED)).toBe(mark);
  });

  it("keeps the handler's own status text and headers", async () => {
    const below = await serve(503);
    const url = await listenWithDeadlines(async (_, response) => {
      await createFetch(NO_BACKOFF)(below.url);
      response.writeHead(503, 'Resting', { 'set-cookie': ['a=1', 'b=2'] }).end();
    });
    const { statusText, headers } = await fetch(url);
    expect([statusText, headers.getSetCookie(), headers.get(RETRIED)]).toEqual(['Resting', ['a=1', 'b=2'], '1']);
  });

  it('does no harm once the response has started', async () => {
    const below = await serve(503);
    const url = await listenWithDeadlines(async (_, response) => {
      response.write('half, ');
      response.end(String((await createFetch(NO_BACKOFF)(below.url)).status));
    });
    expect(await (await fetch(url)).text()).toBe('half, 503');
  });

  it.each([
    ['an open breaker', (resilience: Resilience) => resilience.forceOpen('below'), '1'],
    ['a shutdown, since another instance may serve the retry', (resilience: Resilience) => resilience.drain(), null],
  ])('after a refusal by %s', async (_name, obstruct, mark) => {
    const below = await serve(200);
    const resilience = createResilience({ dependencies: { below: { baseUrl: below.url } } });
    await obstruct(resilience);
    const url = await listenWithDeadlines((_, response) => {
      createFetch(resilience)(below.url).catch(() => response.writeHead(503).end());
    });
    expect((await fetch(url)).headers.get(RETRIED)).toBe(mark);
  });

  it('is not set by work that was detached from the request', async () => {
    const below = await serve(503);
    const url = await listenWithDeadlines(async (_, response) => {
      await withoutDeadline(() => createFetch(NO_BACKOFF)(below.url));
      response.writeHead(500).end();
    });
    expect((await fetch(url)).headers.get(RETRIED)).toBeNull();
  });
});

type Framework = (failingCall: () => Promise<unknown>) => Promise<string>;

const FRAMEWORKS: Record<string, Framework> = {
  Express(failingCall) {
    const app = express();
    app.use(deadlineMiddleware());
    app.use(express.json());
    app.post('/', tellTimeLeft);
    app.get('/', failingCall);
    app.use((error: unknown, _: express.Request, response: express.Response, next: express.NextFunction) => {
      const reply = failureReply(error);
      if (reply) response.status(reply.status).set(reply.headers).end();
      else next(error);
    });
    return listen(app);
  },
  Fastify(failingCall) {
    const app = Fastify({ forceCloseConnections: true });
    const deadline = deadlineMiddleware();
    app.addHook('onRequest', (request, reply, done) => deadline(request.raw, reply.raw, done));
    app.post('/', async () => String(timeLeftMs()));
    app.get('/', failingCall);
    app.setErrorHandler((error, _, reply) => {
      const failure = failureReply(error);
      return failure ? reply.code(failure.status).headers(failure.headers).send() : reply.send(error);
    });
    onTestFinished(() => app.close());
    return app.listen({ host: '127.0.0.1', port: 0 });
  },
};

describe.each(Object.entries(FRAMEWORKS))('%s', (_, start) => {
  it('keeps the deadline through its body parser, and answers a spent one', async () => {
    const url = await start(async () => {});
    freezeClock();
    expect(await ask(url, '1000', latePost())).toBe(900);
    expect((await fetch(url, { headers: { [DEADLINE]: '0' } })).status).toBe(504);
  });

  it('marks the answer of its error handler', async () => {
    const below = await serve(200);
    await below.stop();
    const response = await fetch(await start(() => createFetch(NO_BACKOFF)(below.url)));
    expect([response.status, response.headers.get(RETRIED)]).toEqual([502, '1']);
  });
});
