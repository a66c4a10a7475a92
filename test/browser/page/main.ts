import * as core from 'keelson';
import { type App, createApp, type SetUp } from './app.ts';
import { tour } from './tour.ts';

/** A message starts the work, since code that the test injects is exempt from the page's CSP. */
function tourIn(place: 'page' | 'worker', setUp: SetUp): Promise<string[]> {
  return new Promise((resolve, reject) => {
    if (place === 'page') {
      addEventListener('message', () => resolve(tour(setUp)), { once: true });
      postMessage(null);
      return;
    }
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(setUp);
  });
}

export interface Fixture {
  readonly coreExports: readonly string[];
  readonly createApp: typeof createApp;
  readonly tourIn: typeof tourIn;
}

declare global {
  interface Window {
    fixture: Fixture;
    app: App;
  }
}

window.fixture = { coreExports: Object.keys(core), createApp, tourIn };
