/** Takes a site's menus, banners and footers out of its pages: by their markup, and then by their repetition. */
import { DomUtils, type parseDocument } from 'htmlparser2';
import type { Document, Section } from '../documents/document.ts';
import { inlineStyles } from '../documents/html-styles.ts';

type Root = ReturnType<typeof parseDocument>;
type Element = ReturnType<typeof DomUtils.findAll>[number];

const TAGS = new Set(['script', 'style', 'noscript', 'template', 'svg', 'nav', 'footer', 'dialog']);
const ROLES = /^(navigation|banner|contentinfo|complementary|search|dialog|alertdialog)$/;

/** A class or id that names a piece of chrome. A modifier such as `has-sidebar` describes the content instead. */
const NAMES =
  /(^|\s)(?!has-|with-|no-)([a-z]+[-_]+)?(breadcrumbs?|sidebar|navbar|footer|newsletter|pagination|votes|comments|skip-(link|to-content)|cookie-?(banner|bar|consent|notice)|(related|recent)-articles|announcement-bar)(\s|$)/i;

/** On how many pages, and on what share of them, a paragraph must stand to be chrome. */
const REPEATED = { pages: 3, share: 0.6 };

const isMain = ({ name, attribs }: Element) => name === 'main' || attribs.role === 'main';
const isContent = (element: Element) => isMain(element) || element.name === 'article';

function isChrome({ name, attribs }: Element, isInContent: boolean): boolean {
  // In an article, a header holds the title and an aside holds a note.
  const isAround = !isInContent && (name === 'header' || name === 'aside');
  return isAround || ROLES.test(attribs.role ?? '') || NAMES.test(`${attribs.id} ${attribs.class}`);
}

/** A page's own content. The chrome is removed from the tree. */
export function contentOf(root: Root): Root | Element {
  inlineStyles(root);
  const holders = new Set<unknown>();
  const title = DomUtils.findOne(({ name }) => name === 'h1', root.children);
  const main = DomUtils.findOne(isMain, root.children);
  // Whatever its name, an element that holds the content is no chrome.
  for (let node: Root | Element['parent'] = main ?? title; node; node = node.parent) holders.add(node);

  function prune(parent: Root | Element, isInContent: boolean): void {
    parent.children = parent.children.filter((child) => {
      if (!DomUtils.isTag(child)) return true;
      const mayBeChrome = !holders.has(child) && !['html', 'body'].includes(child.name);
      if (TAGS.has(child.name) || (mayBeChrome && isChrome(child, isInContent))) return false;
      prune(child, isInContent || isContent(child));
      return true;
    });
  }
  prune(main ?? root, Boolean(main));
  return main ?? root;
}

const paragraphsOf = ({ sections }: Document) =>
  sections.flatMap((section) => section.text.split(/\n{2,}/).map((text) => ({ section, text })));

/** Gives a function that cuts from both ends of a page the paragraphs that most of these pages have. */
export function repetitionCutter(documents: Document[]): (document: Document) => Document {
  const counts = new Map<string, number>();
  for (const document of documents)
    for (const text of new Set(paragraphsOf(document).map(({ text }) => text)))
      counts.set(text, (counts.get(text) ?? 0) + 1);

  const least = Math.max(REPEATED.pages, REPEATED.share * documents.length);
  const isOwn = ({ text }: { text: string }) => (counts.get(text) ?? 0) < least;

  return (document) => {
    const all = paragraphsOf(document);
    const kept = new Map<Section, string[]>();
    for (const { section, text } of all.slice(all.findIndex(isOwn), all.findLastIndex(isOwn) + 1))
      kept.get(section)?.push(text) ?? kept.set(section, [text]);
    const sections = Array.from(kept, ([section, texts]) => ({ ...section, text: texts.join('\n\n') }));
    return { ...document, sections };
  };
}
