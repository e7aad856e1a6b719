import { z } from 'zod';
import { defineTool, optional, type ToolResult } from '../tool.ts';
import type { Knowledge } from './knowledge.ts';
import type { Passage } from './passage.ts';
import { isWrittenIn } from './passage-language.ts';
import type { Match } from './ranking.ts';
import { type Script, scriptOf, scriptOfQuestion } from './script.ts';
import type { SearchOptions } from './search.ts';

const PASSAGES_SHOWN = 3;

const NO_MATCH_ADVICE = 'No help article covers this.';

type SearchKnowledgeOutput =
  | { outcome: 'found'; passages: (Passage & { fits: boolean })[]; advice?: string }
  | { outcome: 'no_match'; advice: string };

/** `readShopLanguage` gives the tag of the language that most articles are taken to be in. */
export const searchKnowledge = (knowledge: Knowledge, readShopLanguage = () => 'en') =>
  defineTool({
    name: 'search_knowledge',
    description:
      "Search the shop's help articles: shipping, returns, payment and other policies. " +
      'A passage may be about something else: use it only if it bears on the question.',
    activity: 'searching_articles',
    input: z.object({
      query: z.string().trim().min(1).describe("One short, complete question, in the customer's language"),
      about: optional(z.string()).describe('The product or subject that it refers to'),
    }),
    appliesTo: () => !knowledge.isEmpty,

    async run({ query, about }, { signal, asker }): Promise<ToolResult<SearchKnowledgeOutput>> {
      const { passages, attempts } = await findPassages(knowledge, query, {
        signal,
        language: asker.language,
        about,
      });

      const shopLanguage = readShopLanguage();
      const isForeign =
        asker.language !== undefined && asker.language.slice(0, 2) !== shopLanguage.slice(0, 2);
      const advice =
        isForeign && !passages.some(({ fits }) => fits)
          ? `Most articles are in the language "${shopLanguage}". If you have not yet, search once more in that.`
          : undefined;

      return {
        output:
          passages.length > 0
            ? { outcome: 'found', passages, ...(advice && { advice }) }
            : { outcome: 'no_match', advice: advice ?? NO_MATCH_ADVICE },
        passages,
        attempts,
      };
    },
  });

/** What the bot is shown for a question, best first. */
export async function findPassages(knowledge: Knowledge, query: string, options: SearchOptions = {}) {
  const { passages, attempts } = await knowledge.search(query, options);
  const { language } = options;
  const shown = worthShowing(passages, scriptOfQuestion(query, language), language).map((one) => {
    const translated = language === undefined ? undefined : knowledge.translated(one, language);
    return translated ? { ...translated, fits: one.fits } : one;
  });
  const isFirst = ({ file, text }: Passage, at: number) =>
    shown.findIndex((one) => one.file === file && one.text === text) === at;
  return { passages: shown.filter(isFirst), attempts };
}

function worthShowing(ranked: Match[], script: Script, language = 'en'): (Passage & { fits: boolean })[] {
  // Once the question is answered in its own language and script, the others hold only translations.
  const isOwn = (text: string) =>
    scriptOf(text) === script &&
    (script !== 'other' || language.startsWith('zh') || isWrittenIn(text, language));
  const own = ranked.filter(({ title, text, related }) => related && isOwn(`${title}\n${text}`));

  // Japanese shares characters with Chinese, which does not make a Chinese passage its answer.
  const any = ranked.map((one) =>
    language === 'ja' && scriptOf(one.text) !== 'other' ? { ...one, fits: false } : one,
  );

  return (own.some(({ fits }) => fits) ? own : any)
    .filter(({ related }) => related)
    .sort((a, b) => Number(b.fits) - Number(a.fits) || b.worth - a.worth)
    .slice(0, PASSAGES_SHOWN)
    .map(({ related: _related, worth: _worth, ...passage }) => passage);
}
