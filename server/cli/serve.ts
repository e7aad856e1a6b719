import { once } from 'node:events';
import { join } from 'node:path';
import { type Service, startService } from '../app/service.ts';
import { DataFolder } from '../config/data-folder.ts';
import { startDemo } from '../demo/demo.ts';
import { commandContext } from './context.ts';

export async function serve(): Promise<void> {
  const { settings, log } = commandContext({}, 'info');
  const folder = new DataFolder(settings.dataDir);

  await runUntilSignalled(
    folder,
    () => startService(settings, folder, log),
    (url) =>
      `Holdline is listening at ${url}, with its data in ${folder.path}\nThe widget is at ${url}/widget.js`,
  );
}

export async function demo({ mongo = false }): Promise<void> {
  const { settings, log } = commandContext({ MONGODB_URI: undefined }, 'info');
  const folder = new DataFolder(join(settings.dataDir, 'demo'));

  await runUntilSignalled(
    folder,
    () => startDemo(settings, folder, log, mongo),
    (url) => `The sample shop is open at ${url}\nAsk where an order is, cut off the primary, and ask again.`,
  );
}

async function runUntilSignalled(
  folder: DataFolder,
  start: () => Promise<Service>,
  greeting: (url: string) => string,
) {
  const signalled = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  const unlock = folder.lock();
  const service = await start();
  console.log(greeting(service.url));

  await signalled;
  await service.stop();
  unlock();
}
