import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => join('test', name));
const mocking = files.filter((file) => readFileSync(file, 'utf8').includes('vi.mock('));

export const everyRun = {
  // Generous, because these only bound a test that is already failing.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
  unstubEnvs: true,
  // Keeps the transformed source for the next run, which is most of the cost of running one file.
  experimental: { fsModuleCache: true },
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/fetch-programs.ts', 'test/support/run-folder.ts'],
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      // A worker keeps its modules from file to file, so it loads the service and builds the router once.
      {
        test: {
          ...everyRun,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
        },
      },
      // `vi.mock` cannot replace a module that is loaded already, and would outlast its file.
      { test: { ...everyRun, name: 'mocking', include: mocking } },
    ],
  },
});
