import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Passage } from '../../../tools/knowledge/passage.ts';
import { optional } from '../../../tools/tool.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { hasQuestion, mentionsAny } from '../../language/words.ts';
import { unfounded } from './evidence.ts';
import { customersWords, pointer, sentenceRun } from './fields.ts';
import { headingFor } from './heading.ts';
import { definePart } from './part.ts';
import { hasEveryWord, midSentence, runOf, sentencesOf } from './sentences.ts';

/** A passage's id comes from its text, so an id from an earlier turn can never point at another passage. */
export const passageId = ({ file, title, text }: Passage) =>
  `p${createHash('sha1').update(`${file}\n${title}\n${text}`).digest('hex').slice(0, 5)}`;

/** A sentence without a last clause that only explains it. One with more punctuation may hold an exception, and stays. */
function withoutAside(sentence: string, { language }: Voice): string {
  for (const aside of language.replies.asides) {
    const at = sentence.indexOf(aside);
    const ending = /^[^\p{P}]+([.。]\s*)$/u.exec(sentence.slice(at + aside.length))?.[1];
    if (at > 0 && ending && !mentionsAny(sentence.slice(at), language.replies.conditions))
      return sentence.slice(0, at) + ending;
  }
  return sentence;
}

export const quotePart = definePart({
  schema: z
    .object({
      type: z.literal('quote'),
      passage: pointer.describe('Its id'),
      ...sentenceRun,
      isShort: optional(z.boolean()).describe('Leave out a closing "such as…" or "so that is…"'),
      lacks: customersWords,
    })
    .describe(
      'Sentences of a help passage, word for word: as few as answer, the most direct first. Quote again for a condition ' +
        'or exception that matters to them. lacks: a thing that they asked for and that the passage does not list.',
    ),

  say({ passage: id, lacks, isShort, ...run }, speaking) {
    const { evidence, voice, turn, lastQuoted } = speaking;
    const passage =
      evidence.find(({ passages }) => passages?.find((one) => passageId(one) === id)) ??
      unfounded(`No search of this turn gave a passage "${id}". Call search_knowledge.`);
    speaking.lastQuoted = id;

    const { title, file, url } = passage;
    const whole = runOf(passage.text, run);
    const text = isShort
      ? sentencesOf(whole)
          .map((one) => withoutAside(one, voice))
          .join('')
      : whole;
    const heading = lastQuoted === id ? undefined : headingFor(title, text, speaking);
    speaking.quoted.push(...sentencesOf(text));
    const topic = turn.ownWords.topic(lacks);
    // Another passage may list what this one does not.
    const found = evidence.results.flatMap(({ passages = [] }) => passages);
    const isListed = (thing: string) => found.some((one) => hasEveryWord(one.text, thing));
    // Word counts chose a passage that code quotes, and nothing has judged that it answers.
    if (speaking.isByCode)
      return [{ text: voice.say('fromArticle', { title, text }), citation: { title, file, url } }];

    const headed =
      heading &&
      (hasQuestion(heading) || /^[-*•\d]/.test(text)
        ? voice.say('fromArticle', { title: heading, text })
        : voice.say('underHeading', {
            heading: midSentence(heading, voice),
            text: midSentence(text, voice),
          }));

    return [
      { text: headed ?? text, startsParagraph: heading !== undefined, citation: { title, file, url } },
      topic && !isListed(topic) && voice.say('notMentioned', { topic }),
    ];
  },
});
