import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { errorRate, hang, networkError, payments } from 'keelson/testing';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../../scripts/packaging/run.ts';
import { ROOT } from '../../scripts/packaging/workspace.ts';
import { INSTALL_TIMEOUT_MS, installedProject } from '../install/project.ts';
import { accepted, CLIENTS, eventually, folderOfFormat1, keysSent, openApp, serve, temporaryFolder } from './rig.ts';
import { writerProgram } from './writer.ts';

const project = await installedProject();
afterAll(() => project[Symbol.asyncDispose]());
await project.write({ 'writer.mjs': writerProgram('import'), 'writer.cjs': writerProgram('require') });
const withoutLmdb = await project
  .node('writer.mjs', JSON.stringify({ folder: join(project.folder, 'store') }))
  .catch(String);
await project.link(['lmdb'], join(ROOT, 'packages/outbox'));

const linesOf = (output: string): string[] => output.trim().split('\n');

it('says what to install when lmdb is missing', () => {
  expect(withoutLmdb).toContain('npm install lmdb');
});

it.each(['writer.mjs', 'writer.cjs'])('%s exits with writes queued, and its next run delivers them', async (file) => {
  const server = await serve(503);
  const settings = { url: server.url, folder: temporaryFolder(), strictOrder: true };
  const output = await project.node(file, JSON.stringify({ ...settings, name: 'a', sizes: [0, 0] }));
  expect(linesOf(output)).toEqual(['a.0 202', 'a.1 202']);
  server.play(201);
  await project.node(file, JSON.stringify(settings));
  expect(accepted(server)).toEqual(['a.0', 'a.1']);
});

it.skipIf(process.platform === 'win32')('answers no 202 when the disk takes no more, and carries on', async () => {
  const server = await serve(503);
  const settings = JSON.stringify({ url: server.url, folder: temporaryFolder(), name: 'a', sizes: [4e6, 0] });
  const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, 'writer.mjs', settings];
  expect(linesOf(await run('sh', limited, project.folder))).toEqual(['error store', 'a.0 503', 'a.1 202']);
});

function startWriter(settings: object): ChildProcessByStdio<null, Readable, null> {
  const child = spawn(process.execPath, ['writer.mjs', JSON.stringify(settings)], {
    cwd: project.folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

it('delivers, once and with its key, a write that was under way when its process was killed', async () => {
  const server = await serve(hang());
  const settings = { url: server.url, folder: temporaryFolder() };
  const child = startWriter({ ...settings, name: 'a', sizes: [0] });
  await server.received(1);
  child.kill('SIGKILL');
  await once(child, 'close');
  server.play(201);
  await project.node('writer.mjs', JSON.stringify({ ...settings, drain: 'to the end' }));
  expect(accepted(server)).toEqual(['a.0']);
  expect(keysSent(server).size).toBe(1);
});

it.each([undefined, 0, 2, 5, 10])(
  'loses nothing to a kill %s ms after the migration hands its changes over',
  async (afterMs) => {
    const folder = folderOfFormat1();
    const child = startWriter({ url: 'http://api.test', folder, signal: 'SIGKILL', afterMs });
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
    const app = openApp({ url: 'http://api.test' }, { folder, sender: false });
    expect(await app.pendingBodies()).toEqual(Array.from({ length: 300 }, (_, index) => String(index)));
    expect(await app.storedWrites()).toBe(304);
  },
);

describe.skipIf(process.platform === 'win32').each(CLIENTS.slice(0, 3))('through $name', (kind) => {
  it('a process stays live, and fails in time, while another is stopped with the lock of their store', async () => {
    const server = await serve(({ body }) => (body === 'good' ? 201 : 503));
    const folder = temporaryFolder();
    const child = startWriter({ url: server.url, folder, name: 'a', sizes: [0], signal: 'SIGSTOP' });
    await once(child.stdout, 'data');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const app = openApp(server, { kind, folder, route: { timeout: { attempt: '1h', total: '1h' } } });
    const results = Promise.all([app.write('good'), app.write('bad')]);
    // Real time passes here, in which a store that works would answer.
    await sleep(300);
    await vi.advanceTimersByTimeAsync(10_000);
    expect((await results).map(({ status }) => status)).toEqual([201, 503]);
    expect(app.errors.at(-1)?.code).toBe('store');

    vi.useRealTimers();
    child.kill('SIGKILL');
    await eventually(async () => expect((await app.write('bad')).status).toBe(202));
  });
});

describe.each([
  { processes: 1, seed: 1, strictOrder: true },
  { processes: 2, seed: 2, strictOrder: true },
  { processes: 2, seed: 3, strictOrder: false },
])(
  '$processes at a time on one store, with strictOrder $strictOrder, killed at random moments',
  ({ processes, seed, strictOrder }) => {
    const LIVES = strictOrder ? 10 : 5;

    it('lose no acknowledged write, apply each once, and keep any order', { timeout: INSTALL_TIMEOUT_MS }, async () => {
      const provider = payments({ loseResponses: 0, processingMs: 2 });
      const losingAnswers = errorRate(0.1, {
        seed,
        fault: (attempt) => provider(attempt).then(networkError),
        healthy: provider,
      });
      const server = await serve(errorRate(0.25, { seed: seed + 10, fault: 503, healthy: losingAnswers }));
      const settings = { url: server.url, folder: temporaryFolder(), strictOrder };
      const said: string[] = [];

      async function liveAndDie(name: string, [afterWrites, thenMs]: [number, number]): Promise<void> {
        const child = startWriter({ ...settings, name, sizes: Array(2000).fill(0), drain: 'for ever' });
        let count = 0;
        createInterface(child.stdout).on('line', (line) => {
          said.push(line);
          if (++count === afterWrites) void sleep(thenMs).then(() => child.kill('SIGKILL'));
        });
        expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
      }

      const moment = fc.noBias(fc.tuple(fc.integer({ min: 1, max: 15 }), fc.integer({ min: 0, max: 25 })));
      await Promise.all(
        Array.from({ length: processes }, async (_, slot) => {
          for (const [life, when] of (await fc.sample(moment, { seed: seed + slot, numRuns: LIVES })).entries())
            await liveAndDie(`p${slot}-${life}`, when);
        }),
      );
      const last = await project.node('writer.mjs', JSON.stringify({ ...settings, drain: 'to the end' }));
      expect(linesOf(last)).toEqual(['empty, with dead letters: 0']);

      const applied = provider.charges.map(({ body }) => body);
      const acknowledged = said.flatMap((line) => /^(\S+) 20[12]$/.exec(line)?.[1] ?? []);
      expect(said.filter((line) => line.endsWith(' 202')).length).toBeGreaterThan(LIVES);
      expect(said.filter((line) => line.startsWith('error') && line !== 'error full')).toEqual([]);
      expect(applied).toEqual(expect.arrayContaining(acknowledged));
      expect(new Set(applied).size).toBe(applied.length);
      for (const life of strictOrder ? new Set(acknowledged.map((id) => id.split('.')[0])) : []) {
        const numbers = applied.filter((id) => id.startsWith(`${life}.`)).map((id) => Number(id.split('.')[1]));
        expect(numbers).toEqual(numbers.toSorted((one, other) => one - other));
      }
    });
  },
);
