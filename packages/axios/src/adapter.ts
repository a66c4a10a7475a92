import axios, { type AxiosAdapter, type InternalAxiosRequestConfig } from 'axios';

type Choice = InternalAxiosRequestConfig['adapter'];

export interface Adapter {
  readonly send: AxiosAdapter;
  /** `http`, `xhr` or `fetch`. A custom adapter has none. */
  readonly name: string | undefined;
}

/** The config picks the fetch adapter's `env`. axios's types leave that argument out. */
const getAdapter = axios.getAdapter as (
  choice: Choice,
  config: InternalAxiosRequestConfig,
) => AxiosAdapter & { adapterName?: string };

export function adapterOf(given: Choice, config: InternalAxiosRequestConfig): Adapter {
  const choice = given || axios.defaults.adapter;
  const send = getAdapter(choice, config);
  // Since axios 1.12, the fetch adapter is made on demand and carries no name.
  return {
    send,
    name:
      send.adapterName ?? (choice === send || (Array.isArray(choice) && choice.includes(send)) ? undefined : 'fetch'),
  };
}
