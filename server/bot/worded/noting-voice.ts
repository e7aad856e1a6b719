import type { Language } from '../../language/packs/language.ts';
import { Voice } from '../../language/packs/voice.ts';

/** How a text was made: the values that went into it, and a way to make it again from others. */
export interface Note {
  values: Record<string, unknown>;
  render(values: Record<string, unknown>): string;
}

export type Notes = Map<string, Note>;

/** A copy of a table of sentences, at any depth, in which each notes what it says. */
function noting<Table extends object>(table: Table, notes: Notes): Table {
  const wrap = (entry: unknown) => {
    if (typeof entry === 'string') notes.set(entry, { values: {}, render: () => entry });
    if (typeof entry === 'object' && entry) return noting(entry, notes);
    if (typeof entry !== 'function') return entry;

    const render = entry as Note['render'];
    return (values: Note['values'] = {}) => {
      const text = render(values);
      if (!Object.values(values).includes(text)) notes.set(text, { values, render });
      return text;
    };
  };
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, wrap(entry)])) as Table;
}

/** A voice that notes how it made each text, so that the pack's words can later be told from the values among them. */
export class NotingVoice extends Voice {
  readonly notes: Notes;

  constructor(language: Language, timeZone: string) {
    const notes: Notes = new Map();
    const { says, statuses, changes } = language;
    super({ ...language, ...noting({ says, statuses, changes }, notes) }, timeZone);
    this.notes = notes;
  }

  override join(...sentences: (string | false | undefined)[]): string {
    const present = sentences.flatMap((sentence) => sentence || []);
    return this.#noted(present, (others) => super.join(...others));
  }

  override list(things: string[], word?: 'and' | 'or'): string {
    return this.#noted(things, (others) => super.list(others, word));
  }

  override bullets(heading: string, lines: string[]): string {
    return this.#noted([heading, ...lines], ([first = '', ...others]) => super.bullets(first, others));
  }

  #noted(pieces: string[], make: (pieces: string[]) => string): string {
    const text = make(pieces);
    const render: Note['render'] = (others) => make(Object.values(others).map(String));
    if (pieces.length > 1)
      this.notes.set(text, { values: { ...pieces } as object as Note['values'], render });
    return text;
  }
}
