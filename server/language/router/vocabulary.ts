import { z } from 'zod';
import { tryOr } from '../../../fallbacks/try-or.ts';

/** The concepts that words can stand for. Languages share them, so each learns from the others' examples. */
const SHOP_CONCEPTS = [
  ...['order', 'orders', 'item', 'bought', 'history', 'spend', 'reference', 'email'],
  ...['track', 'arrive', 'ship', 'late', 'hurry', 'contents'],
  ...['cancel', 'unwanted', 'address', 'redirect'],
  ...['return', 'returned', 'refund', 'refunded', 'damaged', 'misfit'],
  ...['human', 'bot', 'policy', 'payment', 'fee', 'shopping', 'service'],
] as const;

const EVERYDAY_CONCEPTS = [
  ...['status', 'see', 'receive', 'waiting', 'missing', 'change', 'wrong', 'moved', 'money', 'account'],
  ...['someone', 'talk', 'greeting', 'thanks', 'period', 'latest', 'place', 'offer', 'off_topic'],
  ...['where', 'when', 'how', 'question', 'duration', 'if', 'want', 'unable', 'yet', 'done', 'okay'],
  ...['not', 'refuse', 'withdrawn', 'restart', 'and', 'pronoun', 'context', 'filler'],
  ...['mine', 'pointer'],
] as const;

export type Concept = (typeof SHOP_CONCEPTS)[number] | (typeof EVERYDAY_CONCEPTS)[number];

export const isShopConcept = (concept: Concept) => SHOP_CONCEPTS.some((name) => name === concept);

/** Examples of requests to a shop that no flow covers. They teach the router what to leave alone. */
export const UNCOVERED = 'uncovered';

export const BUILT_IN_INTENTS = [
  'order_status',
  'order_history',
  'refund_status',
  'return_or_refund',
  'cancel_order',
  'change_address',
  'policy_question',
  'human_agent',
  'greeting_or_thanks',
  'out_of_scope',
] as const;

export type BuiltInIntent = (typeof BUILT_IN_INTENTS)[number];

// One string rather than a YAML list: thousands of list items take ten times as long to parse.
export const phrases = z.string().transform((text) =>
  text
    .split(/[|\n]/)
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase !== ''),
);

const isScript = (name: string) => tryOr(() => new RegExp(`\\p{Script=${name}}`, 'u').unicode, false);

/** The `router` section of a language file. */
export const vocabularySchema = z
  .strictObject({
    scripts: z.array(z.string().refine(isScript, 'expected a Unicode script, such as Latin')).default([]),
    letters: z.string().default(''),
    international: phrases.default([]),
    borrowed: phrases.default([]),
    emailAt: phrases.default([]),
    emailDot: phrases.default([]),
    gestures: phrases.default([]),
    lookalikes: phrases.default([]),
    concepts: z.partialRecord(z.enum([...SHOP_CONCEPTS, ...EVERYDAY_CONCEPTS]), phrases).default({}),
    examples: z.partialRecord(z.enum([...BUILT_IN_INTENTS, UNCOVERED]), phrases).default({}),
  })
  .prefault({});

export type Vocabulary = z.output<typeof vocabularySchema>;
