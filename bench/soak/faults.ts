import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Returns a function that draws a key, as often as its weight says. The same seed gives the same draws. */
export function lottery<Key extends string>(weights: Readonly<Record<Key, number>>, seed: number): () => Key {
  const tickets = (Object.keys(weights) as Key[]).flatMap((key) => Array<Key>(weights[key]).fill(key));
  const generator = mersenne(seed);
  return () => tickets[Math.floor(uniformFloat64(generator) * tickets.length)] as Key;
}

/** What happens to a request, in percent. */
export const drawFate = lottery(
  { fine: 70, large: 4, slow: 6, unavailable: 8, throttled: 2, reset: 4, hang: 2, cut: 2, stall: 2 },
  1,
);

export const SLOW_MS = 15;
export const THROTTLED_HEADERS = { 'retry-after-ms': '5' };
export const SMALL_BODY: Uint8Array<ArrayBuffer> = new TextEncoder().encode('{"ok":true}');

/** More than Keelson reads ahead, so that an unread one stays open. */
export const LARGE_BODY: Uint8Array<ArrayBuffer> = new Uint8Array(200_000);
