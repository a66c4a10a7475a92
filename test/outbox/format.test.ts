// format-1.json is a store as format 1 writes it. Users have such stores: add a file for a new format, and keep this one.
import { createRequire } from 'node:module';
import { createFetch } from 'keelson/fetch';
import { viaFetch } from 'keelson/outbox';
import { describe, expect, it } from 'vitest';
import FORMAT_1 from './format-1.json';
import { type App, moveClock, openApp, serve, temporaryFolder } from './rig.ts';

const API = { url: 'http://api.test' };
const WRITTEN_AT = 1_800_000_000_000;

interface Lmdb {
  putSync(key: string, value: Buffer): void;
  getRange(): Iterable<{ key: string; value: Buffer }>;
  close(): Promise<void>;
}

/** Through lmdb itself, so that the test also pins how records lie in the database. */
function openRaw(path: string): Lmdb {
  const lmdb = createRequire(new URL('../../packages/outbox/', import.meta.url))('lmdb');
  return lmdb.open({ path, noSubdir: false, overlappingSync: false, encoding: 'binary' });
}

async function plant(records: object, folder = temporaryFolder()): Promise<string> {
  const database = openRaw(folder);
  for (const [key, value] of Object.entries(records))
    database.putSync(key, Buffer.from(typeof value === 'string' ? value : JSON.stringify(value)));
  await database.close();
  return folder;
}

async function dump(folder: string): Promise<Record<string, string>> {
  const database = openRaw(folder);
  const records = Array.from(database.getRange(), ({ key, value }) => [key, value.toString()]);
  await database.close();
  return Object.fromEntries(records);
}

function answerWith(app: App, answer: (request: Request) => Promise<Response>): typeof fetch {
  const api = createFetch(app.resilience, { fetch: (input, init) => answer(new Request(input, init)) });
  app.outbox.start(app.resilience, viaFetch(api));
  return api;
}

describe('format 1', () => {
  it('is read and delivered', async () => {
    moveClock(WRITTEN_AT + 61_000 - Date.now());
    const app = openApp(API, { folder: await plant(FORMAT_1), sender: false });
    const sent: unknown[] = [];
    answerWith(app, async (request) => {
      sent.push([request.method, request.url, Object.fromEntries(request.headers), await request.text()]);
      return new Response(null, { status: 201 });
    });
    await app.outbox.flush();
    expect(sent).toEqual([
      [
        'POST',
        'http://api.test/orders?source=web',
        { 'content-type': 'application/json', 'idempotency-key': 'first' },
        '{"item":1}',
      ],
      ['DELETE', 'http://api.test/carts/7', { 'idempotency-key': 'second' }, ''],
    ]);
    const body = new TextEncoder().encode('{"item":0}');
    expect(await app.outbox.deadLetters()).toMatchObject([
      { idempotencyKey: 'refused', state: 'rejected', status: 422, body },
    ]);
    await app.outbox.close();
    expect(Object.keys(await dump(app.folder))).toEqual(['body:2a1b2c3d4e5f60718293', 'dead', 'format', 'queue']);
  });

  it('is what this release writes', async () => {
    moveClock(0);
    moveClock(WRITTEN_AT - Date.now());
    const app = openApp(API, { sender: false });
    let answer: ResponseInit = { status: 429 };
    const api = answerWith(app, async () => new Response(null, answer));
    const headersOf = (key: string): HeadersInit => ({ 'content-type': 'application/json', 'idempotency-key': key });
    await api(`${API.url}/orders`, { method: 'POST', headers: headersOf('refused'), body: '{"item":0}' });
    answer = { status: 422 };
    await app.outbox.flush();
    answer = { status: 503, headers: { 'retry-after': '60' } };
    await api(`${API.url}/orders?source=web`, { method: 'POST', headers: headersOf('first'), body: '{"item":1}' });
    await api(`${API.url}/carts/7`, { method: 'DELETE', headers: { 'idempotency-key': 'second' } });
    const ids = [...(await app.outbox.pending()), ...(await app.outbox.deadLetters())].map(({ id }) => id);
    await app.outbox.close();

    const sampleIds = [...FORMAT_1.queue, ...FORMAT_1.dead].map(({ id }) => id);
    const text = ids.reduce(
      (all, id, index) => all.replaceAll(id, sampleIds[index] ?? ''),
      JSON.stringify(await dump(app.folder)),
    );
    const written = JSON.parse(text);
    expect({ ...written, queue: JSON.parse(written.queue), dead: JSON.parse(written.dead) }).toEqual(FORMAT_1);
  });
});

describe.each([
  ['of a newer format', { format: '2', queue: 'of another shape' }, /format 2.*only format 1/],
  ['that is damaged', { format: '1', queue: '[{"id":' }, /store failed/],
])('a store %s', (_, records, message) => {
  it('is left untouched, earns no 202, and does not stop a healthy write', async () => {
    const server = await serve(503);
    const app = openApp(server, { folder: await plant(records) });
    expect((await app.write('a')).status).toBe(503);
    expect(app.errors.at(-1)?.message).toMatch(message);
    await expect(app.outbox.pending()).rejects.toThrow(message);
    server.play(201);
    expect((await app.write('b')).status).toBe(201);
    await app.outbox.close();
    expect(await dump(app.folder)).toEqual(records);
  });
});

it('stops when a newer release takes over the store that it has open', async () => {
  const app = openApp(await serve(503));
  await app.write('a');
  await plant({ format: '2' }, app.folder);
  await expect(app.outbox.flush()).rejects.toMatchObject({ code: 'format' });
});
