import { z } from 'zod';
import { phrases } from '../router/vocabulary.ts';

const lists = z.strictObject({
  confirm: phrases,
  decline: phrases,
  withdrawing: phrases,
  editing: phrases,
  order: phrases,
  returning: phrases,
  exchanging: phrases,
  hypothetical: phrases,
  everything: phrases,
  except: phrases,
  keeping: phrases,
  others: phrases,
  only: phrases,
  adding: phrases,
  correct: phrases,
  noMore: phrases,
  beforeItem: phrases,
  afterItem: phrases,
  choosing: phrases,
  replacing: phrases,
  partly: phrases,
  and: phrases,
  beforeNew: phrases,
  politeness: phrases,
  same: phrases,
  unsure: phrases,
  code: phrases,
  resend: phrases,
});

/** The `changeWords` section of a language file. The English file explains each list. */
export const changeWordsSchema = lists.extend({
  counts: z.array(phrases),
  sizes: z.record(z.string(), phrases),
});

export type ChangeWords = z.output<typeof changeWordsSchema>;
export type WordList = keyof typeof lists.shape;
