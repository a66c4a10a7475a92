// What of a write is stored.
import type { DeferredWrite, ResilienceInfo } from '@keelson/core';
import { OutboxError } from './error.ts';
import type { Entry, Hold } from './format.ts';
import type { Settings } from './options.ts';

/** They say what the write means, and never who makes it. */
const STORED_HEADERS = [
  'accept',
  'content-type',
  'content-encoding',
  'content-language',
  'content-disposition',
  'content-range',
  'content-digest',
  'content-md5',
  'if-match',
  'if-none-match',
  'if-unmodified-since',
  'prefer',
  'x-http-method-override',
];

const CREDENTIAL_PARAM =
  /token|secret|passw|credential|signature|session|jwt|bearer|hmac|auth(?!or(?!iz))|(api|access|app|private)key|(^|[^a-z])(key|sig|sid|pwd|pass|code|ticket)$/;

const USER_INFO = /^(https?:)?\/\/[^/?]*@/i;

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Edits the text, so that what stays keeps its exact spelling. Dropping a parameter unasked could change the write. */
function storedUrl(url: string, { keepParams, dropParams }: Settings): string {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  if (USER_INFO.test(path)) {
    throw new OutboxError('credentials', 'A URL with a user name or password is not stored. Let the client send them');
  }
  const kept = query.split('&').filter((pair) => {
    const [name = ''] = new URLSearchParams(pair).keys();
    const lowerCase = name.toLowerCase();
    if (dropParams.includes(lowerCase)) return false;
    if (keepParams.includes(lowerCase) || !CREDENTIAL_PARAM.test(lowerCase)) return pair !== '';
    throw new OutboxError(
      'credentials',
      `The query parameter ${JSON.stringify(name)} looks like a credential, so the write is not stored. ` +
        'List it in dropParams if the client adds it, or in keepParams if it is none',
    );
  });
  return kept.length > 0 ? `${path}?${kept.join('&')}` : path;
}

/** The wait that the dependency itself asked for. A local refusal's estimate binds no other process. */
export function advisedHold(info: ResilienceInfo | undefined, now: number): Hold | undefined {
  return info?.reason === 'http' && info.retryAfterMs ? { from: now, until: now + info.retryAfterMs } : undefined;
}

export function entryOf(write: DeferredWrite, settings: Settings, now: number): Entry {
  const { scope, dependency, method, idempotency, body, info } = write;
  const isStored = ([name]: [string, string]): boolean =>
    STORED_HEADERS.includes(name) || settings.keepHeaders.includes(name);
  return {
    id: randomId(),
    scope,
    dependency,
    method,
    url: storedUrl(write.url, settings),
    headers: Object.fromEntries([...write.headers].filter(isStored)),
    idempotency,
    bodyBytes: body?.length,
    queuedAt: now,
    expiresAt: now + settings.expireAfterMs,
    doubtAt: info.delivery === 'unknown' ? now : undefined,
    hold: advisedHold(info, now),
  };
}

/** Equal for two writes of the same content, though a form gets a new boundary each time it is written out. */
export function contentOf({ headers }: Entry, body: Uint8Array | undefined): string {
  const boundary = /boundary="?([^";]+)/.exec(headers['content-type'] ?? '')?.[1];
  const text = new TextDecoder('latin1').decode(body);
  return boundary ? text.replaceAll(boundary, '') : text;
}
