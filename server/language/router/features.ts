import { foreignWords, type Term } from './lexicon.ts';
import { type Concept, isShopConcept } from './vocabulary.ts';

/** Feature name to strength. */
export type Features = Map<string, number>;

/** The length that words are cut to, which joins "engrave" and "engraving" without a grammar for each language. */
const STEM_LENGTH = 5;

// Concepts outweigh wording because they carry over to sentences that no example foresaw.
const STRENGTH = { concept: 1, conceptPair: 0.45, neighbours: 0.4, wording: 0.35, foreignWord: 0.4 };

/** What a term stands for: its concept, so that synonyms are alike, or else its stem. */
const senseOf = ({ text, concepts }: Term) => (concepts[0] ? `@${concepts[0]}` : text.slice(0, STEM_LENGTH));

/** Concepts that shape a sentence and say nothing of its subject. */
const GLUE: Concept[] = ['filler', 'restart', 'and', 'mine', 'pointer'];

const isGlue = (concept: Concept) => GLUE.includes(concept);

export const isMeaningful = ({ concepts }: Term) => concepts.length === 0 || !concepts.every(isGlue);

export function featuresOf(terms: Term[]): Features {
  const features: Features = new Map([['bias', 0.5]]);
  const meaningful = terms.filter(isMeaningful);
  const concepts = [...new Set(meaningful.flatMap((term) => term.concepts))]
    .filter((each) => !isGlue(each))
    .sort();

  for (const term of meaningful) {
    if (term.concepts.length > 0) features.set(`=${term.text}`, STRENGTH.wording);
    else features.set(senseOf(term), STRENGTH.foreignWord);
  }

  concepts.forEach((concept, at) => {
    features.set(`@${concept}`, STRENGTH.concept);
    for (const other of concepts.slice(at + 1)) features.set(`${concept}+${other}`, STRENGTH.conceptPair);
  });

  meaningful.map(senseOf).forEach((sense, at, senses) => {
    features.set(`${senses[at - 1] ?? '^'}>${sense}`, STRENGTH.neighbours);
  });

  const topic = concepts.some(isShopConcept) ? 'shop' : 'no shop';
  features.set(`topic ${topic}`, STRENGTH.concept);
  features.set(`foreign words, ${topic}`, Math.min(foreignWords(terms), 4) / 2);
  return features;
}
