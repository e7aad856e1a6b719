/** Parses articles, in the background thread. Each result is one string, which costs the event loop little to take. */
import { meansNotPublic } from './documents/publication.ts';
import { parseDocument } from './documents/read-document.ts';
import { type Passage, passagesOf, titleOf } from './passage.ts';

export interface Source {
  file: string;
  bytes: Uint8Array;
}

export interface Article {
  title: string;
  passages: Passage[];
  leftOut?: string;
}

/** An `Article` as JSON. */
export async function readArticle({ file, bytes }: Source): Promise<string> {
  if (file.split('/').slice(0, -1).some(meansNotPublic))
    throw new Error('the name of its folder marks it as a draft, hidden or restricted');

  const document = await parseDocument(file, bytes);
  const article: Article = {
    title: titleOf(document.title, file),
    passages: passagesOf(document, file),
    leftOut: document.leftOut,
  };
  return JSON.stringify(article);
}

export async function readPlainText({ file, bytes }: Source): Promise<string> {
  const passages = passagesOf(await parseDocument(file, bytes), file);
  return passages.map(({ text }) => text).join('\n\n');
}
