/** Makes one document of the many articles in an export or a sheet, without those that are not published. */
import { decodeHTMLStrict } from 'entities';
import { quoted } from '../../tables/quoted.ts';
import { type Document, DRAFT_MARK, webAddress } from './document.ts';
import { linesOfHtml } from './html-lines.ts';
import { type Line, linesOfText } from './lines.ts';
import { sectionsOf } from './outline.ts';
import { type Field, isMarkedTitle, type Withholding, withholdingOf } from './publication.ts';
import { oneLine } from './question-marks.ts';

const MAX_NAMED = 5;

/** An article of an export, or a row of a sheet. Its title and body may be HTML. */
export interface Entry {
  title: string;
  body: string;
  url?: unknown;
  fields: Field[];
  /** Set where something around the entry keeps it from customers, such as a hidden sheet. */
  withholding?: Withholding;
}

const TAG = /<(?:\/?([a-z][\w:-]*)(\s[^<>]*)?\/?>|!--|!doctype)?/gi;
const NEEDS_NO_CLOSING = /^(?:br|hr|img|p|li|wbr|meta|input|source|col)$/;
const BREAKS_LINES = /<(?:br|p|div|li|tr|h\d)\b/i;

/** A cell as HTML; undefined if it is plain text. A tag that is never closed, as in `<your name>`, is text. */
function htmlOf(cell: string): string | undefined {
  const closed = new Set(Array.from(cell.matchAll(/<\/([\w:-]+)\s*>/g), ([, name]) => name?.toLowerCase()));
  let hasTags = false;

  const html = cell.replace(TAG, (tag, written = '', attributes = '') => {
    const name = written.toLowerCase();
    const isTag =
      tag.startsWith('<!') || closed.has(name) || NEEDS_NO_CLOSING.test(name) || /=["']/.test(attributes);
    hasTags ||= isTag;
    return isTag ? tag : `&lt;${tag.slice(1)}`;
  });
  if (!hasTags) return undefined;
  return BREAKS_LINES.test(html) ? html : html.replace(/\r\n?|\n/g, '<br>');
}

function linesOf(cell: string): Line[] {
  const text = decodeHTMLStrict(cell);
  // Some exports escape their HTML once more.
  const html = htmlOf(cell) ?? (/^\s*&lt;/.test(cell) ? htmlOf(text) : undefined);
  return html === undefined ? linesOfText(text) : linesOfHtml(html);
}

function describe(withheld: { title: string; withholding: Withholding }[]): string[] {
  const unclear = withheld.flatMap(({ title, withholding }) =>
    withholding.kind === 'unclear' ? [`${quoted(title)} (${withholding.flag})`] : [],
  );
  const marked = withheld.length - unclear.length;
  const names = [...unclear.slice(0, MAX_NAMED), ...(unclear.length > MAX_NAMED ? ['…'] : [])].join(', ');

  return [
    marked > 0 ? `${marked} marked as ${DRAFT_MARK}` : [],
    unclear.length > 0
      ? `${unclear.length} whose status is unclear: ${names}. Write "published" or "draft"`
      : [],
  ].flat();
}

/** `notes` names other parts of the file that were left out. */
export function readEntries(entries: Entry[], notes: string[] = []): Document {
  // An export may repeat an article, for its own language or for each comment on it.
  const distinct = new Map<string, Entry>();
  for (const entry of entries.filter(({ body }) => body.trim() !== '')) {
    const key = JSON.stringify([entry.title, entry.body]);
    const isMarked = isMarkedTitle(entry.title) || isMarkedTitle(entry.body);
    const withholding =
      entry.withholding ?? (isMarked ? { kind: 'marked' as const } : withholdingOf(entry.fields));
    if (!distinct.has(key) || (distinct.get(key)?.withholding && !withholding))
      distinct.set(key, { ...entry, withholding });
  }

  const all = [...distinct.values()];
  const sections = all.flatMap(({ title, body, url, withholding }) => {
    if (withholding) return [];
    const heading = oneLine(
      linesOf(title)
        .map(({ text }) => text)
        .join(' '),
    );
    return sectionsOf([{ text: heading, level: 0 }, ...linesOf(body)]).map((section) => ({
      ...section,
      url: webAddress(url),
    }));
  });
  const withheld = all.flatMap(({ title, withholding }) => (withholding ? [{ title, withholding }] : []));

  return { sections, leftOut: [...describe(withheld), ...notes].join('; ') || undefined };
}
