import { findPlaceholders, type Placeholder } from '../../protocol/placeholders.ts';

/** What each placeholder becomes. Null means that it is known to have no value; one that is absent is still undecided. */
export type Values = Partial<Record<Placeholder, string | null>>;

const PAUSES = ',，、،';
const ENDS = '.!?。！？';

const IS_SENTENCE_START = new RegExp(`(?:^|[\\n${ENDS}¡¿])$`);

/** The honorific that follows a name in a script without spaces, such as 様 or 先生. */
const HONORIFIC = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]{1,3}(?=[\s\p{P}]|$)/u;

/** What ties a name into its sentence, as a possessive does, so that the sentence cannot do without it. */
const ATTACHED = /^['’-]?[\p{L}\p{N}]/u;

/** Joins the two sides of a name that is left out, with the punctuation that set it off. Undefined if they need it. */
function withoutName(before: string, after: string): [string, string] | undefined {
  const rest = after.replace(HONORIFIC, '');
  if (ATTACHED.test(rest)) return undefined;

  const lead = before.replace(/(?<! ) +$/, '');
  if (IS_SENTENCE_START.test(lead)) {
    const next = rest.replace(new RegExp(`^ *[${PAUSES}${ENDS}:：;–—-]*${lead ? ' ' : '\\s'}*`), '');
    return [before, next.replace(/^\p{Ll}(?!\S*[:@./]\S)/u, (letter) => letter.toUpperCase())];
  }

  const endsClause = new RegExp(`^ *(?:[${PAUSES}${ENDS}:：;\\n]|$)`).test(rest);
  return [endsClause ? lead.replace(new RegExp(`[${PAUSES}]$`), '') : lead, rest];
}

/**
 * Fills in a text's placeholders, each once, so that a value is never read as one. A missing customer's name is left
 * out where the sentence can do without it. Any other placeholder with no value and no fallback stays as it is.
 */
export function fillText(text: string, values: Values): string {
  const found = findPlaceholders(text);
  let filled = text.slice(0, found[0]?.start);

  for (const [index, { name, fallback, start, end }] of found.entries()) {
    const following = text.slice(end, found[index + 1]?.start);
    const value = values[name] === null ? fallback : values[name];
    const joined = value === undefined && name === 'customer' ? withoutName(filled, following) : undefined;
    filled = joined ? joined.join('') : filled + (value ?? text.slice(start, end)) + following;
  }
  return filled;
}
