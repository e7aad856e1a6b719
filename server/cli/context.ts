import { pino } from 'pino';
import { type Environment, loadSettings, readEnvironment } from '../config/settings.ts';

/** What every command starts from. Logs go to standard error, which leaves standard output to the result. */
export function commandContext(overrides: Environment = {}, usualLogLevel = 'warn') {
  const settings = loadSettings({ HOLDLINE_LOG_LEVEL: usualLogLevel, ...readEnvironment(), ...overrides });
  const log = pino(
    {
      level: settings.logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
  return { settings, log };
}
