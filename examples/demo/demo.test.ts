import { expect, it } from 'vitest';
import { run } from '../../scripts/packaging/run.ts';
import { ROOT } from '../../scripts/packaging/workspace.ts';

it('runs to its end, and the protected side sells more and charges nobody twice', { timeout: 90_000 }, async () => {
  const output = await run(process.execPath, ['--import', 'tsx', 'examples/demo/src/main.ts'], ROOT);
  const row = (title: string): { bare: number; keelson: number } => {
    const [, bare, keelson] =
      new RegExp(`${title} +(\\d+)(?: ms)? +(\\d+)`).exec(output.replace(/(?<=\d),/g, '')) ?? [];
    return { bare: Number(bare), keelson: Number(keelson) };
  };

  expect(row('Checkouts').keelson).toBe(row('Checkouts').bare);
  expect(row('Successes').keelson).toBeGreaterThan(row('Successes').bare);
  expect(row('Double charges').bare).toBeGreaterThan(0);
  expect(row('Double charges').keelson).toBe(0);
  expect(row('while down').keelson).toBeLessThan(row('while down').bare);
  expect(row('p99').keelson).toBeGreaterThan(0);
});
