// Playwright makes every tab that it sees visible and unthrottled, so this one is driven by the DevTools protocol alone.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { createScratch } from '../../scripts/packaging/scratch.ts';
import { ARGS, CHROMIUM } from './chromium.ts';

export interface Evaluator {
  /** Runs a function in the page, with plain data in and out. */
  evaluate<Given, Result>(run: (given: Given) => Result | Promise<Result>, given?: Given): Promise<Result>;
}

type Send = <Result>(method: string, params?: object, sessionId?: string) => Promise<Result>;

/** Messages are JSON, each ended by a zero byte. */
function connect(input: Writable, output: Readable): Send {
  const replies = new EventEmitter();
  let rest = '';
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const texts = (rest + chunk).split('\0');
    rest = texts.pop() ?? '';
    for (const message of texts.map((text) => JSON.parse(text))) replies.emit(String(message.id), message);
  });
  let lastId = 0;
  return async (method, params, sessionId) => {
    input.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [{ result, error = result.exceptionDetails }] = await once(replies, String(lastId));
    if (error) throw new Error(`${method} failed: ${JSON.stringify(error)}`);
    return result;
  };
}

/** Opens a background tab in a browser of its own, until the test ends. */
export async function openHiddenTab(url: string): Promise<Evaluator> {
  const profile = await createScratch();
  // Playwright, too, runs without the sandbox, which many containers cannot offer.
  const flags = ['--headless', '--no-sandbox', '--disable-gpu', '--no-first-run', '--disable-background-networking'];
  const args = [...flags, ...ARGS, '--remote-debugging-pipe', `--user-data-dir=${profile.folder}`, 'about:blank'];
  const child = spawn(CHROMIUM as string, args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  const send = connect(child.stdio[3] as Writable, child.stdio[4] as Readable);
  onTestFinished(async () => {
    void send('Browser.close');
    await closed;
    await profile[Symbol.asyncDispose]();
  }, 60_000);

  const { targetId } = await send<{ targetId: string }>('Target.createTarget', { url, background: true });
  const { sessionId } = await send<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
  return {
    async evaluate<Given, Result>(run: (given: Given) => Result | Promise<Result>, given?: Given) {
      const params = { expression: `(${run})(${JSON.stringify(given)})`, awaitPromise: true, returnByValue: true };
      return (await send<{ result: { value: Result } }>('Runtime.evaluate', params, sessionId)).result.value;
    },
  };
}
