import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/from-source.ts'],
  // Its modules import each other with no extension, which Node alone cannot follow.
  server: { deps: { inline: ['jsonc-parser'] } },
  experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' },
  testTimeout: 60_000,
};

export default defineConfig({
  test: {
    // End-to-end tests wait much of the time, so two more than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 2,
    projects: [
      // The engine is pure, so its test files can share one loaded copy of it.
      { test: { name: 'engine', ...shared, include: ['test/engine/**/*.test.ts'], isolate: false } },
      {
        test: {
          name: 'unit',
          ...shared,
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/e2e/**', 'test/engine/**'],
        },
      },
      {
        test: {
          name: 'e2e',
          ...shared,
          include: ['test/e2e/**/*.test.ts'],
          // A ceiling for a hung test on a loaded machine. Tests wait for conditions, so none takes this long.
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
