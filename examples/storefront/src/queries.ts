import { MutationObserver, QueryClient, QueryObserver } from '@tanstack/query-core';
import { gather, type PartOptions, resilienceInfo } from 'keelson';
import { api, outbox, resilience } from './client.ts';
import type { Fact, Order, Product, Stock } from './model.ts';

// Keelson is the one owner of retries, and must also get the calls that TanStack Query would pause while offline.
const leftToKeelson = { retry: false, networkMode: 'always' } as const;

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { ...leftToKeelson, refetchOnReconnect: true, refetchInterval: 4000 },
    mutations: leftToKeelson,
  },
});

export interface Loaded<Value> {
  readonly value: Value;
  /** Set if this is the last good answer, served in place of a failure. */
  readonly staleForSeconds?: number;
}

async function load<Value>(path: string, signal: AbortSignal): Promise<Loaded<Value>> {
  const response = await api.get(path, { signal });
  const isStale = resilienceInfo(response)?.fallback === 'stale';
  return {
    value: await response.json<Value>(),
    staleForSeconds: isStale ? Number(response.headers.get('age')) : undefined,
  };
}

function observe<Data>(key: string, read: (signal: AbortSignal) => Promise<Data>): QueryObserver<Data> {
  const observer = new QueryObserver<Data>(queryClient, { queryKey: [key], queryFn: ({ signal }) => read(signal) });
  observer.subscribe(() => {});
  return observer;
}

const fact = (path: string) => (options: PartOptions) => api.get(path, options).json<Fact>();

export const dashboard = observe('dashboard', (signal) =>
  gather(
    { points: fact('points'), delivery: fact('delivery'), suggestion: fact('suggestion') },
    { timeout: '2s', signal },
  ),
);
export const products = observe('products', (signal) => load<Product[]>('products', signal));
export const orders = observe('orders', (signal) => load<Order[]>('orders', signal));
export const queued = observe('queued', () => outbox.pending());
export const deadLetters = observe('dead letters', () => outbox.deadLetters());

const stocks = new Map<number, QueryObserver<Loaded<Stock>>>();

export function stockOf(id: number): Stock | undefined {
  const observer = stocks.get(id) ?? observe(`stock/${id}`, (signal) => load<Stock>(`stock/${id}`, signal));
  stocks.set(id, observer);
  return observer.getCurrentResult().data?.value;
}

export const ordering = new MutationObserver(queryClient, {
  mutationFn: (product: string) => api.post('orders', { json: { product } }).json(),
  onSuccess: () => void queryClient.invalidateQueries(),
});
ordering.subscribe(() => {});

outbox.subscribe(() => Promise.all([queued.refetch(), deadLetters.refetch()]));
resilience.on('outbox', ({ state }) => state === 'delivered' && orders.refetch());
resilience.on(
  'breaker',
  ({ state, path, route }) => state === 'closed' && !path && !route && queryClient.invalidateQueries(),
);
