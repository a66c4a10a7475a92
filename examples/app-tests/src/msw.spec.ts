import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { API, getProducts, getStock } from './shop.ts';

const server = setupServer(
  http.get(`${API}/products`, () => HttpResponse.json(['oar'])),
  http.get(`${API}/stock`, () => HttpResponse.json({ count: 3 })),
);
const failWith = (init: ResponseInit) => server.use(http.get(`${API}/*`, () => new HttpResponse(null, init)));

beforeAll(() => server.listen({ onUnhandledFrame: 'error' }));
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

describe.each(['real', 'fake'])('with %s timers', (timers) => {
  beforeAll(() => void (timers === 'fake' && vi.useFakeTimers()));
  afterAll(() => void vi.useRealTimers());

  it.each([500, 502, 503])('fails on a %i', async (status) => {
    failWith({ status });
    await expect(getProducts()).rejects.toMatchObject({ response: { status } });
  });

  it('lists the products', async () => {
    expect(await getProducts()).toEqual(['oar']);
  });

  it('counts the stock, again and again', async () => {
    expect([await getStock(), await getStock(), await getStock()]).toEqual([3, 3, 3]);
  });

  it('does not know the stock when it is throttled', async () => {
    failWith({ status: 429, headers: { 'retry-after': '8' } });
    await expect(getStock()).rejects.toThrow('The stock is unknown: 429');
  });

  it('recovers within one test', async () => {
    failWith({ status: 500 });
    for (const _ of [1, 2, 3, 4]) await expect(getProducts()).rejects.toThrow();
    server.resetHandlers();
    expect(await getProducts()).toEqual(['oar']);
  });
});
