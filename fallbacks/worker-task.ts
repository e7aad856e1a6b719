/** The entry point of a `WorkerThread`: calls one export of a module, and reports its output or error. */
import { pathToFileURL } from 'node:url';
import { causeOf } from './cause.ts';
import type { Report } from './confined.ts';
import type { Task } from './worker-thread.ts';

export default async function runTask({ path, name, input }: Task): Promise<Report<unknown>> {
  const { [name]: work } = await import(pathToFileURL(path).href);
  try {
    return { output: await work(input) };
  } catch (error) {
    // An error of a native module would lose its message on the way to the other thread.
    return { error: causeOf(error) };
  }
}
