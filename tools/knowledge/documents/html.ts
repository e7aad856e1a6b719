import { compile, convert, type DomNode, type FormatCallback } from 'html-to-text';
import { Parser } from 'htmlparser2';
import { type Document, type Section, webAddress } from './document.ts';

// Unicode sets these noncharacters aside for a program's own use, so no article holds them.
const HEADING_START = '\uFDD0';
const HEADING_END = '\uFDD1';
const BULLET_OF_HEADING = /^ *(?:-|\d+\.) +(?=\uFDD0)/gm;

/** The deepest nesting accepted. Browsers flatten a page at 512. */
const MAX_DEPTH = 1_000;

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary'];
const FURNITURE = [
  ...['head', 'title', 'script', 'style', 'noscript', 'template', 'svg', 'img', 'iframe', 'hr', 'del', 's'],
  ...[
    'nav',
    'footer',
    'select',
    'body > header',
    '[hidden]',
    '[role=navigation]',
    '[role=banner]',
    '[role=contentinfo]',
  ],
];

const textIn = ({ type, data = '', name, children = [] }: DomNode): string =>
  type === 'text' ? data : name === 'br' ? ' ' : children.map(textIn).join('');

const heading: FormatCallback = (element, _walk, builder) => {
  const level = Number(element.name?.slice(1)) || HEADINGS.length;
  builder.openBlock({ leadingLineBreaks: 2 });
  builder.addInline(`${HEADING_START}${level}${textIn(element)}${HEADING_END}`);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

const link: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  const href: string = element.attribs.href ?? '';
  const address = webAddress(href) ? href : /^mailto:([^?]+)/.exec(href)?.[1];
  if (address && !textIn(element).includes(address)) builder.addInline(` (${address})`);
};

/** Formats a table row with bars between cells, since columns lined up with spaces fall apart in a chat bubble. */
const row: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  for (const [index, cell] of element.children.filter(({ type }) => type === 'tag').entries()) {
    if (index > 0) builder.addInline(' | ');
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
  formatters: { heading, link, row, cellParagraph },
  selectors: [
    ...HEADINGS.map((selector) => ({ selector, format: 'heading' })),
    ...FURNITURE.map((selector) => ({ selector, format: 'skip' })),
    { selector: 'a', format: 'link' },
    { selector: 'tr', format: 'row' },
    { selector: 'td > p', format: 'cellParagraph' },
    { selector: 'dt', format: 'block' },
    { selector: 'dd', format: 'block' },
    { selector: 'blockquote', format: 'paragraph' },
    { selector: 'ul', options: { itemPrefix: '- ' } },
  ],
});

/** Throws if a page nests too deeply. Call it first: building the tree is quadratic in depth, and its walk recurses. */
export function refuseDeepNesting(html: string): void {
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

export function readHtml(html: string): Document {
  refuseDeepNesting(html);
  const [lead = '', ...parts] = contentOf(html).replace(BULLET_OF_HEADING, '').split(HEADING_START);
  const sections: Section[] = [{ text: lead.trim() }];
  let title: string | undefined;
  let above: { level: number; name: string }[] = [];

  for (const part of parts) {
    const [label = '', text = ''] = part.split(HEADING_END);
    const current = { level: Number(label[0]), name: label.slice(1).replace(/\s+/g, ' ').trim() };
    above = above.filter(({ level }) => level < current.level);

    if (current.level === 1 && !title) title = current.name;
    else if (current.name) above.push(current);
    sections.push({ heading: above.map(({ name }) => name).join(': ') || undefined, text: text.trim() });
  }

  const head = headOf(html);
  return { title: title || head.title, url: head.url, sections };
}

function headOf(html: string): Pick<Document, 'title' | 'url'> {
  const head: Pick<Document, 'title' | 'url'> = {};
  convert(html, {
    baseElements: { selectors: ['title', 'link[rel=canonical i]'], returnDomByDefault: false },
    formatters: {
      title: ({ children }) => {
        head.title ??= children[0]?.data?.replace(/\s+/g, ' ').trim();
      },
      canonical: ({ attribs }) => {
        head.url ??= webAddress(attribs.href);
      },
    },
    selectors: [
      { selector: 'title', format: 'title' },
      { selector: 'link', format: 'canonical' },
    ],
  });
  return head;
}
