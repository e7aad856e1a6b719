/** Reads a Word document as a reader sees it: without tracked deletions, comments and hidden text. */
import { type Element, isTag, type ParentNode } from 'domhandler';
import { findAll, getOuterHTML } from 'domutils';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import type { Document } from './document.ts';
import { linesOfHtml } from './html-lines.ts';
import { documentOf, sectionsOf } from './outline.ts';

/** The limit for a document's XML once unpacked. Pictures are never unpacked. */
const MAX_XML_MEGABYTES = 30;

const STYLE_MAP = ["p[style-name='Title'] => h1.title:fresh", "p[style-name^='toc '] => !"];

const is = (name: string) => (element: Element) => element.name.slice(element.name.indexOf(':') + 1) === name;
const childOf = (parent: ParentNode | null | undefined, name: string) =>
  parent?.children.filter(isTag).find(is(name));
const attributeOf = (element: Element | undefined, name: string) =>
  Object.entries(element?.attribs ?? {}).find(([key]) => key.endsWith(`:${name}`))?.[1];

const parseXml = (bytes: Uint8Array | undefined) =>
  parseDocument(bytes ? strFromU8(bytes) : '', { xmlMode: true });

/** Whether the properties of a run or a style hide its text or strike it out twice. */
const hides = (owner: Element) =>
  ['vanish', 'dstrike'].some((name) => {
    const flag = childOf(childOf(owner, 'rPr'), name);
    return flag !== undefined && !/^(?:0|false|off)$/.test(attributeOf(flag, 'val') ?? '');
  });

function hiddenStylesOf(xml: Uint8Array | undefined): Set<string | undefined> {
  const styles = findAll(is('style'), parseXml(xml).children);
  const hidden = new Set(styles.filter(hides).map((style) => attributeOf(style, 'styleId')));
  // The loop also visits the styles that it adds.
  for (const id of hidden)
    for (const style of styles)
      if (attributeOf(childOf(style, 'basedOn'), 'val') === id) hidden.add(attributeOf(style, 'styleId'));
  hidden.delete(undefined);
  return hidden;
}

/** A part without its hidden text, which mammoth would keep. It drops deletions and comments by itself. */
function withoutHiddenText(xml: Uint8Array, hiddenStyles: Set<string | undefined>): Uint8Array {
  const part = parseXml(xml);
  const hasHiddenStyle = (owner: Element, kind: string) =>
    hiddenStyles.has(attributeOf(childOf(childOf(owner, `${kind}Pr`), `${kind}Style`), 'val'));

  for (const run of findAll(is('r'), part.children))
    if (hides(run) || hasHiddenStyle(run, 'r')) run.children = [];
  for (const paragraph of findAll(is('p'), part.children))
    if (hasHiddenStyle(paragraph, 'p')) paragraph.children = [];
  return strToU8(getOuterHTML(part, { xmlMode: true }));
}

async function htmlOf(bytes: Uint8Array): Promise<string> {
  let size = 0;
  const parts: Record<string, Uint8Array> = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      size += originalSize;
      if (size > MAX_XML_MEGABYTES * 2 ** 20) throw new Error(`it unpacks to over ${MAX_XML_MEGABYTES} MB`);
      return true;
    },
  });

  const hiddenStyles = hiddenStylesOf(
    Object.entries(parts).find(([name]) => /\/styles\d*\.xml$/i.test(name))?.[1],
  );
  for (const [name, xml] of Object.entries(parts))
    if (/(?:document|notes)\d*\.xml$/i.test(name)) parts[name] = withoutHiddenText(xml, hiddenStyles);

  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(parts, { level: 0 })) },
    {
      styleMap: STYLE_MAP,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  );
  return value;
}

export async function readWord(bytes: Uint8Array): Promise<Document> {
  const html = await htmlOf(bytes).catch((cause) => {
    throw new Error(`it is no Word document that can be read: ${cause.message}. Save it again as .docx`, {
      cause,
    });
  });
  const lines = linesOfHtml(html);

  // Word has a style for the title, so several top headings without it are chapters.
  const isChapters =
    !html.includes('<h1 class="title">') && lines.filter(({ level }) => level === 1).length > 1;
  return isChapters ? { sections: sectionsOf(lines) } : documentOf(lines);
}
