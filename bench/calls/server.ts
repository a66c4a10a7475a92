// The loopback server. `/json` is a small JSON body and `/bytes/N` is N bytes; a request's own body is read first.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { serveParent } from './server-process.ts';
import { SMALL_JSON } from './stub.ts';

const CHUNK = Buffer.alloc(64 * 1024, 'k');

function* chunks(bytes: number): Generator<Buffer> {
  for (let left = bytes; left > 0; left -= CHUNK.length) yield CHUNK.subarray(0, left);
}

serveParent(
  createServer((request, response) => {
    request.resume().on('end', () => {
      if (request.url === '/json') {
        response.writeHead(200, { 'content-type': 'application/json', 'content-length': SMALL_JSON.length });
        response.end(SMALL_JSON);
      } else {
        const bytes = Number(request.url?.replace('/bytes/', ''));
        Readable.from(chunks(bytes)).pipe(response.writeHead(200, { 'content-length': bytes }));
      }
    });
  }),
);
