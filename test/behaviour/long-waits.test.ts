import { createFetch } from 'keelson/fetch';
import { hang, latency, slowBody } from 'keelson/testing';
import { Agent, getGlobalDispatcher, MockAgent, setGlobalDispatcher } from 'undici';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { fetchKind, kyKind } from '../support/fetch-clients.ts';
import { serve } from '../support/rig.ts';

// Node's fetch gives up after 300 s, on timers that fake time does not move. Here that limit is as short as undici
// can time, which is about a second.
const original = getGlobalDispatcher();

setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
afterAll(() => setGlobalDispatcher(original));

const LATE_MS = 2500;
const TEN_MINUTES = { retry: false, timeout: { attempt: '10m' } } as const;

test("Node's own limit gives way only to a config that asks for longer", async () => {
  const late = await serve(latency(LATE_MS, { body: 'ok' }));
  const pausing = await serve(slowBody({ body: 'ok' }, { chunks: 2, gapMs: LATE_MS }));
  const never = await serve(hang());
  const endsOf = (kind: typeof fetchKind) =>
    [
      kind.create([TEN_MINUTES]).call(late.url),
      kind.create([{ retry: false, timeout: { idle: false } }]).call(pausing.url),
      kind.create([{ retry: false, timeout: { attempt: '4m' } }]).call(never.url),
    ].map(async (call) => (await call).end);
  const ends = await Promise.all([...endsOf(fetchKind), ...endsOf(kyKind)]);
  expect(ends).toEqual([200, 200, 'network', 200, 200, 'network']);
});

test('a global MockAgent still matches on the body', async () => {
  const [before, mock] = [getGlobalDispatcher(), new MockAgent()];
  onTestFinished(() => setGlobalDispatcher(before));
  mock.disableNetConnect();
  mock.get('https://api.example.com').intercept({ method: 'POST', path: '/', body: 'order' }).reply(201);
  setGlobalDispatcher(mock);
  const response = await createFetch(TEN_MINUTES)('https://api.example.com/', { method: 'POST', body: 'order' });
  expect(response.status).toBe(201);
});

describe("the caller's own dispatcher stays", () => {
  class Counting extends Agent {
    requests = 0;
    override dispatch(...args: Parameters<Agent['dispatch']>): boolean {
      this.requests++;
      return super.dispatch(...args);
    }
  }

  test.each<[string, (url: string, own: object) => Promise<Response>]>([
    ['on the call', (url, own) => createFetch(TEN_MINUTES)(url, own)],
    ['on a Request', (url, own) => createFetch(TEN_MINUTES)(new Request(url, own))],
    [
      'in a fetch below',
      (url, own) => createFetch(TEN_MINUTES, { fetch: (to, init) => fetch(to, { ...own, ...init }) })(url),
    ],
  ])('%s', async (_, send) => {
    const dispatcher = new Counting();
    await send((await serve(204)).url, { dispatcher });
    expect(dispatcher.requests).toBe(1);
  });
});
