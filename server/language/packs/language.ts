import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../../settings/package-path.ts';
import { readYamlFile } from '../../settings/yaml-file.ts';
import { asksSchema } from '../asking/cues.ts';
import { periodWordsSchema } from '../extract/period-words.ts';
import { problemWordsSchema } from '../problems/problem-words.ts';
import { vocabularySchema } from '../router/vocabulary.ts';
import { changeWordsSchema } from './change-words.ts';
import { changesSchema, saysSchema, statusesSchema } from './sentences.ts';

const FOLDER = packagePath('server/language/packs');

const phrases = z.array(z.string());

const plainQuestionsSchema = z.strictObject({
  fillers: phrases,
  cancel: phrases,
  readdress: phrases,
  return: phrases,
  exchange: phrases,
  inStock: phrases,
  shipped: phrases,
  delivered: phrases,
});

const languageSchema = z.strictObject({
  space: z.string(),
  says: saysSchema,
  statuses: statusesSchema,
  changes: changesSchema,
  replies: z.strictObject({
    ordinals: z.array(phrases),
    latest: phrases,
    other: phrases,
    yes: phrases,
    no: phrases,
    negations: phrases,
    stop: phrases,
    thanks: phrases,
    plainHeadings: phrases,
    asides: phrases,
    conditions: phrases,
    subjects: z.array(z.strictObject({ names: phrases, signs: phrases.default([]) })),
    descriptions: z.strictObject({ pronouns: phrases, articles: phrases, verbs: phrases }),
    plainQuestions: plainQuestionsSchema,
    units: z.strictObject({ business_days: phrases, days: phrases, months: phrases, years: phrases }),
    starts: z.strictObject({ placed: phrases, expected: phrases, delivered: phrases }),
  }),
  changeWords: changeWordsSchema,
  problems: problemWordsSchema,
  periods: periodWordsSchema,
  asks: asksSchema,
  router: vocabularySchema,
});

/** A language pack. `tag` is its file's name, such as `zh-Hant`. */
export type Language = z.output<typeof languageSchema> & { tag: string };

let loaded: Language[] | undefined;

/** Loads each YAML file in the folder as a language, once. The result is shared, so callers must not change it. */
export function loadLanguages(): Language[] {
  loaded ??= readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => ({ tag: parse(name).name, ...readYamlFile(join(FOLDER, name), languageSchema) }));
  return loaded;
}
