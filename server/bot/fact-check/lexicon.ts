import {
  type ClaimWords,
  LISTS,
  type List,
  STATES,
  type State,
  TIME_UNITS,
  type TimeUnit,
} from '../../language/packs/claim-words.ts';
import { simplified } from './normalise.ts';
import { Glossary, Phrases, sourceOf } from './phrases.ts';

/** The words of every language at once, since a reply may mix them. */
export interface Lexicon extends Record<List, Phrases> {
  states: Glossary<State>;
  units: Glossary<TimeUnit>;
  weekdays: Glossary;
  comingDays: Glossary;
  currencies: Glossary;
  carriers: Glossary;
}

export function lexiconOf(languages: ClaimWords[]): Lexicon {
  const merged = (section: keyof ClaimWords) => {
    const lists = new Map<string, string[]>();
    for (const [key, phrases] of languages.flatMap((words) => Object.entries(words[section]))) {
      const name = simplified(key);
      lists.set(name, [...(lists.get(name) ?? []), ...phrases]);
    }
    return lists;
  };

  const terms = merged('terms');
  const compile = (phrases: string[] = []) =>
    phrases.map((phrase) => sourceOf([phrase], (name) => terms.get(name) ?? []));

  const glossary = <Key extends string>(section: keyof ClaimWords, order?: readonly Key[]) => {
    const entries = merged(section);
    const keys = order ?? ([...entries.keys()] as Key[]);
    return new Glossary(keys.map((key): [Key, string[]] => [key, compile(entries.get(key))]));
  };

  const lists = merged('lists');
  const phrases = LISTS.map((name) => [name, new Phrases(compile(lists.get(name)))]);

  return {
    ...(Object.fromEntries(phrases) as Record<List, Phrases>),
    states: glossary('states', STATES),
    units: glossary('units', TIME_UNITS),
    weekdays: glossary('weekdays'),
    comingDays: glossary('comingDays'),
    currencies: glossary('currencies'),
    carriers: glossary('carriers'),
  };
}
