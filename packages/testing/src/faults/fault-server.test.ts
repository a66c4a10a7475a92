import { Agent } from 'node:http';
import axios from 'axios';
import { expect, onTestFinished, test } from 'vitest';
import { startFaultServer } from './fault-server.ts';
import { staleKeepAlive } from './patterns.ts';
import type { Script } from './script.ts';
import { closeConnection, networkError } from './steps.ts';

async function start(script: Script) {
  const server = await startFaultServer(script);
  onTestFinished(() => server.stop());
  return server;
}

test('a reset and an orderly close reach the client as different errors', async () => {
  const server = await start(networkError());
  await expect(fetch(server.url)).rejects.toMatchObject({ cause: { code: 'ECONNRESET' } });
  server.play(closeConnection());
  await expect(fetch(server.url)).rejects.toMatchObject({ cause: { code: 'UND_ERR_SOCKET' } });
});

test('a stopped server refuses connections, and comes back on its port', async () => {
  const server = await start(200);
  const { url } = server;
  await server.stop();
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  await server.start();
  expect((await fetch(url)).status).toBe(200);
  expect(server.connections).toBe(1);
});

test('staleKeepAlive() closes a connection only when it is reused', async () => {
  const server = await start(staleKeepAlive());
  const client = axios.create({ httpAgent: new Agent({ keepAlive: true, maxSockets: 1 }) });
  await client.get(server.url);
  await expect(client.get(server.url)).rejects.toMatchObject({ code: 'ECONNRESET' });
  await client.get(server.url);
  expect(server.attempts.map(({ reusedConnection }) => reusedConnection)).toEqual([false, true, false]);
});

test('an upload that breaks off is recorded and never reaches the script', async () => {
  let played = false;
  const server = await start(() => {
    played = true;
    return 200;
  });
  const caller = new AbortController();
  const body = new ReadableStream({ start: (controller) => controller.enqueue(new Uint8Array(3)) });
  const init = { method: 'PUT', body, duplex: 'half', signal: caller.signal };
  const call = fetch(server.url, init).catch(() => {});
  await expect.poll(() => server.attempts[0]?.bodyBytes).toBe(3);
  caller.abort();
  await call;
  await server.received(1);
  await expect.poll(() => server.attempts[0]?.state).toBe('abandoned');
  expect(played).toBe(false);
});

test('stop() reports what a script threw', async () => {
  const server = await start(() => {
    throw new Error('a typo in the script');
  });
  await expect(fetch(server.url)).rejects.toBeInstanceOf(TypeError);
  await expect(server.stop()).rejects.toThrow('a typo in the script');
});
