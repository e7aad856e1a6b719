import type { Logger } from 'pino';

/** What every connected source is given, besides the settings of its own kind. */
export interface Connection {
  name: string;
  isBackup: boolean;
  write: boolean;
  pollEveryMs: number;
  /** The shop's time zone, for times that carry none. */
  timeZone: string;
  log: Logger;
}
