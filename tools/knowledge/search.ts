import { Breaker } from '../../fallbacks/breaker.ts';
import { chain, type Link } from '../../fallbacks/chain.ts';
import type { Attempt } from '../../fallbacks/provenance.ts';
import { parseQuestion, type Question } from './question.ts';
import type { Ranker } from './ranker.ts';
import type { Match } from './ranking.ts';
import type { SemanticSearch } from './semantic-search.ts';
import type { Store } from './store.ts';

/** How long to wait for embeddings before keywords start: a hosted server's usual time, and the most a stall costs. */
const HEDGE_MS = 800;

/** The keyword search's deadline. It has no fallback, and under load a large index's searches queue for one thread. */
const KEYWORDS_DEADLINE_MS = 30_000;

export interface SearchOptions {
  signal?: AbortSignal;
  /** The tag of the conversation's language, whose script is preferred. */
  language?: string;
  /** What was said around the question, such as the product that its "it" stands for. */
  about?: string;
  /** Leaves the embeddings server out. */
  byWordsAlone?: boolean;
}

type SearchLink = Link<Question, Match[]>;

/** Hybrid search where there is an embeddings server, with keywords alone behind it. */
export class Search {
  readonly #links: SearchLink[];

  constructor(store: Store, ranker: Ranker, semantic: SemanticSearch | undefined) {
    this.#links = [...(semantic ? [hybrid(ranker, semantic)] : []), keywordsAlone(ranker, store)];
  }

  async read(
    query: string,
    { signal, language, about, byWordsAlone }: SearchOptions,
  ): Promise<{ passages: Match[]; attempts: Attempt[] }> {
    if (query.trim() === '') return { passages: [], attempts: [] };

    const links = byWordsAlone ? this.#links.slice(-1) : this.#links;
    const reading = await chain(links).read(parseQuestion(query, language, about), { signal });
    // An index that cannot be read must not pass for one that has no answer.
    if (reading.kind !== 'found')
      throw new Error(`Cannot search the articles: ${reading.attempts.at(-1)?.cause}.`);
    return { passages: reading.value, attempts: reading.attempts };
  }

  stop(): void {
    for (const { breaker } of this.#links) breaker.stop();
  }
}

function hybrid(ranker: Ranker, semantic: SemanticSearch): SearchLink {
  return {
    source: {
      name: semantic.breaker.name,
      async read(question, signal) {
        const vector = await semantic.vectorOf(question, signal);
        const matches = vector && (await ranker.rank({ question, vector }, signal));
        if (matches) return { kind: 'found', value: matches };

        if (vector) semantic.expectVectorsLike(vector);
        return { kind: 'inconclusive' };
      },
    },
    breaker: semantic.breaker,
    hedgeMs: HEDGE_MS,
  };
}

function keywordsAlone(ranker: Ranker, store: Store): SearchLink {
  const name = 'keywords';
  return {
    source: {
      name,
      read: async (question, signal) => ({
        kind: 'found',
        value: (await ranker.rank({ question }, signal)) ?? [],
      }),
    },
    breaker: new Breaker({
      name,
      deadlineMs: KEYWORDS_DEADLINE_MS,
      probe: async () => store.count('passages'),
    }),
  };
}
