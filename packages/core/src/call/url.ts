export interface Target {
  /** Empty for a relative URL outside a page, which only a custom adapter or fetch can serve. */
  readonly origin: string;
  readonly pathname: string;
}

const NO_PAGE = 'http://relative.invalid';

/** A URL whose path the parser would leave as it is. Parsing costs over 1% of a loopback call, so only its origin is, once. */
const PLAIN_URL = /^(https?:\/\/[\w.:-]+)((?:\/(?:[\w~:@-][\w.~:@,=-]*)?)*)(?:[?#]|$)/;
const MAX_ORIGINS = 256;
const origins = new Map<string, string>();

/** What a relative URL is resolved against. */
function pageUrl(): string | undefined {
  return globalThis.document?.baseURI ?? globalThis.location?.href;
}

/** `undefined` for a URL that is malformed, or has no server behind it, such as `data:` and `blob:`. */
export function parseUrl(text: string): Target | undefined {
  const plain = PLAIN_URL.exec(text);
  if (!plain) return parseInFull(text);
  const [, written = '', pathname] = plain;
  let origin = origins.get(written);
  if (!origin) {
    origin = parseInFull(text)?.origin;
    if (!origin) return undefined;
    if (origins.size >= MAX_ORIGINS) origins.clear();
    // Joined anew, or as a slice the key would keep the whole URL alive, secrets and all.
    origins.set([...written].join(''), origin);
  }
  return { origin, pathname: pathname || '/' };
}

function parseInFull(text: string): Target | undefined {
  try {
    const { origin, pathname, protocol } = /^https?:/.test(text) ? new URL(text) : new URL(text, pageUrl() ?? NO_PAGE);
    return protocol.startsWith('http') ? { origin: origin === NO_PAGE ? '' : origin, pathname } : undefined;
  } catch {
    return undefined;
  }
}

/** In its one normal spelling, so that all clients name a resource alike. */
export function absoluteUrl(text: string): string {
  try {
    return new URL(text, pageUrl()).href;
  } catch {
    return text;
  }
}
