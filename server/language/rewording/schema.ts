/** The `sentences` section of holdline.yaml, where a shop rewords built-in sentences. */
import { z } from 'zod';
import { CHANGE_KINDS, ORDER_STATUSES } from '../../../tools/orders/order.ts';
import type { ShopSettings } from '../../settings/shop-settings.ts';
import { nearestName } from '../nearest-name.ts';
import { closestLanguage } from '../packs/closest-language.ts';
import { type Pack, packsOf } from '../packs/packs.ts';
import { boundedLiquid, liquidCause, type Sentence, sentenceSchema } from '../packs/sentence-template.ts';
import { CHANGE_WORDINGS, SENTENCES, STATUS_WORDINGS } from '../packs/sentences.ts';
import { buttonProblems } from './buttons.ts';
import type { Rewording } from './rewording.ts';

const MAX_TEMPLATE_LENGTH = 2_000;
const MAX_NAMED = 5;

const templateText = z
  .string('expected a text. Put it in quotes if it starts with {{ or holds ": "')
  .trim()
  .min(1, 'expected some words. To keep the built-in ones, remove this line')
  .max(MAX_TEMPLATE_LENGTH, `expected at most ${MAX_TEMPLATE_LENGTH} characters`);

/** A shop's template. One that cannot be rendered at all, such as one with an `include`, is refused here. */
function template(values: readonly string[], rules: Intl.PluralRules): z.ZodType<Sentence> {
  return sentenceSchema(values, rules, boundedLiquid, templateText).transform((sentence, context) => {
    try {
      sentence();
      return sentence;
    } catch (error) {
      context.addIssue(liquidCause(error));
      return z.NEVER;
    }
  });
}

/** A table in which any entry may be left out. An unknown name is refused with the nearest known one. */
function some(
  entries: [name: string, schema: z.ZodType][],
  what: string,
  nearest: (name: string, known: string[]) => string | undefined = nearestName,
) {
  const known = entries.map(([name]) => name);
  const advice = (name: string) => `there is no ${what} "${name}". The nearest is "${nearest(name, known)}".`;
  const table = z.strictObject(
    Object.fromEntries(entries.map(([name, schema]) => [name, schema.optional()])),
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `${issue.keys.slice(0, MAX_NAMED).map(advice).join(' Also, ')} \`holdline sentences\` lists them all.`
          : `expected a table by ${what}, such as "${known[0]}: …" on the next line`,
    },
  );
  return z.preprocess((value) => value ?? {}, table);
}

const templates = (wordings: Record<string, readonly string[]>, rules: Intl.PluralRules) =>
  Object.entries(wordings).map(([name, values]): [string, z.ZodType] => [name, template(values, rules)]);

function each(
  names: readonly string[],
  what: string,
  wordings: Record<string, readonly string[]>,
  rules: Intl.PluralRules,
) {
  const schema = some(templates(wordings, rules), 'wording');
  return some(
    names.map((name) => [name, schema]),
    what,
  );
}

/** The schema of one language's rewording, before its buttons are checked against that language. */
const rewordingSchema = (rules: Intl.PluralRules) =>
  some(
    [
      ...templates(SENTENCES, rules),
      ['statuses', each(ORDER_STATUSES, 'status', STATUS_WORDINGS, rules)],
      ['changes', each(CHANGE_KINDS, 'change', CHANGE_WORDINGS, rules)],
    ],
    'sentence',
  ).transform(({ statuses = {}, changes = {}, ...says }) => ({ says, statuses, changes }) as Rewording);

function sectionSchema(languages: Pack[]) {
  const inLanguage = (pack: Pack) =>
    rewordingSchema(new Intl.PluralRules(pack.tag)).transform((rewording, context) => {
      const problems = buttonProblems(rewording, pack.language);
      if (rewording.says.codeLetter?.uses.includes('code') === false)
        problems.push({
          path: ['codeLetter'],
          message: 'must show {{ code }}, which is sent in no other way',
        });
      for (const problem of problems) context.addIssue({ code: 'custom', ...problem });
      return rewording;
    });

  return some(
    languages.map((pack) => [pack.tag, inLanguage(pack)]),
    'language',
    (tag, tags) => closestLanguage(tag, languages)?.tag ?? nearestName(tag, tags),
  ).transform((byTag) => byTag as Rewordings);
}

/** A shop's rewordings, by language tag. */
export type Rewordings = Partial<Record<string, Rewording>>;

const NONE: Rewordings = {};
const compiled = new WeakMap<object, Rewordings>();

/** The rewordings in a shop's settings, compiled once for each version of them. Throws with each fault's file and line. */
export function rewordingsOf(shop: ShopSettings): Rewordings {
  const { sentences } = shop;
  if (!sentences) return NONE;
  const rewordings = compiled.get(sentences) ?? sentences.parse(sectionSchema(packsOf(shop).all));
  compiled.set(sentences, rewordings);
  return rewordings;
}
