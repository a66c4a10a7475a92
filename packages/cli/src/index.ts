export type { Host } from './command.ts';
export { run } from './program.ts';
