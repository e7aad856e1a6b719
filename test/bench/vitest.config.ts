import { defineConfig } from 'vitest/config';
import tests from '../../vitest.config.ts';

/** Benchmarks borrow the tests' real servers. They run one at a time, and print figures instead of judging them. */
export default defineConfig({
  test: {
    ...tests.test,
    include: ['test/bench/*.bench.ts'],
    maxWorkers: 1,
    testTimeout: 600_000,
    disableConsoleIntercept: true,
    reporters: ['dot'],
  },
});
