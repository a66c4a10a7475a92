import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A key and its self-signed certificate, in one text. */
export const PEM: Buffer = execFileSync(
  'openssl',
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(
    ' ',
  ),
  { stdio: 'pipe' },
);

/** Serves on loopback until the test ends, and resolves to the origin. */
export async function listen(server: Server, scheme: string): Promise<string> {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket));
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
