import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { WIDGET_LANGUAGES, wordsFile } from '../../server/protocol/widget.ts';

export const LOADER_FILE = 'widget.js';
export const CHAT_FILE = 'chat.js';

const LOADER_BUDGET_BYTES = 3_000;
const TOTAL_BUDGET_BYTES = 40_000;

/** Throws if the built widget in `folder` has outgrown its budget. Otherwise gives a line for the build's log. */
export function checkSizes(folder: string): string {
  const gzipped = (...names: string[]) =>
    gzipSync(Buffer.concat(names.map((name) => readFileSync(join(folder, name))))).length;
  // A visitor gets one language, in the same response as the chat.
  const chats = WIDGET_LANGUAGES.map((language) => gzipped(wordsFile(language), CHAT_FILE));
  const total = gzipped(LOADER_FILE) + Math.max(...chats);
  const sizes = [
    { part: 'The loader', bytes: gzipped(LOADER_FILE), budget: LOADER_BUDGET_BYTES },
    { part: 'The whole widget', bytes: total, budget: TOTAL_BUDGET_BYTES },
  ];

  const lines = sizes.map(({ part, bytes, budget }) => {
    const line = `${part} is ${bytes} bytes gzipped, of ${budget} allowed.`;
    if (bytes > budget) throw new Error(`${line} Make it smaller.`);
    return line;
  });
  return lines.join(' ');
}
