/** Ranks the passages of a large index, in a thread that serves that index alone. */
import { type Query, Ranking } from './ranking.ts';
import { Store } from './store.ts';

interface Index {
  path: string;
  model: string | undefined;
}

// Kept from task to task, since loading the vectors costs far more than a search.
let ranking: Ranking | undefined;

export function rank({ path, model, query }: Index & { query: Query }) {
  ranking ??= new Ranking(new Store(path), model);
  return ranking.rank(query);
}
