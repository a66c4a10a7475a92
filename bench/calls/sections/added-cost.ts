import { addedCells } from '../comparisons.ts';
import { EVERYONE, lineUp } from '../contestants.ts';
import { printRow, printTableHead } from '../markdown.ts';
import { race } from '../race.ts';
import { calling, type Section, STUB_URL } from '../section.ts';
import { healthy, healthyWithNoBody } from '../stub.ts';

export const section: Section = async ({ clients, pace }) => {
  console.log('## Added cost of a healthy call\n');
  console.log('Default config, stub transport, one call at a time. µs per call when bare, then µs added to that.');
  console.log("A library that takes over ky's timeout and retries also saves their cost.");
  printTableHead(['client', 'body'], EVERYONE);
  for (const client of clients)
    for (const [body, stub] of Object.entries({ none: healthyWithNoBody, 'small JSON': healthy })) {
      const calls = lineUp(client, EVERYONE, () => ({ stub }));
      const results = await race(calling(calls, STUB_URL), pace({ rounds: 21, turnMs: 60 }));
      printRow([client, body, ...addedCells(results, EVERYONE)]);
    }
};
