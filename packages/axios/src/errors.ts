import { classifyFailure, type Refused, type TimedOut } from '@keelson/core/adapter';
import axios, { type AxiosError, type AxiosResponse, type InternalAxiosRequestConfig } from 'axios';

/** A refusal's code is its reason: `circuit-open` gives `ERR_CIRCUIT_OPEN`. */
export function errorOf(outcome: Refused | TimedOut, config: InternalAxiosRequestConfig, isFetch: boolean): AxiosError {
  if (outcome.kind === 'refused') {
    return new axios.AxiosError(outcome.message, `ERR_${outcome.reason.toUpperCase().replace('-', '_')}`, config);
  }
  const message = config.timeoutErrorMessage || `timeout of ${outcome.afterMs}ms exceeded`;
  const code = isFetch || config.transitional?.clarifyTimeoutError ? 'ETIMEDOUT' : 'ECONNABORTED';
  return new axios.AxiosError(message, code, config);
}

/** As axios rejects a response that fails `validateStatus`. */
export function statusErrorOf(response: AxiosResponse): AxiosError {
  const { status, config, request } = response;
  const code = status >= 400 && status < 500 ? 'ERR_BAD_REQUEST' : 'ERR_BAD_RESPONSE';
  return new axios.AxiosError(`Request failed with status code ${status}`, code, config, request, response);
}

export function classify(error: unknown, config: InternalAxiosRequestConfig): 'network' | 'unsent' | undefined {
  const { request, code, message = '' } = (error ?? {}) as Partial<AxiosError>;
  // An error has a request once one was made. Mock adapters make none, and give only the message.
  const looksLikeNetwork = request
    ? !/^maxContentLength/.test(message)
    : code === 'ERR_NETWORK' || /^network error/i.test(message);
  // follow-redirects counts them. Any other transport may have followed one unseen.
  return classifyFailure(error, looksLikeNetwork, config.maxRedirects !== 0 && request?._redirectCount !== 0);
}
