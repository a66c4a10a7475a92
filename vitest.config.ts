import { defineConfig } from 'vitest/config';

// Vitest's reporter uses this to print a failure, and Node 20 lacks it. Tests run in other processes and never see it.
if (!('groupBy' in Map))
  Object.assign(Map, {
    groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
      const groups = new Map<Key, Item[]>();
      for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
      return groups;
    },
  });

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['{packages,test,examples}/**/*.test.ts'],
    execArgv: ['--expose-gc'],
    testTimeout: 20_000,
  },
});
