/** Every change to the index. They run in the background thread, so that the event loop never waits for its lock. */
import { existsSync } from 'node:fs';
import type { Listed } from './list-files.ts';
import type { Article } from './reading.ts';
import { Store } from './store.ts';
import { Vectors } from './vectors.ts';

interface InIndex {
  path: string;
}

interface OfModel extends InIndex {
  model: string;
}

function withStore<T>(path: string, use: (store: Store) => T): T {
  // A new file would be filled in vain, since searches still read the old one.
  if (!existsSync(path)) throw new Error(`${path} is gone. Restart Holdline to index the articles again`);

  const store = new Store(path);
  try {
    return store.database.transaction(use).immediate(store);
  } finally {
    store.database.close();
  }
}

const withVectors = <T>({ path, model }: OfModel, use: (vectors: Vectors) => T) =>
  withStore(path, ({ database }) => use(new Vectors(database, model)));

export function replaceFile({ path, listed, json }: InIndex & { listed: Listed; json: string }): void {
  const article: Article = JSON.parse(json);
  withStore(path, (store) => store.replace(listed, article));
}

export function removeFiles({ path, files }: InIndex & { files: string[] }): void {
  withStore(path, (store) => {
    for (const file of files) store.remove(file);
  });
}

export const missingVectors = (task: OfModel & { afterId: number }) =>
  withVectors(task, (vectors) => vectors.missing(task.afterId));

export const addVectors = (task: OfModel & { byHash: Map<string, Float32Array> }) =>
  withVectors(task, (vectors) => vectors.add(task.byHash));

export const dropVectorsUnlike = (task: OfModel & { dimensions: number }) =>
  withVectors(task, (vectors) => vectors.dropUnlike(task.dimensions));

export const pruneVectors = (task: OfModel) => withVectors(task, (vectors) => vectors.prune());
