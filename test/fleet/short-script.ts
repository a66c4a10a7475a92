// Makes three calls in a fleet and closes nothing of Keelson's. It has to print three answers, and then to end.
import { Redis } from 'ioredis';
import { createResilience } from 'keelson';
import { createFetch } from 'keelson/fetch';
import { joinFleet } from 'keelson/redis';

const [port, name = '', url = ''] = process.argv.slice(2);
const resilience = createResilience({
  timeout: false,
  bulkhead: { concurrency: 1 },
  rateLimit: { calls: 9, per: '1h' },
});
joinFleet(resilience, {
  redis: new Redis({ host: '127.0.0.1', port: Number(port), lazyConnect: true }),
  name,
  size: 1,
  timeout: '250ms',
});
const send = createFetch(resilience);
const answers = await Promise.all([1, 2, 3].map(async () => (await send(url)).text()));
process.send?.(answers);
