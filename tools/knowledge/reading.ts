/** Parses articles, in the background thread. Each result is one string, which costs the event loop little to take. */
import { type Document, DRAFT_MARK } from './documents/document.ts';
import { isMarkedTitle, meansNotPublic } from './documents/publication.ts';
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
  guess?: string;
}

async function documentOf({ file, bytes, isParsed }: Source): Promise<Document> {
  const folders = file.split('/');
  const name = folders.pop() ?? '';
  if (!isParsed && folders.some(meansNotPublic))
    throw new Error(`the name of its folder marks it as a ${DRAFT_MARK}`);

  const document: Document = isParsed
    ? JSON.parse(new TextDecoder().decode(bytes))
    : await parseDocument(file, bytes);
  const [first] = document.sections;
  if ([name, document.title ?? first?.heading ?? first?.text ?? ''].some(isMarkedTitle))
    throw new Error(`its title marks it as a ${DRAFT_MARK}`);
  return document;
}

/** An `Article` as JSON. */
export async function readArticle(source: Source): Promise<string> {
  const { file } = source;
  const document = await documentOf(source);
  const article: Article = {
    title: titleOf(document.title, file),
    passages: passagesOf(document, file),
    leftOut: document.leftOut,
    guess: document.guess,
  };
  return JSON.stringify(article);
}

/** A `Document` as JSON. */
export const readDocument = async (source: Source) => JSON.stringify(await documentOf(source));

export const readAsMarkdown = async (source: Source) => markdownOf(await documentOf(source));
