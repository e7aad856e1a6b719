import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Passage } from '../../../tools/knowledge/passage.ts';
import { unfounded } from './evidence.ts';
import { pointer, sentenceRun } from './fields.ts';
import { definePart } from './part.ts';
import { runOf } from './sentences.ts';

/** A passage's id comes from its text, so an id from an earlier turn can never point at another passage. */
export const passageId = ({ file, title, text }: Passage) =>
  `p${createHash('sha1').update(`${file}\n${title}\n${text}`).digest('hex').slice(0, 5)}`;

export const quotePart = definePart({
  schema: z
    .object({ type: z.literal('quote'), passage: pointer.describe('Its id'), ...sentenceRun })
    .describe(
      'Sentences of a help passage: those that answer, with any condition or exception that goes with them.',
    ),

  say({ passage: id, ...run }, { evidence, voice }) {
    const passage =
      evidence.find(({ passages }) => passages?.find((one) => passageId(one) === id)) ??
      unfounded(`No search of this turn gave a passage "${id}". Call search_knowledge.`);

    const { title, file, url } = passage;
    const text = voice.say('fromArticle', { title, text: runOf(passage.text, run) });
    return [{ text, isBlock: true, citation: { title, file, url } }];
  },
});
