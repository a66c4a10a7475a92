// A user's programs, as text, so that one check can run under each module system and each package's name.

export type Naming = (subpath: string) => string;

export const rootName: Naming = (subpath) => (subpath === 'core' ? 'keelson' : `keelson/${subpath}`);
export const scopedName: Naming = (subpath) => `@keelson/${subpath}`;

/** Defines `recover(client)`: calls a server that fails once, and gives the body and the number of attempts. */
export const RECOVER = `
async function recover(createServer, resilienceInfo, call) {
  let requests = 0;
  const server = createServer((_, response) => response.writeHead(++requests === 1 ? 503 : 200).end('fine'));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const response = await call('http://127.0.0.1:' + server.address().port);
    return { body: response.data ?? (await response.text()), attempts: resilienceInfo(response).attempts };
  } finally {
    server.closeAllConnections();
    server.close();
  }
}`;

export const RECOVERED = { body: 'fine', attempts: 2 };

/** Prints how each of the three clients fared with one shared instance, and how many calls that instance saw. */
export function threeClients(loader: 'import' | 'require', name: Naming): string {
  const load = (specifier: string): string => `${loader === 'import' ? 'await ' : ''}${loader}('${specifier}')`;
  return `${RECOVER}
(async () => {
  const { createServer } = ${load('node:http')};
  const { createResilience, resilienceInfo } = ${load(name('core'))};
  const { protect } = ${load(name('axios'))};
  const { resilienceHooks } = ${load(name('ky'))};
  const { createFetch } = ${load(name('fetch'))};
  const resilience = createResilience();
  let calls = 0;
  resilience.on('call', () => calls++);
  const axios = (${load('axios')}).default.create({ proxy: false });
  protect(axios, resilience);
  const ky = (await import('ky')).default.extend({ hooks: resilienceHooks(resilience) });
  const results = [];
  for (const call of [axios.get, ky.get, createFetch(resilience)])
    results.push(await recover(createServer, resilienceInfo, call));
  console.log(JSON.stringify({ results, calls }));
})();`;
}

/** A module that prints what each entry exports, by `import` and by `require`. */
export function exportedNames(specifiers: readonly string[]): string {
  return `
import { createRequire } from 'node:module';
const names = { imported: {}, required: {} };
for (const specifier of ${JSON.stringify(specifiers)}) {
  names.imported[specifier] = Object.keys(await import(specifier)).sort();
  names.required[specifier] = Object.keys(createRequire(import.meta.url)(specifier)).sort();
}
console.log(JSON.stringify(names));`;
}

/** Uses the per-call option of each client with no cast, and shows that the types are not `any`. */
export function typedUse(name: Naming): string {
  return `
import axios from 'axios';
import { type Config, createResilience, resilienceInfo } from '${name('core')}';
import { protect } from '${name('axios')}';
import { createFetch } from '${name('fetch')}';
import { resilienceHooks } from '${name('ky')}';

const config: Config = { extends: 'service', timeout: { attempt: '2s' } };
const resilience = createResilience(config);
// @ts-expect-error
createResilience({ retry: { attempts: 'many' } });

export async function use(): Promise<number | undefined> {
  const client = axios.create();
  const detach: () => void = protect(client, resilience);
  await client.get('/', { resilience: { retry: { attempts: 2 } } });
  // @ts-expect-error
  await client.get('/', { resilience: { retry: { attempts: 'many' } } });
  detach();

  const { default: ky } = await import('ky');
  const api = ky.extend({ hooks: resilienceHooks(resilience) });
  await api.get('/', { resilience: false });
  // @ts-expect-error
  await api.get('/', { resilience: { priority: 'utmost' } });

  const safeFetch = createFetch(resilience, { fetch });
  const forAnSdk: typeof fetch = safeFetch;
  await forAnSdk('/');
  // @ts-expect-error
  await safeFetch('/', { resilience: { priority: 'utmost' } });
  return resilienceInfo(await safeFetch('/', { resilience: { priority: 'low' } }))?.attempts;
}`;
}
