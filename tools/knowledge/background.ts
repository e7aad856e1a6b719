/** Reads and indexes articles away from the event loop. */
import { WorkerThread } from '../../fallbacks/worker-thread.ts';
import { cpuLimitMsOf } from './documents/read-document.ts';
import type * as reading from './reading.ts';
import type * as parsing from './sites/parsing.ts';
import type * as selecting from './sites/select-articles.ts';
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

const parse = thread.module<typeof parsing>('tools/knowledge/sites/parsing');
const select = thread.module<typeof selecting>('tools/knowledge/sites/select-articles');

/** Parses what a site sent, within the limits of a file of that size. */
export const parseInBackground = (body: parsing.Body, signal: AbortSignal) =>
  parse('parseBody', body, { cpuMs: cpuLimitMsOf(body.bytes.length), signal });

export const selectInBackground = (task: Parameters<typeof selecting.selectArticles>[0]) =>
  select('selectArticles', task);
