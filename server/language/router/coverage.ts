import { anyMeans, foreignWords, means, type Term } from './lexicon.ts';
import { type BuiltInIntent, type Concept, isShopConcept } from './vocabulary.ts';

/** Tests whether a flow can answer a message. The classifier always names a winner; this says whether to trust it. */
export interface Coverage {
  /** Whether the message holds any word that points to this intent. */
  isHinted(terms: Term[]): boolean;
  /** Whether the message asks for this in so many words, and for nothing that the flow would ignore. */
  isComplete(terms: Term[]): boolean;
}

interface Rule {
  hints: Concept[];
  /** The message needs one concept of each list. */
  needs: Concept[][];
  ignores: Concept[];
  maxForeignWords: number;
}

const THING: Concept[] = ['order', 'orders', 'item', 'reference', 'bought'];
const CHANGES: Concept[] = ['cancel', 'return', 'refund', 'redirect'];
const ASIDES: Concept[] = ['human', 'service', 'shopping', 'off_topic'];
const PROGRESS: Concept[] = ['status', 'where', 'when', 'track', 'late', 'waiting', 'missing', 'not', 'yet'];

const RULES: Record<BuiltInIntent, Rule> = {
  order_status: {
    hints: [
      ...THING,
      'track',
      'arrive',
      'ship',
      'late',
      'hurry',
      'status',
      'receive',
      'waiting',
      'email',
      'context',
    ],
    needs: [
      [...THING, 'track', 'ship'],
      [...PROGRESS, 'arrive', 'ship', 'see', 'contents', 'reference'],
    ],
    ignores: [...CHANGES, ...ASIDES, 'change', 'wrong', 'damaged', 'misfit', 'hurry', 'policy', 'fee', 'if'],
    maxForeignWords: 3,
  },
  order_history: {
    hints: ['order', 'orders', 'bought', 'history', 'spend'],
    needs: [
      ['order', 'orders', 'bought', 'history', 'spend'],
      ['orders', 'history', 'period'],
    ],
    ignores: [...CHANGES, ...ASIDES, 'change', 'damaged', 'reference', 'arrive', 'ship', 'track', 'not'],
    maxForeignWords: 1,
  },
  refund_status: {
    hints: ['refund', 'refunded', 'returned', 'money', 'return'],
    needs: [
      ['refund', 'refunded'],
      [...PROGRESS, 'see', 'account', 'refunded', 'arrive'],
    ],
    ignores: [...ASIDES, 'cancel', 'address', 'change', 'policy', 'if'],
    maxForeignWords: 4,
  },
  return_or_refund: {
    hints: ['return', 'refund', 'refunded', 'damaged', 'misfit', 'wrong', 'money', 'unwanted'],
    needs: [['return', 'refund']],
    ignores: [
      ...ASIDES,
      'done',
      'cancel',
      'address',
      'track',
      'policy',
      'fee',
      'if',
      'waiting',
      'yet',
      'returned',
    ],
    maxForeignWords: 4,
  },
  cancel_order: {
    hints: ['cancel', 'unwanted', 'refuse'],
    needs: [['cancel'], THING],
    ignores: [...ASIDES, 'done', 'return', 'address', 'track', 'policy', 'fee', 'if', 'where'],
    maxForeignWords: 2,
  },
  change_address: {
    hints: ['address', 'redirect', 'moved', 'ship'],
    needs: [
      ['address', 'redirect'],
      ['change', 'wrong', 'moved', 'redirect'],
    ],
    ignores: [...ASIDES, 'done', 'cancel', 'return', 'refund', 'track', 'policy', 'fee', 'if'],
    maxForeignWords: 6,
  },
  policy_question: {
    hints: ['policy', 'payment', 'fee', 'ship', 'arrive', 'return', 'refund', 'cancel', 'order', 'shopping'],
    needs: [['policy', 'payment', 'fee', 'place', 'duration', 'offer']],
    ignores: ['human', 'off_topic', 'reference', 'track', 'late', 'wrong'],
    maxForeignWords: 2,
  },
  human_agent: {
    hints: ['human', 'someone', 'bot', 'talk'],
    needs: [
      ['human', 'someone', 'bot'],
      ['human', 'talk', 'refuse', 'unable'],
    ],
    ignores: [...CHANGES, 'off_topic', 'policy'],
    maxForeignWords: 2.5,
  },
  greeting_or_thanks: {
    hints: ['greeting', 'thanks', 'okay'],
    needs: [['greeting', 'thanks']],
    ignores: [
      ...THING,
      ...CHANGES,
      ...ASIDES,
      'policy',
      'payment',
      'address',
      'damaged',
      'not',
      'unable',
      'want',
    ],
    maxForeignWords: 0.5,
  },
  out_of_scope: {
    hints: [],
    needs: [['off_topic']],
    ignores: ['pronoun', 'offer', 'if', 'place'],
    maxForeignWords: 2,
  },
};

const isAboutShopping = (terms: Term[]) => terms.some((term) => term.concepts.some(isShopConcept));

/** Whether a message may be a request that no flow covers, rather than a long-winded one that a flow does. */
export const mayBeUncovered = (terms: Term[]) =>
  anyMeans(terms, 'shopping', 'service', 'change', 'payment', 'item') ||
  !anyMeans(terms, 'order', 'reference', 'track', 'cancel', 'return', 'refund', 'human');

const isSmallTalk = (terms: Term[]) =>
  anyMeans(terms, 'how', 'question') &&
  terms.every((term) => means(term, 'filler', 'how', 'question', 'bot', 'see', 'want'));

const isBarePeriod = (terms: Term[]) =>
  anyMeans(terms, 'period') &&
  terms.every((term) => means(term, 'period', 'filler', 'context', 'and', 'pronoun'));

export function builtInCoverage(intent: BuiltInIntent): Coverage {
  const { hints, needs, ignores, maxForeignWords } = RULES[intent];
  const isHinted = (terms: Term[]) => {
    if (intent === 'out_of_scope') return !isAboutShopping(terms);
    if (intent === 'greeting_or_thanks' && isSmallTalk(terms)) return true;
    if (intent === 'order_history' && isBarePeriod(terms)) return true;
    return anyMeans(terms, ...hints);
  };

  return {
    isHinted,
    isComplete: (terms) =>
      isHinted(terms) &&
      needs.every((concepts) => anyMeans(terms, ...concepts)) &&
      !anyMeans(terms, ...ignores) &&
      foreignWords(terms) <= maxForeignWords,
  };
}
