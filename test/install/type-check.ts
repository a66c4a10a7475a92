import { TSC } from '../../scripts/packaging/run.ts';
import type { Project } from './project.ts';

/** Resolves to the compiler's complaints about the files, one a line. Declaration files are checked too. */
export async function typeErrors(project: Project, files: readonly string[], options: object): Promise<string[]> {
  const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: ['node'], ...options };
  await project.write({ 'tsconfig.json': JSON.stringify({ compilerOptions, files }) });
  return project.node(TSC, '--pretty', 'false').then(
    () => [],
    (error: Error) => error.message.trim().split('\n'),
  );
}
