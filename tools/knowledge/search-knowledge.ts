import { z } from 'zod';
import { defineTool, type ToolResult } from '../tool.ts';
import type { Knowledge } from './knowledge.ts';
import type { Passage } from './passage.ts';
import type { Match } from './ranking.ts';
import { type Script, scriptOf, scriptOfQuestion } from './script.ts';
import type { SearchOptions } from './search.ts';

const PASSAGES_SHOWN = 3;

/** Coverage is rounded to this many steps, so that a small difference leaves the ranking as it is. */
const SHARE_STEPS = 5;
const NO_MATCH_ADVICE = 'No help article covers this.';

type SearchKnowledgeOutput =
  { outcome: 'found'; passages: (Passage & { fits: boolean })[] } | { outcome: 'no_match'; advice: string };

export const searchKnowledge = (knowledge: Knowledge) =>
  defineTool({
    name: 'search_knowledge',
    description:
      "Search the shop's help articles: shipping, returns, payment and other policies. " +
      'A passage may be about something else: use it only if it bears on the question.',
    activity: 'searching_articles',
    input: z.object({
      query: z.string().trim().min(1).describe("One short, complete question, in the customer's language"),
    }),
    appliesTo: () => !knowledge.isEmpty,

    async run({ query }, { signal, asker }): Promise<ToolResult<SearchKnowledgeOutput>> {
      const { passages, attempts } = await findPassages(knowledge, query, {
        signal,
        language: asker.language,
      });

      return {
        output:
          passages.length > 0
            ? { outcome: 'found', passages }
            : { outcome: 'no_match', advice: NO_MATCH_ADVICE },
        passages,
        attempts,
      };
    },
  });

/** What the bot is shown for a question, best first. */
export async function findPassages(knowledge: Knowledge, query: string, options: SearchOptions = {}) {
  const { passages, attempts } = await knowledge.search(query, options);
  return { passages: worthShowing(passages, scriptOfQuestion(query, options.language)), attempts };
}

function worthShowing(ranked: Match[], script: Script): (Passage & { fits: boolean })[] {
  // Once the question is answered in its own script, the other scripts hold only translations.
  const own = ranked.filter(({ title, text }) => scriptOf(`${title}\n${text}`) === script);

  // Among passages that fit, one that has "Canada" as well as "shipping" beats one that is all about shipping.
  const worth = ({ fits, share }: Match) => (fits ? 1 + Math.round(share * SHARE_STEPS) : 0);

  return (own.some(({ fits }) => fits) ? own : ranked)
    .filter(({ related }) => related)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, PASSAGES_SHOWN)
    .map(({ related: _related, share: _share, ...passage }) => passage);
}
