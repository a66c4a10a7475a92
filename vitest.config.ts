import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

/** What starts browsers, Redis or many processes, installs packages, or runs in real time. */
const LONG_RUNS = [
  'test/{browser,fleet,incidents,runtimes}/**/*.test.ts',
  'test/install/{npm,toolchains}.test.ts',
  'test/outbox/{backlog,processes}.test.ts',
  'examples/{demo,storefront,teams}/**/*.test.ts',
];

export default defineConfig({
  resolve: {
    tsconfigPaths: true,
    // The package's own `imports` would lead to its build.
    alias: { '#checked': fileURLToPath(new URL('packages/core/src/lean/development.ts', import.meta.url)) },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['{packages,test,examples}/**/*.test.ts'],
          exclude: [...defaultExclude, ...LONG_RUNS],
        },
      },
      { extends: true, test: { name: 'long', include: LONG_RUNS } },
    ],
    maxWorkers: '100%',
    globalSetup: 'test/support/run-folder.ts',
    execArgv: ['--expose-gc'],
    testTimeout: 20_000,
  },
});
