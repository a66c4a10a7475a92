export interface Target {
  /** Empty for a relative URL outside a page, which only a custom adapter or fetch can serve. */
  readonly origin: string;
  readonly pathname: string;
  /** The transport's `url`, with its origin and path spelt as above. */
  readonly href: string;
}

const NO_PAGE = 'http://relative.invalid';

/** An origin, and a path that the parser would leave as it is. */
const PLAIN_URL = /^(https?:\/\/[^/]+)((?:\/(?!\.)[\w.~:@,=-]*){1,32})(?:[?#]|$)/;
const MAX_ORIGINS = 64;

/** Origins as the parser has spelt them. A plain URL on one of them needs no parsing, which is a tenth of a call's cost. */
const origins = new Map<string | undefined, string>();

/** What a relative URL is resolved against. */
function pageUrl(): string | undefined {
  return globalThis.document?.baseURI ?? globalThis.location?.href;
}

/** The latest URL parsed, in its normal spelling. A call that needs its full URL is spared a second parse. */
let latestNormal: string | undefined;

/** `undefined` for a URL that is malformed, or has no server behind it, such as `data:` and `blob:`. */
export function parseUrl(text: string): Target | undefined {
  const plain = PLAIN_URL.exec(text);
  const known = origins.get(plain?.[1]);
  if (known) return { origin: known, pathname: plain?.[2] as string, href: text };
  try {
    const { origin, pathname, protocol, href } = /^https?:/.test(text)
      ? new URL(text)
      : new URL(text, pageUrl() ?? NO_PAGE);
    latestNormal = href;
    if (origins.size === MAX_ORIGINS) origins.clear();
    if (plain) origins.set(origin, origin);
    if (!protocol.startsWith('http')) return undefined;
    return origin === NO_PAGE ? { origin: '', pathname, href: href.slice(NO_PAGE.length) } : { origin, pathname, href };
  } catch {
    return undefined;
  }
}

/** For a part of a URL that is kept for long. V8 makes a slice as a view, which keeps the whole URL alive. */
export const copyOfText = (text: string): string => [...text].join('');

/** In its one normal spelling, so that all clients name a resource alike. */
export function absoluteUrl(text: string): string {
  try {
    return text === latestNormal ? text : new URL(text, pageUrl()).href;
  } catch {
    return text;
  }
}
