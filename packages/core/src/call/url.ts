export interface Target {
  /** Empty for a relative URL outside a page, which only a custom adapter or fetch can serve. */
  readonly origin: string;
  readonly pathname: string;
}

const NO_PAGE = 'http://relative.invalid';

const NAME = String.raw`(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*`;
const OCTET = String.raw`(?:25[0-5]|(?:2[0-4]|1\d|[1-9]?)\d)`;
const PORT = String.raw`:(?!(?:80|443)\b)(?:[1-5]\d{4}|6[0-4]\d{3}|[1-9]\d{0,3})`;
const PATH = String.raw`(?:/(?:[\w~:@-][\w.~:@,=-]*)?)*`;
/** A URL whose origin and path the parser would leave as they are. Parsing costs over 1% of a loopback call. */
const PLAIN_URL = /* @__PURE__ */ new RegExp(
  String.raw`^(https?://(?:${NAME}|(?:${OCTET}\.){3}${OCTET})(?:${PORT})?)(${PATH})(?:[?#]|$)`,
);

/** What a relative URL is resolved against. */
function pageUrl(): string | undefined {
  return globalThis.document?.baseURI ?? globalThis.location?.href;
}

/** `undefined` for a URL that is malformed, or has no server behind it, such as `data:` and `blob:`. */
export function parseUrl(text: string): Target | undefined {
  const plain = PLAIN_URL.exec(text);
  return plain ? { origin: plain[1] as string, pathname: plain[2] || '/' } : parseInFull(text);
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
