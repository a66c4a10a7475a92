import { type ResilienceInfo, resilienceInfo } from '@keelson/core';
import { attachInfo, type MadeResponse } from '@keelson/core/adapter';

const BODILESS_STATUSES = [204, 205, 304];

function withUrl(response: Response, url: string): Response {
  return Object.defineProperty(response, 'url', { value: url });
}

export function makeResponse({ status, headers, body }: MadeResponse, method: string, url: string): Response {
  const hasBody = method !== 'HEAD' && !BODILESS_STATUSES.includes(status);
  return withUrl(new Response(hasBody ? body : null, { status, headers }), url);
}

function cloneWithMark(this: Response): Response {
  const copy: Response = Object.getPrototypeOf(this).clone.call(this);
  return mark(copy.url ? copy : withUrl(copy, this.url), resilienceInfo(this) as ResilienceInfo);
}

/** Clones carry the mark too: ky gives its hooks nothing else. */
export function mark(response: Response, info: ResilienceInfo): Response {
  attachInfo(response, info);
  if ('clone' in response && !Object.hasOwn(response, 'clone')) Reflect.set(response, 'clone', cloneWithMark);
  return response;
}
