import type { Logger } from 'pino';
import { causeOf } from './cause.ts';

/** Runs the work of a timer or a listener, and logs an error that would otherwise end the process. */
export function logFailure(log: Logger, message: string, work: () => unknown): void {
  try {
    work();
  } catch (error) {
    log.error({ cause: causeOf(error) }, message);
  }
}
