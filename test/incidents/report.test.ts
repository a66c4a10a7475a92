import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from 'keelson/cli';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, launch } from '../browser/chromium.ts';

const MARKUP = `</script><img src=x onerror="document.title='ran'"><!--$&`;

const options = { skip: !CHROMIUM, timeout: 90_000 };

test('the report draws its timelines with no request, and shows names as text', options, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'keelson-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = join(folder, '<b>team&amp;.json');
  const report = join(folder, 'report.html');
  writeFileSync(config, JSON.stringify({ dependencies: { [MARKUP]: { baseUrl: 'https://pay.test' } } }));
  const silent = { write() {} };
  const args = ['simulate', config, '--only', 'outage', '--rate', '20', '--report', report];
  expect(await run(args, { stdout: silent, stderr: silent, env: {} })).toBe(0);

  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 1400 } });
  const trouble: string[] = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));
  await page.goto(pathToFileURL(report).href);

  await expect.poll(() => page.locator('#outage canvas').count(), { timeout: 20_000 }).toBe(5);
  expect(await page.locator('dd').allTextContents()).toContain(MARKUP);
  expect(await page.title()).toBe(`Incident rehearsal: ${config}`);
  expect(await page.locator('img, h1 b, .u-legend b').count()).toBe(0);

  // The outage covers seconds 15 to 45 of 75, and the cursor of one chart moves those of the others.
  const breaker = page.locator('[data-series=breaker] .u-legend');
  const area = page.locator('[data-series=successes] .u-over');
  const { width = 0 } = (await area.boundingBox()) ?? {};
  await area.hover({ position: { x: width * 0.1, y: 20 } });
  await expect.poll(() => breaker.textContent()).toMatch(/closed$/);
  await area.hover({ position: { x: width * 0.4, y: 20 } });
  await expect.poll(() => breaker.textContent()).toMatch(/open$/);
  expect(trouble).toEqual([]);
});
