import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CHROMIUM } from './chromium.ts';

const PROBLEM = 'there is no Chromium on the PATH, and KEELSON_CHROMIUM names none';
const isSkipped = !CHROMIUM && process.env.KEELSON_REQUIRE_CHROMIUM !== '1';

// Past the test runner, which may hide what a skipped file logs.
if (isSkipped) process.stderr.write(`\nThe browser suite was SKIPPED: ${PROBLEM}.\n\n`);

it.skipIf(isSkipped)('finds Chromium', () => {
  expect(existsSync(CHROMIUM ?? ''), `The browser suite cannot run: ${PROBLEM}`).toBe(true);
});
