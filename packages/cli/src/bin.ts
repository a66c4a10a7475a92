#!/usr/bin/env node
import { run } from './program.ts';

run(process.argv.slice(2)).then((exitCode) => {
  // A script config may have left a timer or a store open.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(exitCode)));
});
