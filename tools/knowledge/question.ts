import { type Script, scriptOfQuestion } from './script.ts';
import { SMALL_WORDS } from './small-words.ts';
import { isHan, runsOf, termsOf } from './terms.ts';
import { LIGHT_WORDS, STOP_WORDS, SUBJECTS } from './vocabulary.ts';

/** Bounds on the work that a very long question can cause. */
const MAX_CHARACTERS = 4_000;
const MAX_LENGTH = 1_000;
const MAX_TERMS = 96;
const MAX_TOPICS = 32;

const SUBJECT_WEIGHT = 1.5;
const LIGHT_WEIGHT = 0.2;
const CHARACTER_WEIGHT = 0.6;

const SEGMENTER = new Intl.Segmenter('zh', { granularity: 'word' });

/** The listed Chinese words. They are cut out first, since the segmenter's dictionary lacks many shop words. */
const LISTED_CHINESE = new RegExp(
  `(${[...STOP_WORDS, ...LIGHT_WORDS, ...SUBJECTS.flat()]
    .filter((word) => isHan(word) && word.length > 1)
    .sort((a, b) => b.length - a.length)
    .join('|')})`,
);

/** One thing that a question mentions. */
export interface Topic {
  /** The ways to say it, each as a phrase of index terms. */
  phrases: string[];
  /** 1 for an ordinary word. */
  weight: number;
  /** Whether an article can lack it and still be the answer. */
  isLight: boolean;
}

export interface Question {
  text: string;
  script: Script;
  /** All of its words, as `wordingOf` gives them, to compare with a title's. */
  wording: string;
  /** A passage with any of these is a candidate. */
  phrases: string[];
  topics: Topic[];
}

/** A text as one phrase of index terms, with its small words. */
export const wordingOf = (text: string) => runsOf(text).flatMap(termsOf).join(' ');

/** Reads a question. `language` is the tag of the conversation's language, if there is one. */
export function parseQuestion(asked: string, language?: string): Question {
  const text = asked.slice(0, MAX_CHARACTERS).toWellFormed();
  const smallWords = SMALL_WORDS.get(language ?? '');
  const runs = runsOf(text.slice(0, MAX_LENGTH)).filter((run) => !smallWords?.has(run));
  const topics = topicsOf(runs);
  const terms = withoutStopWords(runs.flatMap(termsOf)).slice(0, MAX_TERMS);
  const phrases = [
    ...new Set([
      ...terms,
      ...compoundsOf(runs).slice(0, MAX_TOPICS),
      ...topics.flatMap((topic) => topic.phrases),
    ]),
  ];

  const wording = wordingOf(text.slice(0, MAX_LENGTH));
  return { text, script: scriptOfQuestion(text, language), wording, phrases, topics };
}

export function topicsOf(runs: string[]): Topic[] {
  const words = withoutStopWords(runs.flatMap(wordsOf)).map((word) => subjectOf(word)?.[0] ?? word);
  return [...new Set(words)].slice(0, MAX_TOPICS).map(topicOf);
}

/** Joins neighbouring words, so that a customer's "back pack" finds the shop's "backpack". */
function compoundsOf(runs: string[]): string[] {
  const isPart = (run = '') => /^[a-z]+$/.test(run) && !STOP_WORDS.has(run);
  return runs.flatMap((run, at) => (isPart(run) && isPart(runs[at + 1]) ? [run + runs[at + 1]] : []));
}

function withoutStopWords(words: string[]): string[] {
  return [...new Set(words)].filter((word) => !STOP_WORDS.has(word));
}

function wordsOf(run: string): string[] {
  if (!isHan(run)) return [run];
  return run.split(LISTED_CHINESE).flatMap((piece, at) => {
    const isListed = at % 2 === 1;
    return isListed ? [piece] : Array.from(SEGMENTER.segment(piece), ({ segment }) => segment);
  });
}

function subjectOf(word: string): readonly string[] | undefined {
  return SUBJECTS.find((wordings) => wordings.includes(word));
}

function topicOf(word: string): Topic {
  const wordings = subjectOf(word) ?? [word];
  const weight = weightOf(word);
  return {
    phrases: wordings.map((wording) => termsOf(wording).join(' ')),
    weight,
    isLight: weight === LIGHT_WEIGHT,
  };
}

function weightOf(word: string): number {
  if (subjectOf(word)) return SUBJECT_WEIGHT;
  if (LIGHT_WORDS.has(word)) return LIGHT_WEIGHT;
  return word.length === 1 || /^\d+$/.test(word) ? CHARACTER_WEIGHT : 1;
}
