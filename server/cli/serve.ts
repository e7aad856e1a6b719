import { once } from 'node:events';
import { causeOf } from '../../fallbacks/cause.ts';
import { isDiskFault } from '../../fallbacks/disk-fault.ts';
import { type Service, startService } from '../app/service.ts';
import { DataFolder } from '../settings/data-folder.ts';
import { commandContext } from './context.ts';

/** Someone at a terminal is shown only what needs attention. */
const usualLogLevel = () => (process.stderr.isTTY ? 'warn' : 'info');

export async function serve(): Promise<void> {
  const { settings, log } = commandContext({}, usualLogLevel());
  const folder = new DataFolder(settings.dataDir);

  await runUntilSignalled(
    folder,
    () => startService(settings, folder, log),
    ({ url, accounts }) => [
      `Holdline is listening at ${url}, with its data in ${folder.path}`,
      `The widget is at ${url}/widget.js, and the staff console at ${url}/console`,
      ...(accounts.all().length > 0
        ? []
        : ['No staff account is known here yet. To add one, run: holdline staff add EMAIL --admin']),
    ],
  );
}

export async function demo({ mongo = false }): Promise<void> {
  const { startDemo } = await import('./demo/demo.ts');
  const { settings, log } = commandContext({ MONGODB_URI: undefined, REDIS_URL: undefined }, usualLogLevel());
  const folder = new DataFolder(new DataFolder(settings.dataDir).file('demo'));

  await runUntilSignalled(
    folder,
    () => startDemo(settings, folder, log, mongo),
    ({ url, signIn }) => [
      `The sample shop is open at ${url}`,
      "Ask where an order is, cut off the order database with the page's switch, and ask again.",
      `The staff console is at ${url}/console`,
      `Sign in as ${signIn.email} with the password ${signIn.password}`,
    ],
  );
}

async function runUntilSignalled<Running extends Service>(
  folder: DataFolder,
  start: () => Promise<Running>,
  greeting: (service: Running) => string[],
) {
  const signalled = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  const unlock = folder.lock();
  const service = await start().catch((error) => {
    if (!isDiskFault(error)) throw error;
    throw new Error(`Cannot write to ${folder.path}: ${causeOf(error)}. Free some space, or check the disk.`);
  });
  console.log(greeting(service).join('\n'));

  await signalled;
  await service.stop();
  unlock();
}
