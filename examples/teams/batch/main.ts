import { ConfigError, createResilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { loadConfig } from 'keelson/node';
import { latency, startFaultServer } from 'keelson/testing';

// A local stand-in for the catalogue.
const server = await startFaultServer(latency(20, { body: { priceCents: 8900 } }));
const overrides = { dependencies: { catalogue: { baseUrl: server.url } } };

const safeFetch = createFetch(createResilience(loadConfig(new URL('keelson.jsonc', import.meta.url), { overrides })));

// All calls start at once, and the bulkhead paces them.
const skus = Array.from({ length: 40 }, (_, index) => `sku-${index}`);
const products = await Promise.all(skus.map(async (sku) => (await safeFetch(`${server.url}/products/${sku}`)).json()));
console.log(`Exported ${products.length} products, at most ${server.peakOpen} at a time.`);

try {
  await safeFetch(`${server.url}/products/anchor`, { resilience: { retry: { attempts: 20 } } });
} catch (error) {
  if (!(error instanceof ConfigError)) throw error;
  console.log(`A call that asks for 20 attempts: ${error.issues[0]?.message}.`);
}
await server.stop();
