import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, type BrowserContext, chromium } from 'playwright-core';
import { createScratch } from '../../scripts/packaging/scratch.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The program that `KEELSON_CHROMIUM` names, or else the first on the PATH. */
export const CHROMIUM: string | undefined =
  process.env.KEELSON_CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

// Names under .test are loopback, yet neither a secure context nor exempt from being offline. No other name resolves.
const ARGS = ['--no-proxy-server', '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: CHROMIUM, args: ARGS });
}

/** A browser whose background tabs are really hidden. Playwright's own launch keeps every tab visible and unthrottled. */
export async function launchWithHiddenTabs(): Promise<{ context: BrowserContext; close(): Promise<void> }> {
  const profile = await createScratch();
  const flags = ['--headless', '--disable-gpu', '--no-first-run', '--disable-background-networking'];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  flags.push('--remote-debugging-port=0', `--user-data-dir=${profile.folder}`);
  const child = spawn(CHROMIUM as string, [...flags, ...ARGS, 'about:blank'], { stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  const address = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => /ws:\S+/.exec(line)?.forEach(resolve));
    closed.then(() => reject(new Error('Chromium ended before it was ready')), reject);
  });
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  return {
    context: browser.contexts()[0] as BrowserContext,
    async close() {
      await browser.close();
      child.kill();
      await closed;
      await profile[Symbol.asyncDispose]();
    },
  };
}
