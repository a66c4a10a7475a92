// Answers after the number of milliseconds in the path. `/peak` tells the most requests open at once, and starts anew.
import { createServer } from 'node:http';
import { serveParent } from '../calls/server-process.ts';

let open = 0;
let peak = 0;

serveParent(
  createServer((request, response) => {
    if (request.url === '/peak') {
      response.end(`${peak}`);
      peak = 0;
      return;
    }
    peak = Math.max(peak, ++open);
    setTimeout(
      () => {
        open--;
        response.end('ok');
      },
      Number(request.url?.slice(1)),
    );
  }),
);
