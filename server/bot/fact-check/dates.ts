/** Reads the days and times of day in a text, in figures or with a month's name. */

export interface Dated {
  text: string;
  /** What it may stand for: `2026-9-15`, `9-15` or `5:30`. Empty for a mere month or year. */
  keys: string[];
}

/** The languages whose months are known by name. In others, a day's figures are checked one by one. */
const LANGUAGES = 'en ar cs da de el es fi fr he hi hu id it nb nl pl pt ro ru sv th tr uk'.split(' ');

let monthsByName: Map<string, number> | undefined;

function monthNames(): Map<string, number> {
  const names = new Map([['sept', 9]]);
  // Other languages' short names are English words, such as "set", "out" and "ago".
  for (const [tag, month] of [['en', 'short'], ...LANGUAGES.map((tag) => [tag, 'long'] as const)] as const) {
    const format = new Intl.DateTimeFormat(tag, {
      day: 'numeric',
      month,
      calendar: 'gregory',
      timeZone: 'UTC',
    });
    for (let index = 0; index < 12; index++) {
      const name = format.formatToParts(Date.UTC(2001, index)).find(({ type }) => type === 'month');
      if (name) names.set(name.value.toLowerCase(), index + 1);
    }
  }
  return names;
}

function monthNamed(name: string): number | undefined {
  monthsByName ??= monthNames();
  return name === 'may' ? undefined : monthsByName.get(name.toLowerCase());
}

const START = String.raw`(?<![a-z\d]|\d[.,:/]|[a-z]-)`;
const END = String.raw`(?![\d%]|[.,:/]\d)`;
const DAY = String.raw`(?:3[01]|[12]\d|0?[1-9])`;
const MONTH = '(?:1[0-2]|0?[1-9])';
const YEAR = String.raw`(?:19|20)\d\d`;
const ORDINAL = '(?:st|nd|rd|th|er|º|o)?';
const DAYS = String.raw`(?:(?<first>${DAY})${ORDINAL}\.? ?(?:-|to|and) ?)?(?<day>${DAY})${ORDINAL}`;
const NAME = String.raw`(?<![\p{L}\p{M}])(?<name>[\p{L}\p{M}]{3,14})(?![\p{L}\p{M}])`;

/** Longer spellings come first, as each takes its matches out of the text. */
const SPELLINGS = [
  String.raw`${START}(?<year>${YEAR})[-/.](?<month>${MONTH})[-/.](?<day>${DAY})(?:t(?=\d)|(?!\d))`,
  `${START}(?<day>${DAY})[-/.](?<either>${DAY})[-/.](?<year>${YEAR})${END}`,
  String.raw`${START}(?<day>${DAY})[/.](?<either>${DAY})[/.](?<year>\d\d)${END}`,
  `${START}(?:(?<year>${YEAR}) ?[年년] {0,2})?(?<month>${MONTH}) ?[月월] ?(?<day>${DAY}) ?[日号號일]`,
  String.raw`${START}${DAYS}\.? (?:of |de )?${NAME}(?:\.?,? (?:de )?(?<year>${YEAR})${END})?`,
  String.raw`${NAME}\.? ${DAYS}${END}(?:,? (?<year>${YEAR})${END})?`,
  `${START}(?<day>${DAY})/(?<either>${DAY})${END}`,
  String.raw`${START}(?<hour>[012]?\d):(?<minute>[0-5]\d)(?::\d\d(?:\.\d{1,9})?)?(?:z|\+\d\d:\d\d)?(?!\d)`,
  String.raw`${START}(?<hour>[012]?\d)(?:\.(?<minute>[0-5]\d))? ?(?:[ap]\.?m\b|uhr\b|[点點])`,
  String.raw`${START}(?:${YEAR}-(?:0\d|1[0-2])${END}|${YEAR} ?年|${MONTH} ?月|${DAY}(?: ?[号號]|(?:st|nd|rd|th)\b))`,
].map((source) => new RegExp(source, 'giu'));

/** The keys of each day or time that a match names; undefined if its word is no month. */
function keysOf(groups: Record<string, string | undefined>): string[][] | undefined {
  const { year, month, name, first, day, either, hour, minute = '00' } = groups;
  if (hour) return [[`${Number(hour) % 12}:${minute}`]];
  if (!day) return [[]];

  const key = (...parts: (string | number)[]) =>
    [...(year ? [year.padStart(4, '20')] : []), ...parts].map(Number).join('-');
  if (either) return [[key(either, day), key(day, either)]];

  const number = name ? monthNamed(name) : month;
  return number ? [...(first ? [first] : []), day].map((one) => [key(number, one)]) : undefined;
}

/** The days and times in a text whose digits are ASCII, and the text without them. */
export function takeDates(text: string): { dates: Dated[]; rest: string } {
  const dates: Dated[] = [];
  let rest = text;
  for (const spelling of /\d/.test(text) ? SPELLINGS : []) {
    rest = rest.replace(spelling, (match, ...others) => {
      const groups = others.at(-1);
      const named = keysOf(typeof groups === 'object' ? groups : {});
      for (const keys of named ?? []) dates.push({ text: match.trim(), keys });
      return named ? ' ; ' : match;
    });
  }
  return { dates, rest };
}
