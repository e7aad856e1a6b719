/** The package's entry. Its published types are those of `api.ts` alone, which keeps the insides out of them. */
import { checkNativeModule } from '../../../fallbacks/clients/native-module.ts';
import { API } from '../../../tools/shops/pace.ts';
import { DataFolder } from '../../settings/data-folder.ts';
import { createLog } from '../../settings/log.ts';
import { loadSettings, readEnvironment } from '../../settings/settings.ts';
import { startService } from '../service.ts';
import { customOf, primaryOf } from './adapters.ts';
import type * as api from './api.ts';

export const defineTool: typeof api.defineTool = (tool) => tool;

export const createHoldline: typeof api.createHoldline = async ({
  tools = [],
  primary,
  backups = [],
  env,
} = {}) => {
  checkNativeModule();
  const settings = loadSettings({ ...readEnvironment(), ...env }, primary && API);
  const log = createLog(settings.logLevel);
  const { pollEveryMs } = settings.orders;
  const given = {
    tools: tools.map(customOf),
    primary: primary && primaryOf(primary, pollEveryMs, log),
    backups: backups.map((source) => ({ source: primaryOf(source, pollEveryMs, log), pace: API })),
  };

  const folder = new DataFolder(settings.dataDir);
  const unlock = folder.lock();
  const service = await startService(settings, folder, log, given).catch((error) => {
    unlock();
    throw error;
  });

  let stopping: Promise<void> | undefined;
  return {
    url: service.url,
    stop() {
      stopping ??= service.stop().finally(unlock);
      return stopping;
    },
  };
};
