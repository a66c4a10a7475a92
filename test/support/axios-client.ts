import { Readable } from 'node:stream';
import axios, { type AxiosAdapter, type AxiosRequestConfig, type AxiosResponse } from 'axios';
import { resilienceInfo } from 'keelson';
import { protect } from 'keelson/axios';
import {
  type CallInit,
  type ClientKind,
  type End,
  type Outcome,
  openBody,
  type Transport,
  webStream,
} from './client.ts';

type AdapterName = 'http' | 'fetch';

/** Before axios 1.16, the fetch adapter has no size limits, spoils FormData in Node, and cannot show Keelson progress. */
export function isOldFetchAdapter(clientName: string): boolean {
  return clientName === 'axios over fetch' && Number(axios.VERSION.split('.')[1]) < 16;
}

export function axiosKind(adapter: AdapterName): ClientKind {
  const configOf = (url: string, { body, redirects, ...init }: CallInit = {}): AxiosRequestConfig => ({
    ...init,
    url,
    data: typeof body !== 'function' ? body : adapter === 'http' ? Readable.from(body()) : webStream(body()),
    ...(redirects === false && { maxRedirects: 0, fetchOptions: { redirect: 'error', window: null } }),
  });
  return {
    name: `axios over ${adapter}`,
    create(installs, transport) {
      const instance = axios.create({ adapter: transport ? through(transport, adapter) : adapter, proxy: false });
      for (const source of installs) protect(instance, source);
      return {
        call: (url, init) =>
          instance.request({ ...configOf(url, init), responseType: 'text' }).then(
            (response) => answered(response, response),
            (error): Outcome =>
              axios.isAxiosError(error) && error.response && error.response.status >= 300
                ? answered(error.response, error)
                : { end: endOf(error), info: resilienceInfo(error), native: error },
          ),
        async open(url, init) {
          const { data } = await instance.request({ ...configOf(url, init), responseType: 'stream' });
          if (!(data instanceof Readable)) return openBody(data);
          const pieces = data[Symbol.asyncIterator]();
          return { read: async () => (await pieces.next()).value?.toString(), cancel: () => void data.destroy() };
        },
      };
    },
  };
}

function answered({ status, data, headers }: AxiosResponse<string>, native: unknown): Outcome {
  const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  const end: End = status < 300 || native instanceof Error ? status : `other: axios resolved a ${status}`;
  return { end, text: data, headers: new Headers(pairs), info: resilienceInfo(native), native };
}

function endOf(error: unknown): End {
  if (axios.isCancel(error)) return 'cancel';
  if (!axios.isAxiosError(error)) return `other: ${error}`;
  return error.code === 'ECONNABORTED' || error.code === 'ETIMEDOUT' ? 'timeout' : 'network';
}

function through({ watch, inMemory }: Transport, name: AdapterName): AxiosAdapter {
  return async (config) => {
    if (inMemory) return { status: 204, statusText: '', headers: {}, data: '', config };
    const settled = watch?.(config.signal as AbortSignal | undefined);
    return axios.getAdapter(name)(config).finally(settled);
  };
}
