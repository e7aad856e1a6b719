import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Passage } from '../../../tools/knowledge/passage.ts';
import { hasQuestion } from '../../language/words.ts';
import { unfounded } from './evidence.ts';
import { customersWords, pointer, sentenceRun } from './fields.ts';
import { headingFor } from './heading.ts';
import { definePart } from './part.ts';
import { hasEveryWord, runOf, sentencesOf } from './sentences.ts';

/** A passage's id comes from its text, so an id from an earlier turn can never point at another passage. */
export const passageId = ({ file, title, text }: Passage) =>
  `p${createHash('sha1').update(`${file}\n${title}\n${text}`).digest('hex').slice(0, 5)}`;

export const quotePart = definePart({
  schema: z
    .object({
      type: z.literal('quote'),
      passage: pointer.describe('Its id'),
      ...sentenceRun,
      lacks: customersWords,
    })
    .describe(
      'Sentences of a help passage, word for word: as few as answer, the most direct first. Quote again for a condition ' +
        'or exception that matters to them. lacks: a thing that they asked for and that the passage does not list.',
    ),

  say({ passage: id, lacks, ...run }, speaking) {
    const { evidence, voice, turn, lastQuoted } = speaking;
    const passage =
      evidence.find(({ passages }) => passages?.find((one) => passageId(one) === id)) ??
      unfounded(`No search of this turn gave a passage "${id}". Call search_knowledge.`);
    speaking.lastQuoted = id;

    const { title, file, url } = passage;
    const text = runOf(passage.text, run);
    speaking.quoted.push(...sentencesOf(text));
    const topic = turn.ownWords.topic(lacks);
    // Another passage may list what this one does not.
    const found = evidence.results.flatMap(({ passages = [] }) => passages);
    const isListed = (thing: string) => found.some((one) => hasEveryWord(one.text, thing));
    // Word counts chose a passage that code quotes, and nothing has judged that it answers.
    if (speaking.isByCode)
      return [{ text: voice.say('fromArticle', { title, text }), citation: { title, file, url } }];

    const heading = lastQuoted === id ? undefined : headingFor(title, text, speaking);
    const headed =
      heading &&
      (hasQuestion(heading) || /^[-*•\d]/.test(text)
        ? voice.say('fromArticle', { title: heading, text })
        : voice.say('underHeading', { heading, text }));

    return [
      topic && !isListed(topic) && voice.say('notMentioned', { topic }),
      { text: headed ?? text, startsParagraph: heading !== undefined, citation: { title, file, url } },
    ];
  },
});
