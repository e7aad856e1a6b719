/** Reads the front matter of a text file of any format, and keeps out the article that it marks. */
import { parse } from 'yaml';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { type Document, webAddress } from './document.ts';
import { type Field, isMarkedTitle, refuseWithheld } from './publication.ts';

// Requiring a first key tells front matter from an article that opens with a horizontal rule.
const YAML = /^\s*---[ \t]*\n(\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const TOML = /^\s*\+\+\+[ \t]*\n([\s\S]*?)\n\+\+\+[ \t]*(?:\n|$)/;

/** A line such as `key = value` or `key: value`, which is all that is read of TOML and of YAML that is not valid. */
const PLAIN_FIELD = /^([\w-]+)[ \t]*[=:][ \t]*["']?([^"\n]*)/gm;

const MAX_CHARACTERS = 100_000;

const plainFieldsOf = (lines: string) =>
  Array.from(lines.matchAll(PLAIN_FIELD), ([, name = '', value]): Field => [name, value?.replace(/'$/, '')]);

/** Hugo keeps a site's own fields under `params`. */
const fieldsIn = (matter: Record<string, unknown>): Field[] => [
  ...Object.entries(matter),
  ...(typeof matter.params === 'object' ? Object.entries(matter.params ?? {}) : []),
];

/** The length and the fields of a text's front matter. `fault` says why it was read only line by line. */
function frontMatterOf(text: string): { length: number; fields: Field[]; fault?: string } {
  // Text pasted from a web page has no-break spaces.
  const source = text.replaceAll('\u00A0', ' ');
  const [, yaml] = YAML.exec(source) ?? [];
  const [{ length } = '', lines = ''] = (yaml ? YAML : TOML).exec(source) ?? [];
  const plain = { length, fields: plainFieldsOf(lines) };
  if (!yaml) return plain;
  if (yaml.length > MAX_CHARACTERS)
    return { ...plain, fault: `is over the limit of ${MAX_CHARACTERS} characters` };

  const fields = tryOr(() => fieldsIn(parse(yaml, { schema: 'failsafe', logLevel: 'error' })), undefined);
  return fields
    ? { length, fields }
    : { ...plain, fault: 'is not valid YAML. Put quotes around a value that has a colon' };
}

/**
 * Reads a text with `read`, unless its front matter withholds it. Where front matter is not usual, a block without a
 * title may be the article's own words between two rules, so it stays in the text.
 */
export async function readUnderFrontMatter(
  text: string,
  read: (body: string) => Promise<Document>,
  isUsual: boolean,
): Promise<Document> {
  const { length, fields, fault } = frontMatterOf(text);
  if (fault && isUsual) throw new Error(`its front matter ${fault}`);

  refuseWithheld(fields, 'its front matter');

  const [given, url] = ['title', 'url'].map(
    (name) => fields.find(([key]) => key.toLowerCase() === name)?.[1],
  );
  const title = typeof given === 'string' ? given.trim() : '';
  const body = await read(isUsual || title ? text.slice(length) : text);
  // A mark on the first heading must not be lost under a title that has none.
  const keepsOwnTitle = !title || isMarkedTitle(body.title ?? '');
  return { ...body, title: keepsOwnTitle ? body.title : title, url: webAddress(url) ?? body.url };
}
