// The soak's server. Unlike the test kit's, it keeps no record, so it can run for any length of time.
import { createServer } from 'node:http';
import { serveParent } from '../calls/server-process.ts';
import { drawFate, LARGE_BODY, SLOW_MS, SMALL_BODY, THROTTLED_HEADERS } from './faults.ts';

serveParent(
  createServer((request, response) => {
    request.resume();
    const fates: Record<ReturnType<typeof drawFate>, () => unknown> = {
      fine: () => response.end(SMALL_BODY),
      large: () => response.end(LARGE_BODY),
      slow: () => setTimeout(() => response.end(SMALL_BODY), SLOW_MS),
      unavailable: () => response.writeHead(503).end(SMALL_BODY),
      throttled: () => response.writeHead(429, THROTTLED_HEADERS).end(),
      reset: () => request.socket.resetAndDestroy(),
      hang: () => {},
      cut: () => response.write(SMALL_BODY, () => request.socket.destroy()),
      stall: () => response.write(SMALL_BODY),
    };
    fates[drawFate()]();
  }),
);
