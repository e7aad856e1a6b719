import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../../settings/package-path.ts';

/** The words of dates and ages, which come from `Intl` and are in no pack. */
const CALENDAR =
  'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec AM PM UTC GMT ago second minute hour day ' +
  'Monday Tuesday Wednesday Thursday Friday Saturday Sunday';

/** A text's words, in any script. Runs with a digit are figures, which other rules check. */
export const wordsIn = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/\p{N}/u.test(word));

export const textsIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [String(value)];

let loaded: Set<string> | undefined;

/** Every word that code can say in English. */
export function packWords(): Set<string> {
  if (loaded) return loaded;
  const { says, changes, statuses } = parse(
    readFileSync(packagePath('server/language/packs/en.yaml'), 'utf8'),
  );
  const sentences = textsIn([says, changes, statuses]).join(' ');
  const words = wordsIn(`${sentences.replace(/\{[{%].*?[%}]\}/g, ' ')} ${CALENDAR}`);
  // The pack makes a plural with a tag, as in "order{% if … %}s".
  loaded = new Set(words.flatMap((word) => [word, `${word}s`]));
  return loaded;
}
