import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { type Endpoint, ScriptedEndpoint } from './endpoint.ts';
import type { Wire } from './respond.ts';
import type { Script } from './script.ts';

export interface FaultServer extends Endpoint {
  /** Such as `http://127.0.0.1:49152`. The script answers every method and path below it. */
  readonly url: string;
  /** Connections that are open now. */
  readonly connections: number;
  /** Dies: drops every connection and refuses new ones. Rejects with the first error that a script threw. */
  stop(): Promise<void>;
  /** Comes back after `stop()`, on the same port. */
  start(): Promise<void>;
}

/**
 * Plays a script on a real loopback port, for what msw cannot fake: resets, refusals and connection pools.
 *
 * @example
 * const server = await startFaultServer(sequence(networkError(), 200));
 * await api.get(`${server.url}/prices`);
 * await server.stop();
 */
export async function startFaultServer(script: Script = 200): Promise<FaultServer> {
  const server = new LoopbackEndpoint(script);
  await server.start();
  return server;
}

const LOOPBACK = '127.0.0.1';

class LoopbackEndpoint extends ScriptedEndpoint implements FaultServer {
  #port = 0;
  readonly #sockets = new Set<Socket>();
  readonly #usedSockets = new WeakSet<Socket>();
  readonly #scriptErrors: unknown[] = [];
  // Not imported, so that the msw half of the kit also loads in a browser.
  readonly #server: Server = process
    .getBuiltinModule('node:http')
    // Only the script ends an exchange or a connection.
    .createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, (request, response) => this.#accept(request, response))
    .on('connection', (socket) => {
      this.#sockets.add(socket);
      socket.once('close', () => this.#sockets.delete(socket));
    });

  get url(): string {
    return `http://${LOOPBACK}:${this.#port}`;
  }

  get connections(): number {
    return this.#sockets.size;
  }

  async start(): Promise<void> {
    if (this.#server.listening) return;
    await new Promise<void>((resolve, reject) => {
      this.#server.once('error', reject).listen(this.#port, LOOPBACK, () => {
        this.#server.off('error', reject);
        resolve();
      });
    });
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const closing = [...this.#sockets].map(
      (socket) => new Promise((resolve) => socket.once('close', resolve).destroy()),
    );
    await Promise.all([...closing, new Promise((resolve) => this.#server.close(resolve))]);
    const errors = this.#scriptErrors.splice(0);
    if (errors.length > 0) throw errors[0];
  }

  #accept(request: IncomingMessage, response: ServerResponse): void {
    const { socket, method = 'GET', headersDistinct } = request;
    const headers = new Headers();
    for (const [name, values = []] of Object.entries(headersDistinct)) {
      for (const value of values) headers.append(name, value);
    }
    const url = request.url?.startsWith('/') ? this.url + request.url : new URL(request.url ?? '', this.url).href;
    const arrival = { method, url, headers, body: request, reusedConnection: this.#usedSockets.has(socket) };
    this.#usedSockets.add(socket);
    this.serve(arrival, socketWire(socket, response)).catch((error) => {
      // The client under test would retry or swallow any answer, so stop() reports the error.
      this.#scriptErrors.push(error);
      socket.destroy();
    });
  }
}

function socketWire(socket: Socket, response: ServerResponse): Wire {
  const departure = new AbortController();
  const closed = new Promise<void>((resolve) => {
    response.once('close', () => {
      if (!response.writableFinished) departure.abort();
      resolve();
    });
  });
  const setHead = (status: number, headers: Headers): void => {
    response.statusCode = status;
    // Node's own Date header ignores fake timers.
    response.sendDate = false;
    for (const [name, value] of headers) response.appendHeader(name, value);
  };
  return {
    signal: departure.signal,
    send(status, headers, body) {
      setHead(status, headers);
      response.end(body);
      return closed;
    },
    begin(status, headers) {
      setHead(status, headers);
      response.flushHeaders();
    },
    write: (chunk) => Promise.race([closed, new Promise<void>((resolve) => response.write(chunk, () => resolve()))]),
    end: () => void response.end(),
    drop: (how) => void (how === 'reset' ? socket.resetAndDestroy() : socket.destroy()),
  };
}
