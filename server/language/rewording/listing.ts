import type { Language } from '../packs/language.ts';
import type { Sentence } from '../packs/sentence-template.ts';
import { CHANGE_WORDINGS, SENTENCES, STATUS_WORDINGS } from '../packs/sentences.ts';

export interface Listed {
  /** Its path under the language in `sentences`, such as `statuses.shipped.label`. */
  name: string;
  values: readonly string[];
  wording: string;
  builtIn: string;
}

type Table = Record<string, Sentence>;

/** Every sentence of a pack that can be reworded. `spoken` is the pack as the shop words it. */
export function listSentences(pack: Language, spoken = pack): Listed[] {
  const rows = (prefix: string, wordings: Record<string, readonly string[]>, builtIn: Table, own?: Table) =>
    Object.entries(builtIn).map(([name, { source }]) => ({
      name: prefix + name,
      values: wordings[name] ?? [],
      wording: own?.[name]?.source ?? source,
      builtIn: source,
    }));
  const group = (name: 'statuses' | 'changes', wordings: Record<string, readonly string[]>) => {
    const own: Record<string, Table> = spoken[name];
    return Object.entries<Table>(pack[name]).flatMap(([key, builtIn]) =>
      rows(`${name}.${key}.`, wordings, builtIn, own[key]),
    );
  };

  return [
    ...rows('', SENTENCES, pack.says, spoken.says),
    ...group('statuses', STATUS_WORDINGS),
    ...group('changes', CHANGE_WORDINGS),
  ];
}
