import { htmlToText } from '../../fallbacks/clients/packages.ts';

const MAX_READ_LENGTH = 20_000;
const MAX_LENGTH = 2_000;
const MAX_DEPTH = 100;

const MARKUP = /<\/[a-z]|<(?:br|p|li|div|img|hr)\b|&(?:#\d+|#x[\da-f]+|[a-z]+);/i;

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const SKIPPED = ['script', 'style', 'img', 'svg', 'iframe', 'hr', 'del', 's', '[hidden]'];

const textOfHtml = (html: string) =>
  htmlToText().convert(html, {
    wordwrap: false,
    limits: { maxDepth: MAX_DEPTH, ellipsis: '' },
    formatters: {
      cell(element, walk, builder) {
        walk(element.children, builder);
        builder.addInline(' ');
      },
    },
    selectors: [
      ...HEADINGS.map((selector) => ({ selector, format: 'paragraph' })),
      ...SKIPPED.map((selector) => ({ selector, format: 'skip' })),
      ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
      { selector: 'tr', format: 'block' },
      { selector: 'a', format: 'inline' },
      { selector: 'ul', options: { itemPrefix: '- ' } },
    ],
  });

/** A long text up to the last sentence or line that fits, since half a sentence may say the opposite of the whole. */
function shortened(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  const start = text.slice(0, MAX_LENGTH + 1);
  const last = [...start.matchAll(/[.!?](?=\s)|[。！？\n]/g)].at(-1);
  return last ? start.slice(0, last.index + 1).trim() : '';
}

/** A product's description as plain text of bounded length; undefined if the value is neither text nor HTML. */
export function descriptionOf(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const start = value.slice(0, MAX_READ_LENGTH);
  return shortened((MARKUP.test(start) ? textOfHtml(start) : start).trim()) || undefined;
}
