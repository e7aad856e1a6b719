import { readdirSync, rmSync } from 'node:fs';
import type { Logger } from 'pino';
import { retryForever } from '../../../fallbacks/retry-forever.ts';
import { type Service, startService } from '../../app/service.ts';
import { type DataFolder, LOCK_FILE } from '../../settings/data-folder.ts';
import type { Settings } from '../../settings/settings.ts';
import { demoPages } from './pages.ts';
import { asSampleShop, stockSampleShop } from './sample-shop.ts';
import { switchedEmbedded, switchedFetch, switchedMongo } from './switches.ts';

const ADMIN = { email: 'admin@example.com', name: 'Sample Admin', role: 'admin' } as const;

/** Starts the real service over sample data. It empties `folder` first, so that every start is the same. */
export async function startDemo(
  given: Settings,
  folder: DataFolder,
  log: Logger,
  withMongo: boolean,
): Promise<Service & { signIn: { email: string; password: string } }> {
  for (const name of readdirSync(folder.path)) {
    if (name !== LOCK_FILE) rmSync(folder.file(name), { recursive: true });
  }

  // Anyone may sign in here as a sample customer, so the real service must not take these tokens.
  const base = { ...asSampleShop(given), identitySecret: undefined, hasSignIn: true };
  const store = withMongo ? await switchedMongo(base, folder, log) : switchedEmbedded(base, folder);
  const { primary, settings } = store;
  const orders = await stockSampleShop(primary);

  const model = switchedFetch();
  const switches = { primary: store.flip, ...(settings.models.length > 0 && { model: model.flip }) };
  const service = await startService(settings, folder, log, {
    primary,
    modelFetch: model.fetch,
    pages: (internals) => demoPages(internals, orders, switches),
  });

  // A visitor may reach for the switch at once.
  const backupIsFilled = async () => {
    if (service.status().backup.asOf === null) throw new Error('the first copy is under way');
  };
  await retryForever(backupIsFilled, { signal: AbortSignal.timeout(10_000), minWaitMs: 10, maxWaitMs: 100 });

  const { password } = await service.accounts.add(ADMIN);
  return {
    ...service,
    signIn: { email: ADMIN.email, password },
    stop: () => service.stop().finally(store.dispose),
  };
}
