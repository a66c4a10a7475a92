// Builds the package in the current folder into its dist/.
import { basename } from 'node:path';
import { buildInPlace } from './packaging/build.ts';
import { readPackage } from './packaging/workspace.ts';

// npm runs only `prepare` when it installs from a git URL. pnpm runs `prepack` there too, and runs `prepare` after
// every install in the workspace, where tests and examples use the sources and need no build.
const { npm_lifecycle_event: event, npm_execpath: manager = '' } = process.env;
const isPnpmPrepare = event === 'prepare' && basename(manager).startsWith('pnpm');

if (!isPnpmPrepare) await buildInPlace(readPackage(process.cwd()));
