import type { Coverage } from './coverage.ts';
import { isMeaningful } from './features.ts';
import { means, type Term } from './lexicon.ts';
import type { Concept } from './vocabulary.ts';

const HINTED = 0.4;
const COMPLETE = 0.55;
const STEM_LENGTH = 4;

/** Concepts whose words share a topic but are not synonyms: a password is not an invoice. */
const TOPICS: Concept[] = ['service', 'shopping', 'off_topic', 'policy', 'payment', 'place'];

/** The senses of a message's terms, ignoring word order, small words and the choice among synonyms. */
export function sensesOf(terms: Term[]): string[] {
  const senses = terms.filter(isMeaningful).flatMap((term) => {
    if (means(term, 'order', 'item', 'reference', 'pronoun')) return '@thing';
    if (term.concepts[0] && !means(term, ...TOPICS)) return `@${term.concepts[0]}`;
    return term.text.split(' ').map((word) => word.slice(0, STEM_LENGTH));
  });
  return [...new Set(senses)].sort();
}

/** Weighs a sense by its rarity among the built-in examples: "broken" tells more than "order". */
export function rarityAmong(examples: string[][]): (sense: string) => number {
  const counts = new Map<string, number>();
  for (const sense of examples.flat()) counts.set(sense, (counts.get(sense) ?? 0) + 1);
  return (sense) => Math.log((examples.length + 20) / ((counts.get(sense) ?? 0) + 10)) ** 2;
}

/** The coverage of a shop's intent, which has phrases and no rules: by how many senses a message shares with them. */
export function shopCoverage(phrases: string[][], rarity: (sense: string) => number): Coverage {
  const everySense = new Set(phrases.flat());

  const shareIn = (part: string[], whole: Set<string>) => {
    const weigh = (some: string[]) => some.reduce((sum, sense) => sum + rarity(sense), 0);
    return weigh(part.filter((sense) => whole.has(sense))) / (weigh(part) || 1);
  };

  /** How much of the nearest phrase the message says. */
  const recall = (terms: Term[]) => {
    const said = new Set(sensesOf(terms));
    return Math.max(0, ...phrases.map((phrase) => shareIn(phrase, said)));
  };

  /** How much of the message the phrases account for. */
  const precision = (terms: Term[]) => shareIn(sensesOf(terms), everySense);

  return {
    isHinted: (terms) => recall(terms) >= HINTED,
    isComplete: (terms) => recall(terms) >= COMPLETE && precision(terms) >= HINTED,
  };
}
