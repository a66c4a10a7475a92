import type { Host } from './host.ts';
import { run } from './program.ts';

export { enterFolder } from '../../node/src/config/folder.fixture.ts';

/** Runs a command line, given without quoting. */
export async function keelson(
  line: string,
  env: Host['env'] = {},
): Promise<{ code: number; out: string; err: string }> {
  const result = { out: '', err: '' };
  const into = (key: keyof typeof result) => ({ write: (text: string) => (result[key] += text) });
  const code = await run(line.split(' ').filter(Boolean), { stdout: into('out'), stderr: into('err'), env });
  return { code, ...result };
}
