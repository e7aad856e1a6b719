import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { closing, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { LiveSettings } from '../desk/settings/live-settings.ts';
import { DataFolder, DESK_FILE } from '../settings/data-folder.ts';
import { createLog } from '../settings/log.ts';
import { type Environment, loadSettings, readEnvironment } from '../settings/settings.ts';

/** Loads the settings of the environment and the file, and makes the log for a command. */
export function commandContext(overrides: Environment = {}, usualLogLevel = 'warn') {
  const settings = loadSettings({ HOLDLINE_LOG_LEVEL: usualLogLevel, ...readEnvironment(), ...overrides });
  return { settings, log: createLog(settings.logLevel) };
}

/** The context of a command that also follows what admins have saved in the console by now. */
export function savedContext(...given: Parameters<typeof commandContext>) {
  const { settings, log } = commandContext(...given);
  const path = join(settings.dataDir, DESK_FILE);
  if (!existsSync(path)) return { settings, log };

  const shop = closing(openDatabase(path), (database) => new LiveSettings(settings, database, log).shop());
  return { settings: { ...settings, shop: () => shop }, log };
}

/** The context of a command that works in the data folder, which is created if it is missing. */
export function folderContext(...given: Parameters<typeof commandContext>) {
  const context = savedContext(...given);
  return { ...context, folder: new DataFolder(context.settings.dataDir) };
}
