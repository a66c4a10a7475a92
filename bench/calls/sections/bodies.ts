import { shareCells } from '../comparisons.ts';
import { BARE_WITH_SIGNAL, COCKATIEL, KEELSON, lineUp } from '../contestants.ts';
import { printRow, printTableHead } from '../markdown.ts';
import { race } from '../race.ts';
import { calling, type Section } from '../section.ts';
import { startServer } from '../server-process.ts';

const NAMES = [BARE_WITH_SIGNAL, KEELSON, COCKATIEL] as const;
const SIZES = { '0 B': 0, '1 kB': 1e3, '100 kB': 1e5, '1 MB': 1e6, '50 MB': 5e7 };

export const section: Section = async ({ clients, pace }) => {
  console.log('## Body sizes\n');
  console.log('Whole bodies over loopback, one call at a time. Calls per second, then shares of that.');
  printTableHead(['client', 'direction', 'size'], NAMES);
  using server = await startServer();
  for (const client of clients)
    for (const direction of ['download', 'upload'])
      for (const [size, bytes] of Object.entries(SIZES)) {
        const calls = lineUp(client, NAMES, () => ({ read: 'bytes' }));
        const entrants =
          direction === 'download'
            ? calling(calls, `${server.origin}/bytes/${bytes}`)
            : calling(calls, `${server.origin}/bytes/0`, { method: 'PUT', body: Buffer.alloc(bytes) });
        const results = await race(entrants, pace({ rounds: 9, turnMs: 80 }));
        printRow([client, direction, size, ...shareCells(results, NAMES)]);
      }
};
