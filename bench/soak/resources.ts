import { subscribe } from 'node:diagnostics_channel';
import { getEventListeners } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';

/** Finalizers run between collections, and may let go of more. */
const COLLECTIONS = 3;

/** Heap and buffers that are still held after collection. */
export async function retainedBytes(): Promise<number> {
  if (!globalThis.gc) throw new Error('Run Node with --expose-gc');
  for (let pass = 0; pass < COLLECTIONS; pass++) {
    globalThis.gc();
    await sleep(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The optimiser goes on compiling for minutes, which is no leak. */
function codeBytes(): number {
  const sizes = getHeapCodeStatistics();
  return sizes.code_and_metadata_size + sizes.bytecode_and_metadata_size;
}

export interface Resources {
  readonly 'memory, MB': number;
  readonly sockets: number;
  /** Those that would keep the process alive. Others that piled up would show in the memory. */
  readonly timers: number;
  readonly 'listeners on the signal': number;
}

/** Starts counting sockets, and returns a function that reads everything. */
export function watchResources(signal: AbortSignal): () => Promise<Resources> {
  let sockets = 0;
  subscribe('net.client.socket', (message) => {
    sockets++;
    (message as { socket: Socket }).socket.once('close', () => sockets--);
  });
  return async () => ({
    'memory, MB': ((await retainedBytes()) - codeBytes()) / 1e6,
    sockets,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
    'listeners on the signal': getEventListeners(signal, 'abort').length,
  });
}
