import type { Resilience } from 'keelson';
import { createElement, StrictMode, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

/** Shows the status of the dependency `api` through React, from the whole snapshot. */
export function showStatus(resilience: Resilience): void {
  function Status(): string | undefined {
    const snapshot = useSyncExternalStore(resilience.subscribe, resilience.snapshot);
    // A slow render, during which every countdown moves on.
    for (const end = performance.now() + 30; performance.now() < end;);
    return snapshot.dependencies.api?.status;
  }
  const root = document.body.appendChild(document.createElement('main'));
  createRoot(root).render(createElement(StrictMode, null, createElement(Status)));
}
