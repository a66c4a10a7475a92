import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Config, createResilience } from 'keelson';
import { type DeadlineOptions, deadlineMiddleware, failureReply } from 'keelson/node';
import { onTestFinished } from 'vitest';
import type { ClientKind } from '../support/client.ts';
import type { Dependency } from '../support/rig.ts';

export const DEADLINE = 'keelson-deadline-ms';
export const RETRIED = 'keelson-retried';

/** Resolves to the server's URL. */
export async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function listenWithDeadlines(listener: RequestListener, options?: DeadlineOptions): Promise<string> {
  const middleware = deadlineMiddleware(options);
  return listen((request, response) => middleware(request, response, () => listener(request, response)));
}

/** A service that answers each request from one call to the service below it. */
export function relay(kind: ClientKind, below: string, dependency: Dependency, top: Config = {}): Promise<string> {
  const resilience = createResilience({ ...top, dependencies: { below: { baseUrl: below, ...dependency } } });
  onTestFinished(() => resilience.dispose());
  const client = kind.create([resilience]);
  return listenWithDeadlines(async ({ url, method }, response) => {
    const { native, end, text } = await client.call(below + url, { method });
    const reply = failureReply(native);
    if (reply) response.writeHead(reply.status, reply.headers).end();
    else response.writeHead(typeof end === 'number' ? end : 500).end(text);
  });
}
