/** Runs a regular expression that the shop wrote. One such as `(\w+-?)+\d` can take years on a short word. */
import { createContext, Script } from 'node:vm';

const LIMIT_MS = 20;

const CALL = new Script('match()');
const CONTEXT = createContext({});

/** Calls `match` under a time limit; undefined if it was stopped for taking too long. */
export function matchInTime<Result>(match: () => Result): Result | undefined {
  for (;;) {
    const before = process.cpuUsage();
    try {
      CONTEXT.match = match;
      return CALL.runInContext(CONTEXT, { timeout: LIMIT_MS });
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      // On a busy machine the time can pass while the process waits for a core, which is not the pattern's fault.
      if (process.cpuUsage(before).user / 1_000 > LIMIT_MS / 4) return undefined;
    } finally {
      CONTEXT.match = undefined;
    }
  }
}
