// A program that does its work and must then exit by itself. Arguments: the client's name, a URL, a rate limit.
import { createResilience } from 'keelson';
import { CLIENTS } from './clients.ts';

const [name, url = '', callsPerWindow] = process.argv.slice(2);
const resilience = createResilience({
  extends: 'service',
  timeout: { attempt: '5m', total: '10m', idle: '5m' },
  bulkhead: { concurrency: 1 },
  rateLimit: callsPerWindow ? { calls: Number(callsPerWindow), per: '150ms' } : { calls: 100, per: '10m' },
  fallback: { stale: { maxAge: '1h', scope: 'everyone' } },
});
const client = CLIENTS.find((kind) => kind.name === name)?.create([resilience]);

// No top-level await: only the library may keep the process alive.
void Promise.all([1, 2, 3].map(() => client?.call(url))).then((outcomes) => {
  process.stdout.write(outcomes.map((outcome) => outcome?.end).join());
});
