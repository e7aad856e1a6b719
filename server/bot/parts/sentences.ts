/** Numbers the sentences of a shop's own text, so that a part can point at a run of them. */

import { LRUCache } from 'lru-cache';
import { isHan, runsOf, termsOf } from '../../../tools/knowledge/terms.ts';
import { wordsOf } from '../../../tools/products/product.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { unfounded } from './evidence.ts';

const segmenter = new Intl.Segmenter(undefined, { granularity: 'sentence' });

/** The same few passages come up in turn after turn. */
const cache = new LRUCache<string, string[]>({ max: 500, memoMethod: split });

/** A text's sentences, each with the space after it. A list's bare "1." stays with what follows it. */
function split(text: string): string[] {
  const sentences: string[] = [];
  let pending = '';
  for (const { segment } of segmenter.segment(text)) {
    const isSpace = segment.trim() === '' && pending === '' && sentences.length > 0;
    pending += isSpace ? sentences.pop() + segment : segment;
    if (!/\p{L}/u.test(pending)) continue;
    sentences.push(pending);
    pending = '';
  }
  return pending ? [...sentences, pending] : sentences;
}

export const sentencesOf = (text: string) => cache.memo(text);

/** A text as the model reads it: "[1] One. [2] Two." */
export const numbered = (text: string) =>
  sentencesOf(text)
    .map((sentence, index) => `[${index + 1}] ${sentence}`)
    .join('');

const isListItem = (sentence = '') => /^\s*(?:[-*•]|\d+[.)、])/.test(sentence);

/** A run of a text's sentences. One from inside a list comes with the list's lead-in, such as "We do not refund:". */
export function runOf(text: string, { from, to }: { from?: number; to?: number }): string {
  const sentences = sentencesOf(text);
  const [first, last] = [from ?? 1, to ?? from ?? sentences.length];
  if (first > last || last > sentences.length)
    unfounded(`That text has the sentences 1 to ${sentences.length}.`);
  const lineStarts = sentences.map((_, at) => at === 0 || (sentences[at - 1]?.endsWith('\n') ?? false));
  const lineOf = (at: number) => sentences[lineStarts.lastIndexOf(true, at)];
  const isInList = isListItem(lineOf(first - 1));
  const leadIn = isInList
    ? sentences.findLast((_, at) => at < first - 1 && !isListItem(lineOf(at)))
    : undefined;
  return [leadIn ?? '', ...sentences.slice(first - 1, last)].join('').trim();
}

const STEM_LENGTH = 5;

const allWordsOf = (text: string) => wordsOf(text, Number.POSITIVE_INFINITY);

/** A text's stretches of Chinese, in Simplified characters. */
const hanOf = (text: string) => runsOf(text).filter(isHan);

/** A text's words, cut so that "cancel" and "cancellation" are one. */
export const stemsOf = (text: string) => allWordsOf(text).map((word) => word.slice(0, STEM_LENGTH));

/** Whether a text may speak of a topic. Only one that has none of its words can be said not to. */
export function hasAnyWord(text: string, topic: string): boolean {
  const [said, wanted, han] = [new Set(stemsOf(text)), stemsOf(topic), hanOf(text).join(' ')];
  const hasHanWord = hanOf(topic).some((run) => termsOf(run).some((term) => han.includes(term)));
  return wanted.length === 0 || hasHanWord || wanted.some((stem) => said.has(stem));
}

/**
 * Whether a text has every word of a phrase, as `split` cuts them. Chinese shows no edges to its words, so there
 * each character must be in the text beside one of its neighbors: "微信支付" is in "微信、支付宝".
 */
export function hasEveryWord(text: string, phrase: string, split = allWordsOf): boolean {
  const [said, han] = [new Set(split(text)), hanOf(text).join(' ')];
  const isCovered = (run: string) => {
    const found = termsOf(run).map((term) => han.includes(term));
    return [...run].every((_, at) => found[at - 1] || found[at]);
  };
  return split(phrase).every((word) => isHan(word) || said.has(word)) && hanOf(phrase).every(isCovered);
}

/**
 * A text as it reads in the middle of a sentence: with a small first letter, unless it starts with a name or with "I".
 * In German any word may be a noun, and keeps its capital.
 */
export const midSentence = (text: string, { language }: Voice) =>
  language.tag === 'de'
    ? text
    : text.replace(/^(?:A|\p{Lu}\p{Ll}+)(?![\p{L}\p{N}]| \p{Lu})/u, (word) => word.toLowerCase());
