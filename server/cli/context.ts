import { DataFolder } from '../settings/data-folder.ts';
import { createLog } from '../settings/log.ts';
import { type Environment, loadSettings, readEnvironment } from '../settings/settings.ts';

/** Loads the settings and makes the log for a command. */
export function commandContext(overrides: Environment = {}, usualLogLevel = 'warn') {
  const settings = loadSettings({ HOLDLINE_LOG_LEVEL: usualLogLevel, ...readEnvironment(), ...overrides });
  return { settings, log: createLog(settings.logLevel) };
}

/** The context of a command that works in the data folder, which is created if it is missing. */
export function folderContext(...given: Parameters<typeof commandContext>) {
  const context = commandContext(...given);
  return { ...context, folder: new DataFolder(context.settings.dataDir) };
}
