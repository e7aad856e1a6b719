import { createRequire } from 'node:module';

/** The path of a module for a thread or a process. Node cannot run the source, so this is always the built file. */
export const built = (module: string) => createRequire(import.meta.url).resolve(`#built/${module}`);
