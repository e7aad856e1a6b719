import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Passage } from '../../../tools/knowledge/passage.ts';
import { wordsOf } from '../../../tools/products/product.ts';
import { hasQuestion } from '../../language/words.ts';
import { unfounded } from './evidence.ts';
import { customersWords, pointer, sentenceRun } from './fields.ts';
import { definePart } from './part.ts';
import { runOf } from './sentences.ts';

/** A passage's id comes from its text, so an id from an earlier turn can never point at another passage. */
export const passageId = ({ file, title, text }: Passage) =>
  `p${createHash('sha1').update(`${file}\n${title}\n${text}`).digest('hex').slice(0, 5)}`;

/**
 * The part of a passage's title that its sentences do not already say, so that they are never read out of context.
 * Under "Sale items", "These cannot be returned" needs its heading; under "Shipping costs", "Shipping costs $5" does not.
 */
function headingFor(title: string, text: string): string | undefined {
  const said = new Set(wordsOf(text, Infinity));
  const names = title.split(': ');
  const section = names.pop() ?? '';
  const known = new Set([...said, ...wordsOf(section)]);
  const above = names.filter((name) => !wordsOf(name).some((word) => known.has(word)));
  const isSaid =
    above.length === 0 && !hasQuestion(section) && wordsOf(section).every((word) => said.has(word));
  return isSaid ? undefined : [...above, section].join(' – ');
}

export const quotePart = definePart({
  schema: z
    .object({
      type: z.literal('quote'),
      passage: pointer.describe('Its id'),
      ...sentenceRun,
      lacks: customersWords,
    })
    .describe(
      'Sentences of a help passage, word for word: those that answer, with any condition or exception. Quote a ' +
        'passage once. lacks: a thing that they asked for and that the passage does not list.',
    ),

  say({ passage: id, lacks, ...run }, speaking) {
    const { evidence, voice, turn, lastQuoted } = speaking;
    const passage =
      evidence.find(({ passages }) => passages?.find((one) => passageId(one) === id)) ??
      unfounded(`No search of this turn gave a passage "${id}". Call search_knowledge.`);
    speaking.lastQuoted = id;

    const { title, file, url } = passage;
    const text = runOf(passage.text, run);
    const topic = turn.ownWords.topic(lacks);
    const isListed = (thing: string) =>
      wordsOf(thing).every((word) => wordsOf(passage.text, Infinity).includes(word));
    // Word counts chose a passage that code quotes, and nothing has judged that it answers.
    if (speaking.isByCode)
      return [{ text: voice.say('fromArticle', { title, text }), citation: { title, file, url } }];

    const heading = lastQuoted === id ? undefined : headingFor(title, text);
    const headed =
      heading &&
      (hasQuestion(heading)
        ? voice.say('fromArticle', { title: heading, text })
        : voice.say('underHeading', { heading, text }));

    return [
      topic && !isListed(topic) && voice.say('notMentioned', { topic }),
      { text: headed ?? text, startsParagraph: heading !== undefined, citation: { title, file, url } },
    ];
  },
});
