import { defineConfig } from 'vitest/config';
import { everyRun } from '../../vitest.config.ts';

/** Benchmarks borrow the tests' real servers. They run one at a time, and print figures instead of judging them. */
export default defineConfig({
  test: {
    ...everyRun,
    // Without the tests' folder in memory, so that the figures include the disk.
    globalSetup: ['test/support/fetch-programs.ts'],
    include: ['test/bench/*.bench.ts'],
    maxWorkers: 1,
    testTimeout: 600_000,
    disableConsoleIntercept: true,
    reporters: ['dot'],
  },
});
