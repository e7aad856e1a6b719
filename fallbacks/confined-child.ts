/** The process that `confined` starts. The work runs on a second thread, so that the first can watch its limits. */
import { constants, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { ConfinedTask, Report } from './confined.ts';

const WATCH_EVERY_MS = 10;
const BEGUN = 'begun';

function supervise(task: ConfinedTask): void {
  const { timeMs, memoryMb } = task.limits;
  const report = (message: Report<unknown>) => process.send?.(message);
  const stop = (limit: string) => report({ error: `it was stopped at the limit of ${limit}` });

  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  setInterval(() => {
    if (process.memoryUsage.rss() > memoryMb * 2 ** 20) stop(`${memoryMb} MB of memory`);
  }, WATCH_EVERY_MS);

  new Worker(new URL(import.meta.url), { workerData: task })
    .on('error', ({ message }) => report({ error: message }))
    .on('message', (message) => {
      if (message === BEGUN) setTimeout(stop, timeMs, `${timeMs / 1_000} s`);
      else report(message);
    });
}

if (parentPort) {
  const { path, input }: ConfinedTask = workerData;
  const { default: work } = await import(pathToFileURL(path).href);
  parentPort.postMessage(BEGUN);
  // An error of a native module would lose its message on the way to the other thread.
  const outcome = (async () => ({ output: await work(input) }))();
  parentPort.postMessage(await outcome.catch(({ message }) => ({ error: message })));
} else {
  // `exit` would wait for the query, and one must not outlive a service that was killed.
  process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.on('message', supervise);
}
