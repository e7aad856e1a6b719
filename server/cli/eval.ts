import { createBot } from '../app/bot.ts';
import { DataFolder } from '../config/data-folder.ts';
import { commandContext } from './context.ts';
import { evalIntents } from './eval-intents.ts';

/** Scores the router that the service would use, with the shop's own intents. */
export function intents(file: string, options: { json?: boolean }): void {
  const { settings, log } = commandContext({ MONGODB_URI: undefined });
  const bot = createBot(settings, new DataFolder(settings.dataDir), log);
  evalIntents(bot.router, file, options);
  bot.close();
}
