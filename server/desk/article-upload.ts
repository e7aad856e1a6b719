/** Reads the files and texts that admins give as articles. */

import { causeOf } from '../../fallbacks/cause.ts';
import { WorkFailed } from '../../fallbacks/worker-thread.ts';
import { readInBackground } from '../../tools/knowledge/background.ts';
import type { Document } from '../../tools/knowledge/documents/document.ts';
import { isArticleName } from '../../tools/knowledge/list-files.ts';
import type { Article, Source } from '../../tools/knowledge/reading.ts';
import { Refused } from '../protocol/refusal.ts';

/** The limit of the largest format. Each format's own is checked as it is read. */
export const MAX_UPLOAD_BYTES = 20 * 2 ** 20;

/** The most text in an upload, which must fit in one MongoDB document on its way to other nodes. */
const MAX_CHARACTERS = 2_000_000;

const MAX_NAME_LENGTH = 200;
const EXCERPTS = 50;

export const isValidName = (file: string) =>
  isArticleName(file) && file.length <= MAX_NAME_LENGTH && !/[\p{Cc}\\]/u.test(file);

/** Parses an article in the background thread, and refuses the request if the article is at fault. */
export function readOrRefuse(
  reader: Parameters<typeof readInBackground>[0],
  source: Source,
): Promise<string> {
  return readInBackground(reader, source).catch((error) => {
    if (!(error instanceof WorkFailed)) throw error;
    throw new Refused('invalid_payload', `Cannot use ${source.file}: ${causeOf(error)}.`);
  });
}

/** An uploaded file's `Document` as JSON, and what the bot would find in it. */
export async function readUploaded(file: string, content: Uint8Array) {
  if (!isValidName(file))
    throw new Refused(
      'invalid_payload',
      `Cannot use ${file}: it is a picture, a hidden or temporary file, or its name is over ${MAX_NAME_LENGTH} characters.`,
    );

  const json = await readOrRefuse('readDocument', { file, bytes: new Uint8Array(content) });
  if (json.length > MAX_CHARACTERS)
    throw new Refused(
      'invalid_payload',
      `Cannot use ${file}: its text is over the limit of ${MAX_CHARACTERS} characters. Split it, or put it in the knowledge folder.`,
    );

  const parsed = { file, bytes: new TextEncoder().encode(json), isParsed: true };
  const { title, passages }: Article = JSON.parse(await readOrRefuse('readArticle', parsed));
  const { leftOut, guess }: Document = JSON.parse(json);
  const excerpts = passages.slice(0, EXCERPTS).map(({ title, text }) => ({ title, text }));
  return { json, found: { title, passages: passages.length, excerpts, leftOut, guess } };
}
