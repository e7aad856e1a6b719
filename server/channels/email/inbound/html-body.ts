/** Reads the HTML body of a mail. */
import { compile } from 'html-to-text';
import { Parser } from 'htmlparser2';

/** The ids and classes that mail programs give to a signature. */
const SIGNATURE = /signature/i;

/** A picture that is shown no taller than this is a logo or an icon. */
const LOGO_PIXELS = 120;

const TIGHT = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** The text of an HTML body, with `>` before each quoted line as in a plain mail. */
export const textOfHtml = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['<', '>'] } },
    { selector: 'a[href^="mailto:"]', format: 'inline' },
    { selector: 'a[href^="tel:"]', format: 'inline' },
    ...['img', 'title', 'style', 'script'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    // Outlook makes a paragraph of every line.
    ...['p.MsoNormal', 'tr', 'td', 'th'].map((selector) => ({ selector, format: 'block', options: TIGHT })),
  ],
});

/** The content ids of the pictures that a body shows only as decoration: in a signature, as a link, or very small. */
export function decorationsIn(html: string): Set<string> {
  const [decorations, others] = [new Set<string>(), new Set<string>()];
  const isWithin: boolean[] = [];

  new Parser({
    onopentag(name, { id = '', class: classes = '', src = '', height, style = '' }) {
      const isDecoration = isWithin.at(-1) || name === 'a' || SIGNATURE.test(`${id} ${classes}`);
      isWithin.push(isDecoration);
      if (name !== 'img' || !src.startsWith('cid:')) return;

      const pixels = Number(height ?? /(?<![\w-])height: *(\d+)px/.exec(style)?.[1]);
      (isDecoration || pixels <= LOGO_PIXELS ? decorations : others).add(src.slice('cid:'.length));
    },
    onclosetag: () => isWithin.pop(),
  }).end(html);

  return new Set([...decorations].filter((id) => !others.has(id)));
}
