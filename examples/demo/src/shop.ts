import { setTimeout as sleep } from 'node:timers/promises';
import type { AxiosInstance } from 'axios';
import { LocalBackends } from './backends.ts';
import { checkOut, createApi, type Order } from './checkout.ts';

/** A shopper who sees an error presses Pay once more, after this long. */
const SECOND_PRESS_MS = 300;

export interface Visit {
  readonly paid: boolean;
  readonly sawError: boolean;
  readonly durationMs: number;
}

/** One side of the demo: the checkout service, its servers, and what its shoppers went through. */
export interface Shop {
  readonly api: AxiosInstance;
  readonly backends: LocalBackends;
  readonly visits: Visit[];
  /** Requests that reached the catalogue while it was down. */
  outageRequests: number;
}

export async function openShop(): Promise<Shop> {
  const backends = await LocalBackends.start();
  return { api: await createApi(backends), backends, visits: [], outageRequests: 0 };
}

export async function visit({ api, backends, visits }: Shop, order: Order): Promise<Visit> {
  const start = performance.now();
  const pressPay = (): Promise<boolean> =>
    checkOut(api, backends, order).then(
      () => true,
      () => false,
    );
  const sawError = !(await pressPay());
  const paid = !sawError || (await sleep(SECOND_PRESS_MS).then(pressPay));
  const result = { paid, sawError, durationMs: performance.now() - start };
  visits.push(result);
  return result;
}
