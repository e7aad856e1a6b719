import type { Logger } from 'pino';

/** What every connected source is given, besides the settings of its own kind. */
export interface Connection {
  name: string;
  isBackup: boolean;
  write: boolean;
  pollEveryMs: number;
  /** The shop's, for times that carry no zone. */
  timeZone: string;
  log: Logger;
}
