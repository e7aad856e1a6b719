import type { Topic } from './question.ts';
import type { Indexes } from './term-index.ts';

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

/** How much of a question one passage speaks of. */
interface Coverage {
  /** From 0 to 1. Rare topics count for more, and those that no article mentions for most. */
  share: number;
  /** The topics found, an ordinary word counting as 1. */
  words: number;
  titleWords: number;
}

/** Measures each passage's coverage of the topics. Unlike a score, which only ranks passages, coverage is absolute. */
export function coverageOf(
  topics: Topic[],
  { titles, passages }: Indexes,
  passageCount: number,
): (id: number) => Coverage {
  const sightings = topics.map(({ phrases, weight }) => {
    const anywhere = passages.holding(phrases);
    const rarity = Math.log((passageCount + PRIOR_PASSAGES) / (anywhere.length + 1));
    return { anywhere, inTitle: titles.holding(phrases), weight, worth: weight * rarity };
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
    };
  };
}

export function fitOf(text: string, { share, words, titleWords }: Coverage, nearness: number): Fit {
  const isInTitle = titleWords > 0.5;
  const isNear =
    // One ordinary word that a passage uses in passing does not make it the answer.
    (share >= 0.6 && (isInTitle || words > 1)) ||
    // A chatty question has words that no article will have, around a subject that it names outright.
    (share >= 0.35 && isInTitle && words >= 2) ||
    (nearness >= 0.4 && isInTitle) ||
    nearness >= 0.6;

  // The "Yes" to "is it gluten free?" is no answer to "is it nut free?".
  const fits = isNear && (share > 0.999 || !YES_OR_NO.test(text));

  return {
    fits,
    share,
    related: isNear || isInTitle || share >= (words > 1 ? 0.2 : 0.6) || nearness >= 0.25,
  };
}
