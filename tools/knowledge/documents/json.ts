/** Finds the articles in JSON by their fields, so that it does not matter how a help desk's API wraps them. */
import { causeOf } from '../../../fallbacks/cause.ts';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { excessOfJson } from '../../json-limits.ts';
import type { Document } from './document.ts';
import { type Entry, readEntries } from './entries.ts';
import { rolesOf } from './field-names.ts';
import { inPlainWords } from './freshdesk.ts';
import { type Field, type Withholding, withholdingOf } from './publication.ts';

const MAX_VALUES = 2_000_000;

const MORE_ARTICLES = /^(?:translat|articles$|pages$|children$)/i;
const HOLDERS = /^(?:section|category|collection|folder)$/i;
const OWN_FACTS = /^(?:meta|metadata|settings|flags|attributes)$/i;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const fieldOf = (fields: Field[], name: string) => fields.find(([key]) => key === name)?.[1];

/** A field's text. WordPress and schema.org put it one level down. */
function textOf(value: unknown): string | undefined {
  if (Array.isArray(value)) return textOf(value[0]);
  if (!isObject(value)) return typeof value === 'string' ? value : undefined;
  const fields = Object.entries(value);
  return textOf(fieldOf(fields, 'rendered') ?? fieldOf(fields, 'text'));
}

/** The mark on something that holds articles. Its "status" is often the request's, so an unclear one is no mark. */
function markOf(holder: unknown): Withholding | undefined {
  const flags = isObject(holder)
    ? inPlainWords(Object.entries(holder)).filter(([, value]) => !isObject(value))
    : [];
  const withholding = withholdingOf(flags);
  return withholding?.kind === 'marked' ? withholding : undefined;
}

function entriesIn(value: unknown, inherited?: Withholding): Entry[] {
  if (!isObject(value)) return [];
  if (Array.isArray(value)) return value.flatMap((item) => entriesIn(item, inherited));

  const own = inPlainWords(Object.entries(value));
  const fields = own.flatMap(([name, inner]): Field[] =>
    OWN_FACTS.test(name) && isObject(inner) ? Object.entries(inner) : [[name, inner]],
  );
  const { questions, answers, urls } = rolesOf(fields.map(([name]) => name));
  const [title, body, url] = [questions, answers, urls].map(([at = -1]) => textOf(fields[at]?.[1]));

  const hasBody = body !== undefined || fields[answers[0] ?? -1]?.[1] === null;
  if (title === undefined || !hasBody) {
    const mark = inherited ?? markOf(value);
    return own.flatMap(([, inner]) => entriesIn(inner, mark));
  }

  const ofHolder = own.map(([name, inner]) => (HOLDERS.test(name) ? markOf(inner) : undefined)).find(Boolean);
  const withholding = inherited ?? ofHolder ?? withholdingOf(fields);
  const more = own.flatMap(([name, inner]) =>
    MORE_ARTICLES.test(name) ? entriesIn(inner, withholding) : [],
  );
  return [{ title, body: body ?? '', url, fields, withholding }, ...more];
}

/** Parses JSON, or JSON Lines if the first line is a whole value. */
function parse(source: string): unknown {
  const excess = excessOfJson(source, MAX_VALUES);
  if (excess) throw new Error(`it ${excess}`);

  const lines = source.split('\n');
  const isLines = isObject(tryOr(() => JSON.parse(lines.find((line) => line.trim()) ?? ''), undefined));
  return (isLines ? lines : [source]).map((text, at) => {
    try {
      return text.trim() ? JSON.parse(text) : undefined;
    } catch (error) {
      throw new Error(
        `${isLines ? `line ${at + 1}` : 'it'} is not valid JSON: ${causeOf(error)}. Export it again`,
      );
    }
  });
}

/** The ids of the restricted folders. Freshdesk may list folders apart from their articles. */
function restrictedFoldersIn(value: unknown): unknown[] {
  if (!isObject(value)) return [];
  const isRestricted = 'id' in value && 'visibility' in value && !('title' in value) && markOf(value);
  return [...(isRestricted ? [value.id] : []), ...Object.values(value).flatMap(restrictedFoldersIn)];
}

export function entriesOfJson(source: string): Entry[] {
  const parsed = parse(source);
  const restricted = new Set(restrictedFoldersIn(parsed));
  const entries = entriesIn(parsed).map(
    (entry): Entry =>
      restricted.has(fieldOf(entry.fields, 'folder_id'))
        ? { ...entry, withholding: { kind: 'marked' } }
        : entry,
  );
  // Zendesk lists translations beside their articles, and only the article says who may read it.
  const articles = entries.filter(({ fields }) => !fieldOf(fields, 'source_id'));
  const withheld = new Map(articles.map(({ fields, withholding }) => [fieldOf(fields, 'id'), withholding]));
  withheld.delete(undefined);
  return entries.map((entry) => ({
    ...entry,
    withholding: entry.withholding ?? withheld.get(fieldOf(entry.fields, 'source_id')),
  }));
}

export function readJson(source: string): Document {
  const entries = entriesOfJson(source);
  if (entries.length === 0)
    throw new Error('it has no article with both a "title" and a "body". Export those fields');
  return readEntries(entries);
}
