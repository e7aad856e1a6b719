/** Parses articles, in the background thread. Each result is one string, which costs the event loop little to take. */
import type { Document } from './documents/document.ts';
import { meansNotPublic } from './documents/publication.ts';
import { parseDocument } from './documents/read-document.ts';
import { markdownOf } from './markdown-of.ts';
import { type Passage, passagesOf, titleOf } from './passage.ts';

export interface Source {
  file: string;
  bytes: Uint8Array;
  /** The bytes are a `Document` as JSON, as an upload or a site's page is stored. */
  isParsed?: boolean;
}

export interface Article {
  title: string;
  passages: Passage[];
  leftOut?: string;
}

async function documentOf({ file, bytes, isParsed }: Source): Promise<Document> {
  if (isParsed) return JSON.parse(new TextDecoder().decode(bytes));
  if (file.split('/').slice(0, -1).some(meansNotPublic))
    throw new Error('the name of its folder marks it as a draft, hidden or restricted');
  return parseDocument(file, bytes);
}

/** An `Article` as JSON. */
export async function readArticle(source: Source): Promise<string> {
  const { file } = source;
  const document = await documentOf(source);
  const article: Article = {
    title: titleOf(document.title, file),
    passages: passagesOf(document, file),
    leftOut: document.leftOut,
  };
  return JSON.stringify(article);
}

/** A `Document` as JSON. */
export const readDocument = async (source: Source) => JSON.stringify(await documentOf(source));

export const readAsMarkdown = async (source: Source) => markdownOf(await documentOf(source));
