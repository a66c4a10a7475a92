import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Room for a thousand callers that connect at once. */
const BACKLOG = 4096;

export interface ServerProcess extends Disposable {
  readonly origin: string;
}

/** Runs a server's module in a process of its own, so that its work stays out of the client's event loop and heap. */
export async function startServer(module: URL = new URL('./server.ts', import.meta.url)): Promise<ServerProcess> {
  const child = fork(module, { execArgv: process.execArgv.filter((flag) => !/^--(cpu-prof|prof|inspect)/.test(flag)) });
  const [port] = await once(child, 'message');
  return { origin: `http://127.0.0.1:${port}`, [Symbol.dispose]: () => child.disconnect() };
}

/** The other end of `startServer`. */
export function serveParent(server: Server): void {
  // A contestant's connections sit idle during the others' turns, and must not be closed as it takes them up again.
  server.keepAliveTimeout = 0;
  server.listen({ host: '127.0.0.1', port: 0, backlog: BACKLOG }, () => {
    process.send?.((server.address() as AddressInfo).port);
  });
  process.on('disconnect', () => process.exit());
}
