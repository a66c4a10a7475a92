import { createApp, type SetUp } from './app.ts';

/** Uses each of the libraries under Keelson once, and tells how each call ended. */
export async function tour(setUp: SetUp): Promise<string[]> {
  const app = createApp({
    ...setUp,
    config: { extends: 'browser', retry: { baseDelay: 1 } },
    dependency: { bulkhead: { concurrency: 1 }, rateLimit: { calls: 100, per: '1s' } },
    fallbacks: true,
  });
  const outcomes = await Promise.all([app.call('/blip'), app.call('/once')]);
  outcomes.push(await app.call('/once'));
  outcomes.push(await app.call('/hang', { resilience: { timeout: { total: 100 } } }));
  const release = app.resilience.forceOpen('api');
  outcomes.push(await app.call('/orders', { method: 'POST', body: 'tea' }));
  release();
  await app.outbox.flush();
  // The next tour shares the store, and this outbox would deliver its write.
  await app.outbox.close();
  const told = outcomes.map(({ end, info }) => `${info?.reason ?? end}, ${info?.fallback ?? 'no fallback'}`);
  return [...told, ...app.events.filter((event) => /^(outbox|error)/.test(event))];
}
