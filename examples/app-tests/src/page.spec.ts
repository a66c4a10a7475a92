// @vitest-environment happy-dom
// @vitest-environment-options { "url": "http://shop.test" }
import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { API, getStock, renderProducts } from './shop.ts';

const server = setupServer();
beforeAll(() => server.listen({ onUnhandledFrame: 'error' }));
afterAll(() => server.close());

async function textAfter(answer: () => Response): Promise<string | null> {
  server.resetHandlers(http.get(`${API}/products`, answer));
  const list = document.createElement('ul');
  await renderProducts(list);
  return list.textContent;
}

it.each([500, 502, 503])('apologises for a %i', async (status) => {
  expect(await textAfter(() => new HttpResponse(null, { status }))).toBe('Please try again');
});

it('shows the products', async () => {
  expect(await textAfter(() => HttpResponse.json(['oar', 'sail']))).toBe('oar, sail');
});

it('counts the stock', async () => {
  server.resetHandlers(http.get(`${API}/stock`, () => HttpResponse.json({ count: 3 })));
  expect(await getStock()).toBe(3);
});
