import type { Mode } from './model.ts';

export let mode: Mode = 'healthy';

/** A page cannot pull its own cable. So the API drops its connections, and this tells the page what a browser would. */
function actOffline(isOffline: boolean): void {
  if (isOffline) Object.defineProperty(navigator, 'onLine', { value: false, configurable: true });
  else Reflect.deleteProperty(navigator, 'onLine');
  dispatchEvent(new Event(isOffline ? 'offline' : 'online'));
}

/** Without a mode, takes on the one that the server is in. */
export async function switchTo(wanted?: Mode): Promise<void> {
  const response = await fetch('/control', wanted && { method: 'PUT', body: JSON.stringify({ mode: wanted }) });
  const wasOffline = mode === 'offline';
  ({ mode } = await response.json());
  if (wasOffline !== (mode === 'offline')) actOffline(!wasOffline);
}
