import { AskedReader } from './asking/asked.ts';
import { Extractor } from './extract/extractor.ts';
import { builtOnce } from './packs/built-once.ts';
import type { Language } from './packs/language.ts';
import { ClauseReader } from './problems/clauses.ts';
import { Router } from './router/router.ts';

/** What reads messages in one language, or in the few that are pooled. */
export interface Readers {
  languages: Language[];
  router: Router;
  clauseReader: ClauseReader;
  askedReader: AskedReader;
  extractor: Extractor;
}

const wordReadersOf = builtOnce((languages, intents: Record<string, string[]>, teacher?: Router) => {
  const router = new Router(languages, intents, teacher);
  return {
    router,
    clauseReader: new ClauseReader(
      router.lexicon,
      languages.map(({ problems }) => problems),
    ),
    askedReader: new AskedReader(
      router.lexicon,
      languages.map(({ asks }) => asks),
    ),
  };
});

const extractorOf = builtOnce((languages, pattern: string | undefined) => new Extractor(languages, pattern));

/** Builds the readers. Their router also learns from the examples of `teacher`. */
export function readersOf(
  languages: Language[],
  shopIntents: Record<string, string[]>,
  orderPattern: string | undefined,
  teacher?: Router,
): Readers {
  return {
    languages,
    ...wordReadersOf(languages, shopIntents, teacher),
    extractor: extractorOf(languages, orderPattern),
  };
}
