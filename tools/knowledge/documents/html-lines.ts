/** Reads HTML into lines. */
import { type Element, isTag, type Document as Page } from 'domhandler';
import { findAll, getOuterHTML } from 'domutils';
import { compile, type DomNode, type FormatCallback } from 'html-to-text';
import { Parser, parseDocument } from 'htmlparser2';
import { webAddress } from './document.ts';
import { LEVEL, markHeadings } from './html-questions.ts';
import { inlineStyles, isBold } from './html-styles.ts';
import type { Line } from './lines.ts';

// Unicode sets these noncharacters aside for a program's own use, so no article holds them.
const HEADING = '\uFDD0';
const BOLD_START = '\uFDD1';
const BOLD_END = '\uFDD2';
const MARKS = /[\uFDD0-\uFDD2]/g;
const HEADING_LINE = /\uFDD0(\d+):(.*)/;
const OPENING_BOLD = /^\s*(?:(?:-|\d+[.)])\s+)?\uFDD1([^\uFDD2]*)/;

/** The deepest nesting accepted. Browsers flatten a page at 512. */
const MAX_DEPTH = 1_000;

const UNREAD =
  /^(?:head|title|script|style|noscript|template|svg|img|iframe|hr|del|s|strike|nav|footer|select)$/;
const UNREAD_ROLE = /^(?:navigation|banner|contentinfo)$/;

const textIn = ({ data = '', children = [] }: DomNode): string => data + children.map(textIn).join('');

const heading: FormatCallback = (element, _walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  builder.addInline(`${HEADING}${element.attribs[LEVEL]}:${textIn(element)}`);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

const bold: FormatCallback = (element, walk, builder) => {
  // Google Docs wraps whole documents in a <b> that is not bold.
  const isHeavy = !/font-weight\s*:\s*normal/i.test(element.attribs.style ?? '');
  if (isHeavy) builder.addInline(BOLD_START);
  walk(element.children, builder);
  if (isHeavy) builder.addInline(BOLD_END);
};

const link: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  const href: string = element.attribs.href ?? '';
  const address = webAddress(href) ? href : /^mailto:([^?]+)/.exec(href)?.[1];
  if (address && !textIn(element).includes(address)) builder.addInline(` (${address})`);
};

/** A column's label is repeated in each row, so a longer one is not used as a label. */
const MAX_LABEL_LENGTH = 60;

/** The attribute in which a cell is given its column's label. */
const LABEL = 'data-holdline-label';

const tagsIn = ({ children }: DomNode) => children.filter(({ type }) => type === 'tag');

/** Finds a table's header, if it has one that can label the cells below it, and marks those rows with its labels. */
const labelledTable: FormatCallback = (element, walk, builder) => {
  const [header, ...rows] = tagsIn(element)
    .flatMap((child) => (child.name === 'tr' ? child : tagsIn(child)))
    .filter(({ name }) => name === 'tr');
  const cells = header ? tagsIn(header) : [];
  const labels = cells.map((cell) => textIn(cell).trim().replace(/:$/, ''));
  const isLabelled =
    rows.length > 0 &&
    cells.length > 1 &&
    cells.every((cell, at) => cell.name === 'th' || !labels[at]) &&
    labels.every(({ length }) => length <= MAX_LABEL_LENGTH) &&
    rows.every((one) => tagsIn(one).length === cells.length);

  if (header && isLabelled) {
    header.children = [];
    for (const one of rows)
      for (const [at, cell] of tagsIn(one).entries()) cell.attribs[LABEL] = textIn(cell).trim() && labels[at];
  }
  builder.openBlock({ leadingLineBreaks: 2 });
  walk(element.children, builder);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

/** Formats a table row as a line that can be read alone, since columns fall apart in a chat bubble. */
const row: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  for (const [index, cell] of tagsIn(element).entries()) {
    if (index > 0) builder.addInline(' · ');
    if (cell.attribs[LABEL]) builder.addInline(`${cell.attribs[LABEL]}: `);
    walk(cell.children, builder);
  }
  builder.closeBlock({ trailingLineBreaks: 1 });
};

const cellParagraph: FormatCallback = (element, walk, builder) => {
  builder.addInline(' ');
  walk(element.children, builder);
};

/** Reads `<main>` alone where the page has one. */
const contentOf = compile({
  wordwrap: false,
  baseElements: { selectors: ['main'] },
  formatters: { heading, bold, link, labelledTable, row, cellParagraph },
  selectors: [
    { selector: `[${LEVEL}]`, format: 'heading' },
    ...['img', 'hr', 'body > header'].map((selector) => ({ selector, format: 'skip' })),
    ...['b', 'strong'].map((selector) => ({ selector, format: 'bold' })),
    ...['dt', 'dd', 'details'].map((selector) => ({ selector, format: 'block' })),
    { selector: 'a', format: 'link' },
    { selector: 'table', format: 'labelledTable' },
    { selector: 'tr', format: 'row' },
    { selector: 'td > p', format: 'cellParagraph' },
    { selector: 'th > p', format: 'cellParagraph' },
    { selector: 'blockquote', format: 'paragraph' },
    { selector: 'ul', options: { itemPrefix: '- ' } },
  ],
});

/** Throws if a page nests too deeply. Call it first: building the tree is quadratic in depth, and its walk recurses. */
function refuseDeepNesting(html: string): void {
  let depth = 0;
  new Parser({
    onopentagname() {
      depth += 1;
      if (depth > MAX_DEPTH)
        throw new Error(
          `its tags are nested more than ${MAX_DEPTH} deep. Look for tags that are never closed`,
        );
    },
    onclosetag() {
      depth -= 1;
    },
  }).end(html);
}

export function parseHtml(html: string): Page {
  refuseDeepNesting(html);
  return parseDocument(html);
}

function lineOf(marked: string): Line {
  const [, level, name = ''] = HEADING_LINE.exec(marked) ?? [];
  if (level) return { text: name.trim(), level: Number(level) };

  const joined = marked.replace(/\uFDD2(\s*)\uFDD1/g, '$1');
  const plain = (text: string) =>
    text
      .replace(/ [\uFDD1\uFDD2]+ /g, ' ')
      .replace(MARKS, '')
      .trimEnd();
  return { text: plain(joined), bold: plain(OPENING_BOLD.exec(joined)?.[1] ?? '').trim() || undefined };
}

/** Empties a comment of Google Docs or Word, or its marker in the text, if this element is the anchor of one. */
function dropComment(element: Element): void {
  const { id = '', name = '', style = '' } = element.attribs;
  if (/^(?:cmnt_ref|_msoanchor_)\d+$/.test(id || name) || /mso-element:\s*comment/.test(style))
    element.children = [];
  if (!/^cmnt\d+$/.test(id || name) || !element.parent) return;

  // A comment of several paragraphs has a box of its own.
  const box = element.parent.parent;
  const isBoxed = box && isTag(box) && box.name === 'div' && box.children.find(isTag) === element.parent;
  (isBoxed ? box : element.parent).children = [];
}

/** The lines of a page's content, without its navigation and scripts. It takes the page apart in doing so. */
export function linesOfPage(page: Page): Line[] {
  inlineStyles(page);
  for (const element of findAll(() => true, page.children)) {
    const { name, attribs } = element;
    delete attribs[LEVEL];
    dropComment(element);
    if (UNREAD.test(name) || UNREAD_ROLE.test(attribs.role ?? '')) element.children = [];
    if (name === 'span' && isBold(element)) element.name = 'b';
  }
  markHeadings(page);
  return contentOf(getOuterHTML(page, { encodeEntities: 'utf8' }))
    .split('\n')
    .map(lineOf);
}

export const linesOfHtml = (html: string) => linesOfPage(parseHtml(html));
