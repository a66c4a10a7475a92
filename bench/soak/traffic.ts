import { Agent } from 'node:http';
import axios from 'axios';
import { type Config, type Resilience, resilienceInfo } from 'keelson';
import { protect } from 'keelson/axios';
import { createFetch } from 'keelson/fetch';
import { resilienceHooks } from 'keelson/ky';
import ky from 'ky';
import { lottery } from './faults.ts';

const CALLERS = 200;

/** Far beyond every timeout in the config. */
const STUCK_AFTER_MS = 30_000;

/** The same as Node's fetch allows an idle connection. */
const IDLE_SOCKET_MS = 4000;

/** Short waits, and one dependency with every policy on and too few slots. */
export function soakConfig(busyBaseUrl: string): Config {
  return {
    timeout: { attempt: '250ms', total: '2s', idle: '250ms' },
    retry: { baseDelay: '2ms', maxDelay: '20ms' },
    dependencies: {
      busy: {
        baseUrl: busyBaseUrl,
        bulkhead: { concurrency: 24, queue: 32, adaptive: true },
        breaker: { consecutiveFailures: 4, openFor: '20ms' },
        rateLimit: { calls: 200, per: '100ms', adaptive: true },
        replicas: [busyBaseUrl, `${busyBaseUrl}/replica`],
        coalesce: { scope: 'soak' },
        hedge: { after: '10ms' },
        idempotency: { key: 'generate' },
        fallback: { stale: { maxAge: '1m', scope: 'soak' } },
      },
    },
  };
}

export interface Traffic {
  /** How many calls ended in each way. */
  readonly endings: ReadonlyMap<string, number>;
  /** Calls the URLs from many callers at once. Rejects if a call never settles. */
  send(urls: IterableIterator<string>): Promise<void>;
}

/** Mixes the three clients, reads and writes, aborts and unread bodies. Most calls share `signal`. */
export function createTraffic(resilience: Resilience, signal: AbortSignal, stub?: typeof fetch): Traffic {
  const safeFetch = createFetch(resilience, { fetch: stub });
  const api = ky.create({ fetch: stub, hooks: resilienceHooks(resilience) });
  const instance = axios.create({
    ...(stub && { adapter: 'fetch', env: { fetch: stub } }),
    httpAgent: new Agent({ keepAlive: true, timeout: IDLE_SOCKET_MS }),
    responseType: 'arraybuffer',
    proxy: false,
  });
  protect(instance, resilience);

  const drawClient = lottery({ fetch: 1, ky: 1, axios: 1 }, 2);
  const drawMethod = lottery({ GET: 4, POST: 1 }, 3);
  const drawManner = lottery({ reads: 80, ignoresBody: 8, cancelsBody: 4, aborts: 8 }, 4);

  async function call(url: string): Promise<string> {
    const [client, method, manner] = [drawClient(), drawMethod(), drawManner()];
    const own = manner === 'aborts' ? new AbortController() : undefined;
    const timer = own && setTimeout(() => own.abort(), 1);
    const init = { method, body: method === 'POST' ? '{}' : undefined, signal: own?.signal ?? signal };
    try {
      if (client === 'axios') {
        const response = await instance.request({ url, method, data: init.body, signal: init.signal });
        return resilienceInfo(response)?.fallback ?? 'answered';
      }
      const response = await (client === 'ky' ? api(url, init) : safeFetch(url, init));
      if (manner === 'cancelsBody') await response.body?.cancel();
      else if (manner !== 'ignoresBody') await response.arrayBuffer();
      return resilienceInfo(response)?.fallback ?? (response.ok ? 'answered' : 'http');
    } catch (error) {
      return own?.signal.aborted ? 'aborted' : (resilienceInfo(error)?.reason ?? `body: ${(error as Error).name}`);
    } finally {
      clearTimeout(timer);
    }
  }

  const endings = new Map<string, number>();

  function caller(urls: IterableIterator<string>): Promise<void> {
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(() => reject(new Error('A call never settled')), STUCK_AFTER_MS);
      const work = async (): Promise<void> => {
        for (const url of urls) {
          const ending = await call(url);
          endings.set(ending, (endings.get(ending) ?? 0) + 1);
          watchdog.refresh();
          // A refusal can settle without a turn of the event loop, and a loop of them would starve the timers.
          await new Promise(setImmediate);
        }
        clearTimeout(watchdog);
      };
      work().then(resolve, reject);
    });
  }

  return {
    endings,
    async send(urls) {
      await Promise.all(Array.from({ length: CALLERS }, () => caller(urls)));
    },
  };
}
