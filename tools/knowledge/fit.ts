import { namesOf, type Passage } from './passage.ts';
import { type Topic, topicsOf } from './question.ts';
import type { Indexes } from './term-index.ts';
import { runsOf } from './terms.ts';

/** Rarity is judged as if there were this many more passages, since among a few it is mostly chance. */
const PRIOR_PASSAGES = 50;

const YES_OR_NO =
  /^(?:yes|no|是的?|不是|对|對|可以|不可以|不行|有|没有|沒有|会|會|不会|不會)(?:[,.!，。！]|$)/i;

export interface Fit {
  /** Good enough to show to a customer as the answer, with no model to judge it. */
  fits: boolean;
  /** Worth a model's reading. Whatever fits is related. */
  related: boolean;
  /** The share of the question that the passage covers, from 0 to 1. */
  share: number;
}

export const PERFECT_FIT: Fit = { fits: true, related: true, share: 1 };

/** How much of a question one passage speaks of. */
interface Coverage {
  /** From 0 to 1. Rare topics count for more, and those that no article mentions for most. */
  share: number;
  /** The topics found, an ordinary word counting as 1. */
  words: number;
  titleWords: number;
  /** Whether the topics that the passage lacks, if any, are all light. */
  lacksOnlyLight: boolean;
  /** How many topics that are not light its title has. */
  titleSubjects: number;
}

/** Measures each passage's coverage of the topics. Unlike a score, which only ranks passages, coverage is absolute. */
export function coverageOf(
  topics: Topic[],
  { titles, passages }: Indexes,
  passageCount: number,
): (id: number) => Coverage {
  const sightings = topics.map(({ phrases, weight, isLight }) => {
    const anywhere = passages.holding(phrases);
    const rarity = Math.log((passageCount + PRIOR_PASSAGES) / (anywhere.length + 1));
    return { anywhere, inTitle: titles.holding(phrases), weight, isLight, worth: weight * rarity };
  });
  const total = (some: typeof sightings, field: 'weight' | 'worth') =>
    some.reduce((sum, one) => sum + one[field], 0);
  const whole = total(sightings, 'worth') || 1;

  return (id) => {
    const found = sightings.filter(({ anywhere }) => anywhere.includes(id));
    const titled = found.filter(({ inTitle }) => inTitle.includes(id));
    return {
      share: total(found, 'worth') / whole,
      words: total(found, 'weight'),
      titleWords: total(titled, 'weight'),
      lacksOnlyLight: sightings.every((one) => one.isLight || found.includes(one)),
      titleSubjects: titled.filter(({ isLight }) => !isLight).length,
    };
  };
}

/**
 * Whether a passage's own question is the one that was asked, so that its "Yes" may be shown. "Is engraving available?"
 * is "Do you offer engraving?", but "Can I order by phone?" is not "Can I pay by phone?".
 */
function isSameQuestion(passage: Passage, { share, lacksOnlyLight, titleSubjects }: Coverage): boolean {
  if (share > 0.999) return true;
  const [heading = ''] = namesOf(passage);
  const subjects = topicsOf(runsOf(heading)).filter(({ isLight }) => !isLight);
  return lacksOnlyLight && titleSubjects >= Math.min(2, subjects.length || 1);
}

export function fitOf(passage: Passage, coverage: Coverage, nearness: number): Fit {
  const { share, words, titleWords } = coverage;
  const isInTitle = titleWords > 0.5;
  const isNear =
    // One ordinary word that a passage uses in passing does not make it the answer.
    (share >= 0.6 && (isInTitle || words > 1)) ||
    // A chatty question has words that no article will have, around a subject that it names outright.
    (share >= 0.35 && isInTitle && words >= 2) ||
    (nearness >= 0.4 && isInTitle) ||
    nearness >= 0.6;

  // The "Yes" to "is it gluten free?" is no answer to "is it nut free?".
  const fits = isNear && (!YES_OR_NO.test(passage.text) || isSameQuestion(passage, coverage));

  return {
    fits,
    share,
    related: isNear || isInTitle || share >= (words > 1 ? 0.2 : 0.6) || nearness >= 0.25,
  };
}
