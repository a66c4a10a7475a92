import axios from 'axios';
import { createResilience, resilienceInfo } from 'keelson';
import { protect } from 'keelson/axios';
import { loadConfig } from 'keelson/node';
import { payments, startFaultServer } from 'keelson/testing';

// A local stand-in for the payment service, which takes the money and loses its first answer.
const ledger = payments();
const server = await startFaultServer(ledger);
const overrides = { dependencies: { payments: { baseUrl: server.url } } };

const api = axios.create({ baseURL: server.url, proxy: false });
protect(api, createResilience(loadConfig(new URL('keelson.yaml', import.meta.url), { overrides })));

const response = await api.post('/charges', { amountCents: 8900 });
console.log(`Paid after ${resilienceInfo(response)?.attempts} attempts. Charges made: ${ledger.charges.length}.`);
await server.stop();
