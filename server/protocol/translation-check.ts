/** Compares a translation with its original, in what must be the same in any language. */

export interface Difference {
  kind: 'link' | 'code' | 'figure' | 'headings';
  /** What only the original has. */
  missing: string[];
  /** What only the translation has. */
  added: string[];
}

const LINK = /https?:\/\/[!#-'*-;=?-Z\\^-z~]+|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const WORD = /[A-Za-z\d]+(?:[-_][A-Za-z\d]+)*/g;

/** A number with its thousands in groups, or else any number; then a percent sign. Or the sign of a currency. */
const FIGURE = /(?:\d{1,3}(?:[.,' ]\d{3})+(?!\d)|\d+)(?:[.,]\d+)?(?: ?%)?|\p{Sc}/gu;

/** Whether a word is a code such as SAVE10, A-1042 or FREESHIP: capitals with a digit, or four capitals or more. */
const isCode = (word: string) => !/[a-z]/.test(word) && /[A-Z]/.test(word) && /\d|[A-Z]{4}/.test(word);

/** A figure in one spelling, so that 1,000.50 and 1.000,5 are the same. */
const spellingOf = (figure: string) =>
  figure
    .replace(/(?<!^0)[.,' ](?=\d{3}(?!\d))| /g, '')
    .replace(',', '.')
    .replace(/\.\d+/, (decimals) => decimals.replace(/\.?0*$/, ''));

function factsOf(markdown: string): Record<Exclude<Difference['kind'], 'headings'>, string[]> {
  const text = markdown
    .replace(/[！-～]/g, (wide) => (/[，：；！？（）]/.test(wide) ? ' ; ' : wide.normalize('NFKC')))
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/\\(?=\W|_)/g, '');
  const prose = text.replace(LINK, ' ; ');
  const withoutCodes = prose.replace(WORD, (word) => (isCode(word) ? ';' : word));
  return {
    link: (text.match(LINK) ?? []).map((link) => link.replace(/[.,;:!?]$/, '')),
    code: (prose.match(WORD) ?? []).filter(isCode),
    figure: (withoutCodes.match(FIGURE) ?? []).map(spellingOf),
  };
}

/** The items of `some` that `others` lacks, or has fewer of. */
function without(some: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of some) counts.set(item, (counts.get(item) ?? 0) + 1);
  for (const item of others) counts.set(item, (counts.get(item) ?? 0) - 1);
  return [...counts].flatMap(([item, count]) => (count > 0 ? item : []));
}

const sectionsOf = (markdown: string) => markdown.split(/^(?=#{1,6} )/m).filter((text) => text.trim());

/** Sections are compared one by one where they line up, so a figure that has moved to another is found too. */
export function differencesOf(original: string, translation: string): Difference[] {
  const [ours, theirs] = [sectionsOf(original), sectionsOf(translation)];
  const linesUp = ours.length === theirs.length;
  const pairs = (linesUp ? ours.map((text, at) => [text, theirs[at] ?? '']) : [[original, translation]]).map(
    ([one = '', other = '']) => [factsOf(one), factsOf(other)] as const,
  );

  const differences = (['figure', 'link', 'code'] as const).map((kind) => ({
    kind,
    missing: [...new Set(pairs.flatMap(([one, other]) => without(one[kind], other[kind])))],
    added: [...new Set(pairs.flatMap(([one, other]) => without(other[kind], one[kind])))],
  }));
  return [
    ...differences.filter(({ missing, added }) => missing.length + added.length > 0),
    ...(linesUp ? [] : [{ kind: 'headings' as const, missing: [], added: [] }]),
  ];
}
