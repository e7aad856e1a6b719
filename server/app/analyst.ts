import { existsSync } from 'node:fs';
import type { MeteredModels } from '../bot/models/metered-models.ts';
import { Analyst } from '../desk/analyst/analyst.ts';
import { Uploads } from '../desk/analyst/uploads.ts';
import type { DataFolder } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';

interface Parts {
  models: MeteredModels | undefined;
  backup: { summary(): { count: number; asOf: string | null } };
  files: string;
  scratch: string;
}

export function createAnalyst(
  settings: Settings,
  folder: DataFolder,
  { models, backup, files, scratch }: Parts,
) {
  function shop() {
    const { count, asOf } = backup.summary();
    const insightsPath = folder.file('insights.db');
    return {
      orders: count > 0 && asOf ? { path: folder.file('backup.db'), asOf } : undefined,
      insightsPath: existsSync(insightsPath) ? insightsPath : undefined,
    };
  }
  return new Analyst({ uploads: new Uploads({ folder: files, scratch, shop, settings }), models, settings });
}
