import { findEmails } from '../../../tools/orders/emails.ts';
import { nfkc, withAsciiDigits } from '../../../tools/unicode.ts';
import { type Dated, takeDates } from './dates.ts';
import { type Figure, figuresIn, withWordsAsDigits } from './numbers.ts';

/** A link, an email address or a code. */
export interface Name {
  kind: 'link' | 'contact' | 'code';
  text: string;
  /** The same for every way to write it. */
  key: string;
}

/** All that the fact check reads in a text. */
export interface Mentions {
  names: Name[];
  dates: Dated[];
  figures: Figure[];
}

const LIST_NUMBER = /^[ \t#]*\d{1,2}(?:[.)]\s|、)/gm;

/** Folding would make these look like part of a number, or hide that they are. */
const PAUSE = /，(?![\d０-９]{3}(?![\d０-９]))/g;
const GROUPING_SPACE = /(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g;

/** A link ends at Chinese, which follows it with no space. */
const PATH = String.raw`[^\s()<>[\]|"\\\u2e80-\uffff]*`;
const HOST = String.raw`(?<![\p{sc=Latin}\d])(?!\d{1,2}\.[a-zA-Z])(?:[a-zA-Z\d-]{1,63}\.){1,8}`;
const LINK = new RegExp(
  [
    String.raw`(?:[a-zA-Z]{2,10}://|[wW]{3}\.|(?<=\]\()(?!tel:)(?=[^\s)]))[^\s)]?${PATH}`,
    // A capital after the point is the next sentence.
    String.raw`${HOST}(?:[a-z]{2,24}|[A-Z]{2,24})(?![\p{sc=Latin}\d])(?:[/?#]${PATH})?`,
  ].join('|'),
  'gu',
);
const CLOSING = new Set(".,;:!?'*_`”’");

const WORD = /[a-z\d]+(?:[-_][a-z\d]+)*/gi;

/** A-1042, SAVE20, 1Z999AA1, FREESHIP, or more digits than an amount has. */
const CODE = /^[a-zA-Z][a-zA-Z_-]*\d|^\d+[a-zA-Z]+\d|^\d*[A-Z]{5,}$|^\d+[A-Z]{3,}$|^\d{14}/;
const FIGURE_WITH_LETTERS = /^(?:(?:usd|eur|gbp|cny|rmb|x)\d+|\d+(?:usd|eur|gbp|cny|rmb|x\d+))$/i;

const codeKey = (code: string) => code.toLowerCase().replace(/[-_]/g, '');

/** The keys that a text's words would have as codes. */
export const wordKeysIn = (text: string) => (text.match(WORD) ?? []).map(codeKey);

function fold(written: string): string {
  const spaced = written.replace(PAUSE, ', ').replace(GROUPING_SPACE, "'");
  return withAsciiDigits(nfkc(spaced))
    .replace(/[\p{Cf}*]/gu, '')
    .replace(/[\p{Pd}−]/gu, (dash) => ('—―'.includes(dash) ? ' - ' : '-'))
    .replaceAll('٫', '.')
    .replaceAll('٬', ',')
    .replaceAll('٪', '%');
}

function linkOf(match: string): Name {
  let end = match.length;
  while (CLOSING.has(match.charAt(end - 1))) end--;
  const text = match.slice(0, end);
  return { kind: 'link', text, key: text.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, '') };
}

/** Reads a text's links, email addresses, codes, dates and figures, in linear time. */
export function mentionsIn(written: string): Mentions {
  const names: Name[] = [];
  const take = (name: Name) => {
    names.push(name);
    return ' ; ';
  };

  const text = fold(written).replace(/(?<=\]\()mailto:/g, ' ');
  let [unmailed, from] = ['', 0];
  for (const { email, start, end } of findEmails(text).filter(({ email }) => /@.+\.\p{L}/u.test(email))) {
    unmailed += text.slice(from, start) + take({ kind: 'contact', text: email, key: email });
    from = end;
  }

  const unlinked = (unmailed + text.slice(from)).replace(LINK, (link) => take(linkOf(link)));
  const { dates, rest } = takeDates(withWordsAsDigits(unlinked));
  const uncoded = rest
    .replace(LIST_NUMBER, '')
    .replace(WORD, (word) =>
      CODE.test(word) && !FIGURE_WITH_LETTERS.test(word)
        ? take({ kind: 'code', text: word, key: codeKey(word) })
        : word,
    );
  return { names, dates, figures: figuresIn(uncoded) };
}
