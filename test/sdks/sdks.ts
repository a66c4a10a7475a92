import Anthropic from '@anthropic-ai/sdk';
import { createClient } from '@supabase/supabase-js';
import { GraphQLClient } from 'graphql-request';
import { createFetch } from 'keelson/fetch';
import { graphqlOperation } from 'keelson/graphql';
import { Octokit } from 'octokit';
import OpenAI from 'openai';
import Stripe from 'stripe';

// Each SDK with its own defaults, and by its recipe in docs/sdks.md. Change the two together.

/** Makes one call, whose request holds `id` in its URL or body. Rejects unless the SDK reports a success. */
export type SdkCall = (id: string) => Promise<unknown>;

export interface Sdk {
  readonly name: string;
  alone(url: string): SdkCall;
  withKeelson(url: string): SdkCall;
}

const timeout = { attempt: '80s', total: '5m' } as const;
const messagesOf = (content: string) => [{ role: 'user' as const, content }];

export function openaiAt(baseURL: string, options: ConstructorParameters<typeof OpenAI>[0] = {}): SdkCall {
  const client = new OpenAI({ baseURL, apiKey: 'unused', ...options });
  return (id) => client.chat.completions.create({ model: 'local', messages: messagesOf(id) });
}

export function anthropicAt(baseURL: string, options: ConstructorParameters<typeof Anthropic>[0] = {}): SdkCall {
  const client = new Anthropic({ baseURL, apiKey: 'unused', ...options });
  return (id) => client.messages.create({ model: 'local', max_tokens: 100, messages: messagesOf(id) });
}

export function stripeAt(url: string, options: Stripe.StripeConfig = {}, isRead = false): SdkCall {
  const { hostname: host, port } = new URL(url);
  const client = new Stripe('unused', { host, port, protocol: 'http', ...options });
  return (id) => (isRead ? client.customers.retrieve(id) : client.customers.create({ name: id }));
}

export function supabaseAt(url: string, fetch?: typeof globalThis.fetch, isWrite = false): SdkCall {
  const client = createClient(url, 'unused', { global: { fetch }, auth: { autoRefreshToken: false } });
  return async (id) => {
    const table = client.from('items');
    return (isWrite ? table.insert({ id }) : table.select().eq('id', id)).throwOnError();
  };
}

/** What the `octokit` package does by default. It has to be given again with any other throttle option. */
const retryOnce = (_: number, __: unknown, ___: unknown, retryCount: number): boolean => retryCount === 0;

function octokitAt(baseUrl: string, method: 'GET' | 'POST', fetch?: typeof globalThis.fetch): SdkCall {
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  // Octokit's throttle is shared by all clients with one id.
  const throttle = { id: baseUrl, onRateLimit: retryOnce, onSecondaryRateLimit: retryOnce };
  const octokit = new Octokit({ baseUrl, log: quiet, throttle, request: { fetch } });
  if (fetch) {
    octokit.hook.before('request', ({ method, request }) => {
      if (method !== 'POST' && method !== 'PATCH') request.retries = 0;
    });
  }
  return (id) => octokit.request(`${method} /repos/acme/shop/labels`, { name: id });
}

function graphqlAt(url: string, operation: 'query' | 'mutation', fetch?: typeof globalThis.fetch): SdkCall {
  const client = new GraphQLClient(`${url}/graphql`, { fetch });
  return (id) => client.request(`${operation} Item($id: ID!) { item(id: $id) }`, { id });
}

const graphqlFetch = (url: string) =>
  createFetch({ timeout, dependencies: { shop: { baseUrl: `${url}/graphql`, treatAs: graphqlOperation } } });

export const SDKS: readonly Sdk[] = [
  {
    name: 'openai',
    alone: (url) => openaiAt(url),
    withKeelson: (url) => openaiAt(url, { fetch: createFetch({ extends: 'streaming' }) }),
  },
  {
    name: 'Anthropic',
    alone: (url) => anthropicAt(url),
    withKeelson: (url) => anthropicAt(url, { fetch: createFetch({ extends: 'streaming' }) }),
  },
  {
    name: 'Stripe',
    // The timeout of its client for node:http is a socket's, which fake time does not move.
    alone: (url) => stripeAt(url, { httpClient: Stripe.createFetchHttpClient() }),
    withKeelson: (url) => stripeAt(url, { httpClient: Stripe.createFetchHttpClient(createFetch({ timeout })) }),
  },
  ...(['GET', 'POST'] as const).map(
    (method): Sdk => ({
      name: `Octokit, ${method}`,
      alone: (url) => octokitAt(url, method),
      withKeelson: (url) => octokitAt(url, method, createFetch({ timeout })),
    }),
  ),
  ...[false, true].map(
    (isWrite): Sdk => ({
      name: `Supabase, ${isWrite ? 'insert' : 'select'}`,
      alone: (url) => supabaseAt(url, undefined, isWrite),
      withKeelson: (url) => supabaseAt(url, createFetch({ timeout }), isWrite),
    }),
  ),
  ...(['query', 'mutation'] as const).map(
    (operation): Sdk => ({
      name: `graphql-request, ${operation}`,
      alone: (url) => graphqlAt(url, operation),
      withKeelson: (url) => graphqlAt(url, operation, graphqlFetch(url)),
    }),
  ),
];
