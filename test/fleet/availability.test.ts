import { expect, it } from 'vitest';
import { HAS_REDIS } from './redis-server.ts';

const isSkipped = !HAS_REDIS && process.env.KEELSON_REQUIRE_REDIS !== '1';

// Past the test runner, which may hide what a skipped file logs.
if (isSkipped) process.stderr.write('\nThe Redis suite was SKIPPED: there is no redis-server on the PATH.\n\n');

it.skipIf(isSkipped)('finds redis-server', () => {
  expect(HAS_REDIS, 'KEELSON_REQUIRE_REDIS=1, but there is no redis-server on the PATH').toBe(true);
});
