import { createResilience, resilienceInfo } from 'keelson';
import { resilienceHooks } from 'keelson/ky';
import { sequence, startFaultServer } from 'keelson/testing';
import ky from 'ky';
import config from './keelson.config.ts';

// A local stand-in for the catalogue, which answers once and then stays down.
const server = await startFaultServer(sequence({ body: { priceCents: 8900 } }, 503));
const resilience = createResilience({ extends: config, dependencies: { catalogue: { baseUrl: server.url } } });

const api = ky.create({ baseUrl: server.url, hooks: resilienceHooks(resilience) });

for (const when of ['Catalogue up', 'Catalogue down']) {
  const response = await api.get('/products/anchor');
  const { priceCents } = await response.json<{ priceCents: number }>();
  console.log(`${when}: ${priceCents} cents, ${resilienceInfo(response)?.fallback ?? 'fresh'}.`);
}
await server.stop();
