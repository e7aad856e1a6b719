/** Reads and indexes articles away from the event loop. */
import { WorkerThread } from '../../fallbacks/worker-thread.ts';
import { cpuLimitMsOf } from './documents/read-document.ts';
import type * as reading from './reading.ts';
import type * as writing from './writing.ts';

const IDLE_MS = 10_000;

/** The process's one indexing thread: a second would take a core from the chat, and double the memory limit. */
const thread = new WorkerThread(IDLE_MS);

const read = thread.module<typeof reading>('tools/knowledge/reading');

export const writeIndex = thread.module<typeof writing>('tools/knowledge/writing');

/** Parses a file in the thread. If the file is at fault, rejects with a `WorkFailed` worded to follow its name. */
export function readInBackground(reader: keyof typeof reading, source: reading.Source, signal?: AbortSignal) {
  return read(reader, source, { cpuMs: cpuLimitMsOf(source.bytes.length), signal });
}
