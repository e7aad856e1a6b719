/** Gathers the signs that a passage answers a question. `fit.ts` weighs them. */
import { namesOf, type Passage } from './passage.ts';
import type { Question } from './question.ts';
import { runsOf } from './terms.ts';
import { hasPhrase, isSubject, type Topic, topicsOf } from './topics.ts';
import { FIGURES, HEADS_TIME } from './vocabulary.ts';

/** A question stays with the sentence after it, which is its answer. */
const SENTENCE_END = /(?<=[.!])\s|(?<!\?)\n|(?<=。)/;

const SENDING_BACK = ['return', 'exchange', 'refund'];

/** A topic with the ids of the passages that have it. */
export interface Sighting extends Topic {
  anywhere: number[];
  inTitle: number[];
  /** Rare topics count for more, and those that no article mentions for most. An ordinary rare word has about 1. */
  worth: number;
}

interface SightedQuestion extends Question {
  topics: Sighting[];
  context: Sighting[];
}

/** Each sign runs from 0 to 1, unless it says otherwise. */
export interface Signs {
  /** The share of the question's worth that the passage has. */
  share: number;
  /** The most worth that one sentence has, with the heading. It has no upper bound. */
  oneSentence: number;
  /** The share that the first sentence has, with the heading. */
  firstSentence: number;
  /** It has a shop subject that was asked about, such as returns. */
  subject: number;
  /** It opens an article whose title has all of the question, and no price or waiting time was asked for. */
  overview: number;
  /** The greatest share in a sentence with the kind of figure that was asked for. */
  figure: number;
  /** It has no figure of that kind. */
  noFigure: number;
  /** A time was asked for, and its title promises one. */
  timeInTitle: number;
  /** The share that it has of what was said around the question. */
  context: number;
  /** It has nothing of what was said around the question. */
  noContext: number;
  /** The share of its heading's topics that nobody brought up. */
  otherHeading: number;
  /** How many of those are shop subjects. */
  otherSubjects: number;
  /** It opens with sending goods back, which nobody brought up. Such passages have the words of many other questions. */
  sendingBack: number;
}

export interface Evidence {
  signs: Signs;
  /** The question's topics, without light ones, by whether the passage has them. */
  found: Sighting[];
  lacking: Sighting[];
  inTitle: Sighting[];
  /** The topics of the passage's nearest heading, without light ones. */
  headed: Topic[];
}

const worthOf = (some: Sighting[]) => some.reduce((sum, { worth }) => sum + worth, 0);

export function evidenceOf(id: number, passage: Passage, question: SightedQuestion): Evidence {
  const { topics, context, figure } = question;
  const has = ({ anywhere }: Sighting) => anywhere.includes(id);
  const asked = topics.filter(({ isLight }) => !isLight);
  const [found, around] = [asked.filter(has), context.filter(has)];
  const whole = worthOf(asked) || 1;

  const [heading = '', ...above] = namesOf(passage);
  const inHeading = hasPhrase(heading);
  const sentences = passage.text.split(SENTENCE_END).map((text) => {
    const inSentence = hasPhrase(text);
    return { text, worth: worthOf(found.filter(({ phrases }) => inSentence(phrases) || inHeading(phrases))) };
  });
  const withFigure = figure ? sentences.filter(({ text }) => FIGURES[figure].test(text)) : [];
  const most = (some: typeof sentences) => Math.max(0, ...some.map(({ worth }) => worth));

  // "Knife sharpening" in the warranty article is about something that a question on the warranty did not ask.
  const headed = topicsOf(runsOf(heading)).filter(({ isLight }) => !isLight);
  const said = new Set([...topics, ...context].map(({ name }) => name));
  const inOpening = hasPhrase(`${passage.title}\n${sentences[0]?.text}`);
  const isOpening = above.length === 0;
  const isBroad = asked.length > 0 && (figure === undefined || figure === 'deadline');
  const others = isOpening ? [] : headed.filter(({ name }) => !said.has(name));

  return {
    found,
    lacking: asked.filter((one) => !has(one)),
    inTitle: found.filter(({ inTitle }) => inTitle.includes(id)),
    headed,
    signs: {
      share: worthOf(found) / whole,
      oneSentence: most(sentences),
      firstSentence: most(sentences.slice(0, 1)) / whole,
      subject: Number(found.some(isSubject)),
      overview: Number(isOpening && isBroad && asked.every(({ phrases }) => inHeading(phrases))),
      figure: most(withFigure) / whole,
      noFigure: Number(figure !== undefined && withFigure.length === 0),
      timeInTitle: Number(figure === 'time' && HEADS_TIME.test(passage.title)),
      context: worthOf(around) / (worthOf(context) || 1),
      noContext: Number(context.length > 0 && around.length === 0),
      otherHeading: others.length / (headed.length || 1),
      otherSubjects: others.filter(isSubject).length,
      sendingBack: Number(!SENDING_BACK.some((name) => said.has(name)) && inOpening(SENDING_BACK)),
    },
  };
}
