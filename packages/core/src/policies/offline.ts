const LOOPBACK = /\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

export function isOffline(): boolean {
  return globalThis.navigator?.onLine === false;
}

/** Without a network, a server on this machine or a service worker can still answer. */
export function isUnreachable(origin: string): boolean {
  return isOffline() && !LOOPBACK.test(origin) && !navigator.serviceWorker?.controller;
}
