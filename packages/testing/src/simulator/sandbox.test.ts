import http from 'node:http';
import net from 'node:net';
import timers from 'node:timers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startFaultServer } from '../faults/fault-server.ts';
import { type ClientFactory, type Incident, servers, simulate, unprotected } from './index.ts';

const brief = (url = 'https://api.test/items'): Incident => ({
  name: 'brief',
  summary: '',
  seconds: 3,
  traffic: [{ url, rate: 20 }],
  server: servers.failing(50, 0.3),
});

function globals() {
  const owners = [globalThis, Math, AbortSignal, performance, timers, net.Socket.prototype, http.Agent.prototype];
  return owners.map((owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner)).map(([name, descriptor]) => ({ name, ...descriptor })),
  );
}

afterEach(() => void vi.useRealTimers());

const failures: Record<string, Partial<Incident> & { client?: ClientFactory }> = {
  'a client that cannot be built': {
    client: () => {
      throw new Error('broken');
    },
  },
  'a timer that throws': {
    server: () => () =>
      setTimeout(() => {
        throw new Error('broken');
      }, 5),
  },
};

test('puts every global back after a run', async () => {
  // Node turns some globals from accessors into values on first use.
  void [Response, Headers, AbortController, DOMException];
  const clockAndNetwork = () => [Object.getOwnPropertyDescriptor(globalThis, 'performance'), setTimeout, Date, fetch];
  const untouched = clockAndNetwork();
  await simulate({ extends: 'service' }, brief());
  expect(clockAndNetwork()).toEqual(untouched);

  const before = globals();
  await simulate({ extends: 'service' }, brief());
  expect(globals()).toEqual(before);
});

test.each(Object.entries(failures))('puts every global back after %s', async (_, { client = unprotected, ...rest }) => {
  const before = globals();
  await expect(simulate(client, { ...brief(), ...rest })).rejects.toThrow('broken');
  expect(globals()).toEqual(before);
  expect((await simulate(unprotected, brief())).figures.load).toBe(1);
});

test('runs that start together take turns', async () => {
  const run = (seed: number) => simulate({ extends: 'service' }, brief(), { seed });
  expect(await Promise.all([run(1), run(2)])).toEqual([await run(1), await run(2)]);
});

test('refuses to run under fake timers, and leaves them in place', async () => {
  vi.useFakeTimers();
  await expect(simulate(unprotected, brief())).rejects.toThrow('turn fake timers off');
  expect(vi.isFakeTimers()).toBe(true);
});

test('AbortSignal.timeout keeps virtual time', async () => {
  const impatient: ClientFactory = (fetch) => (url) => fetch(url, { signal: AbortSignal.timeout(5) });
  expect(Object.keys((await simulate(impatient, brief())).failures)).toEqual([expect.stringContaining('TimeoutError')]);
});

test('no client reaches the real server at the simulated URL', async () => {
  const server = await startFaultServer();
  onTestFinished(() => server.stop());
  const realFetch = fetch;

  const viaGlobal = await simulate(() => (url, call) => fetch(url, call), brief(server.url));
  expect(viaGlobal.figures.load).toBe(1);
  const viaHttp: ClientFactory = () => (url) => new Promise((_, reject) => http.get(url).on('error', reject));
  await expect(simulate(viaHttp, brief(server.url))).rejects.toThrow('must use the given fetch');
  await expect(simulate(() => realFetch, brief(server.url))).rejects.toThrow('must use the given fetch');

  await fetch(`${server.url}/afterwards`);
  expect(server.attempts.map((attempt) => attempt.path)).toEqual(['/afterwards']);
});
