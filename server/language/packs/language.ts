import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { z } from 'zod';
import { readYamlDocument } from '../../settings/yaml-document.ts';
import { parseYaml } from '../../settings/yaml-file.ts';
import { asksSchema } from '../asking/cues.ts';
import { periodWordsSchema } from '../extract/period-words.ts';
import { problemWordsSchema } from '../problems/problem-words.ts';
import { vocabularySchema } from '../router/vocabulary.ts';
import { amended, isTable } from './amended.ts';
import { changeWordsSchema } from './change-words.ts';
import { lazySentenceSchema, sentenceSchema } from './sentence-template.ts';
import { type SentenceSchemaOf, sentenceSections } from './sentences.ts';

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

const understandingSchema = z.strictObject({
  replies: z.strictObject({
    ordinals: z.array(phrases),
    latest: phrases,
    other: phrases,
    yes: phrases,
    no: phrases,
    negations: phrases,
    stop: phrases,
    thanks: phrases,
    approval: z.strictObject({ helped: phrases, thanks: phrases, beside: phrases }).optional(),
    limits: phrases,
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

const spokenSchema = (tag: string, schemaOf: SentenceSchemaOf) =>
  z.strictObject({
    space: z.string().default(' '),
    ...sentenceSections(new Intl.PluralRules(tag), schemaOf),
  });

type Understanding = z.output<typeof understandingSchema>;

/** A language pack. `tag` is its file's name, such as `zh-Hant`. */
export type Language = z.output<ReturnType<typeof spokenSchema>> &
  Understanding & {
    tag: string;
    /** The pack has only sentences, so messages and its quick replies are read as English. */
    isOnlySpoken?: true;
  };

/**
 * Reads a built-in pack. It needs no limits and no line numbers, and the parser that has those takes five times as long.
 * The tests compile every sentence, so here each waits until it is said.
 */
export function readBuiltInLanguage(tag: string, path: string): Language {
  return {
    tag,
    ...spokenSchema(tag, lazySentenceSchema)
      .extend(understandingSchema.shape)
      .parse(load(readFileSync(path, 'utf8')), { jitless: true }),
  };
}

/** Reads a shop's pack from its file and those that amend it. One with only sentences takes the rest from `english`. */
export function readLanguage(tag: string, paths: string[], english: () => Language): Language {
  const file = paths
    .map(readYamlDocument)
    .reduce((base, own) => ({ ...own, value: amended(base.value, own.value) }));
  const { value } = file;
  const spoken = spokenSchema(tag, sentenceSchema);

  if (isTable(value) && Object.keys(understandingSchema.shape).some((section) => section in value))
    return { tag, ...parseYaml(file, spoken.extend(understandingSchema.shape)) };
  return { ...english(), tag, ...parseYaml(file, spoken), isOnlySpoken: true };
}
