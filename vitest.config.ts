import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['{packages,test,examples}/**/*.test.ts'],
    execArgv: ['--expose-gc'],
    testTimeout: 20_000,
  },
});
