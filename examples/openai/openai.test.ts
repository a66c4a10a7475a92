import { expect, it } from 'vitest';
import { run } from '../../scripts/packaging/run.ts';
import { ROOT } from '../../scripts/packaging/workspace.ts';

it('streams a whole answer after two refusals, and throws on a stalled one', { timeout: 60_000 }, async () => {
  const output = await run(process.execPath, ['--import', 'tsx', 'examples/openai/src/main.ts'], ROOT);
  expect(output.split('\n').filter(Boolean)).toEqual([
    '> What is a keelson?',
    '(attempt 1 got a 429, retrying)',
    '(attempt 2 got a 503, retrying)',
    'A keelson is the beam that runs above the keel and ties the frames of a hull together.',
    '> Say that again?',
    expect.stringMatching(/^A keelson is(?!.*together)/),
    expect.stringContaining('(cut short: TimeoutError'),
    'The server got 4 requests.',
  ]);
});
