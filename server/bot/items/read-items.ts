/** Reads which of an order's items a message means, clause by clause. */
import type { WantedItem } from '../../../tools/changes/change.ts';
import { wordsOf } from '../../../tools/products/product.ts';
import { foldWords } from '../../../tools/unicode.ts';
import type { Span } from '../../language/extract/text.ts';
import { countIn } from '../../language/numbers.ts';
import type { ChangeWords } from '../../language/packs/change-words.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { endsOf, mentionsAny, names, splitAt } from '../../language/words.ts';
import type { Pickable } from './items-meant.ts';

/** How much of a message is searched for items. A request names them early, and the rest would only cost time. */
const READ_LENGTH = 500;

/** The quantity that a clause gives before an item's name. "The bottle for a bigger one" gives none. */
function quantityIn(
  clause: string,
  { keywords, left }: Pickable,
  { counts, everything }: ChangeWords,
): number | undefined {
  const text = foldWords(clause);
  const before = text.slice(
    0,
    Math.min(...keywords.map((word) => text.indexOf(word)).filter((at) => at >= 0)),
  );
  if (mentionsAny(before, everything)) return left;

  const quantity = countIn(before, counts) ?? 0;
  return quantity >= 1 && quantity <= left ? quantity : undefined;
}

/** A clause that names an item, or several that make a list. */
interface Mention {
  wanted: WantedItem[];
  /** Whether its items stay, are to go back, or are only spoken of. */
  purpose: 'keep' | 'send' | 'none';
  /** Whether it holds nothing but names, so that a later clause may say what they are for. */
  isBare: boolean;
}

interface Clause extends Pick<Mention, 'purpose'> {
  wanted?: WantedItem;
  saysAll: boolean;
  /** Whether its item is set against all others, as in "just the lamp". */
  isOnly: boolean;
  isDenied: boolean;
  opensWithName: boolean;
  endsWithName: boolean;
}

const STOPS = /[.;!?。；！？\n]/;
const COMMAS = [',', '，', '、'];

/** Where an item's name begins and ends in a folded clause; undefined if the clause does not name it. */
function spanOf(clause: string, { keywords }: Pickable): Span | undefined {
  const named = keywords.filter((word) => names(clause, word));
  if (named.length === 0) return undefined;

  // A name that was typed with other spaces is not found as it stands, and then takes the whole clause.
  const spans = named.map((word) => ({
    start: clause.indexOf(word),
    end: clause.indexOf(word) + word.length,
  }));
  const found = spans.filter(({ start }) => start >= 0);
  if (found.length === 0) return { start: 0, end: clause.length };
  return {
    start: Math.min(...found.map(({ start }) => start)),
    end: Math.max(...found.map(({ end }) => end)),
  };
}

/** Reads one clause. It is about one item: the first after its verb, or else its first. */
function readClause(clause: string, items: Pickable[], { words, language }: Voice): Clause {
  const [verbEnd = 0] = endsOf(clause, [...words.returning, ...words.exchanging]);
  const named = items
    .flatMap((item) => {
      const span = spanOf(clause, item);
      return span ? { item, ...span } : [];
    })
    .sort((left, right) => left.start - right.start);
  const { item, start = 0, end = 0 } = named.find((one) => one.start >= verbEnd) ?? named[0] ?? {};

  const lead = clause.slice(0, start);
  const tail = clause
    .slice(end)
    .replace(/^[a-z]+/, '')
    .trim();
  const isDenied = mentionsAny(
    clause.slice(0, item || verbEnd ? Math.max(start, verbEnd) : undefined),
    language.replies.negations,
  );
  const ahead = [
    ...words.beforeItem,
    ...words.only,
    ...words.everything,
    ...words.counts.flat(),
    ...wordsOf(item?.label ?? ''),
  ];
  const unlessKept = verbEnd > 0 ? 'send' : 'none';
  return {
    wanted: item && { item: item.key, quantity: quantityIn(clause, item, words) },
    purpose: isDenied || mentionsAny(clause, words.keeping) ? 'keep' : unlessKept,
    isDenied,
    saysAll: mentionsAny(clause, words.everything),
    isOnly: mentionsAny(lead, words.only),
    opensWithName: !/\p{L}/u.test(splitAt(lead, ahead).join('')),
    endsWithName: tail === '' || splitAt(tail, words.afterItem)[0] === '',
  };
}

/** The mentions in runs of clauses between commas. Clauses that make a list are one mention. */
function mentionsOf(runs: Clause[][]): Mention[] {
  const found: Mention[] = [];
  let list: Mention | undefined;

  for (const run of runs) {
    for (const { wanted, purpose, opensWithName, endsWithName, isOnly } of run) {
      const isListed = opensWithName && !isOnly && (list?.isBare || (endsWithName && purpose === 'none'));
      if (!wanted) list = undefined;
      else if (list && isListed) {
        list.wanted.push(wanted);
        if (list.purpose === 'none') list.purpose = purpose;
        list.isBare &&= endsWithName;
      } else {
        list = { wanted: [wanted], purpose, isBare: opensWithName && endsWithName };
        found.push(list);
      }
    }
    // "Not the lamp, the rug" is a correction, and no list.
    if (run.at(-1)?.isDenied) list = undefined;
  }
  return found;
}

/** The mentions of items in a text, and whether it asks for everything, with only exceptions that can be read. */
function mentionsIn(text: string, items: Pickable[], voice: Voice) {
  const { except, and } = voice.words;
  const found: Mention[] = [];
  let [isAll, hasUnreadException] = [false, false];

  for (const sentence of text.split(STOPS)) {
    for (const [index, stretch] of splitAt(sentence, except).entries()) {
      const runs = splitAt(stretch, COMMAS).map((run) =>
        splitAt(run, and)
          .map(foldWords)
          .flatMap((clause) => (clause ? readClause(clause, items, voice) : [])),
      );
      const [clauses, mentioned] = [runs.flat(), mentionsOf(runs)];
      isAll ||= clauses.some((one) => one.saysAll && one.purpose !== 'keep' && (!one.wanted || index > 0));

      // "But" makes an exception of a mere name, or from everything. Otherwise it only begins another clause.
      const [first] = mentioned;
      if (index > 0 && first && (isAll || first.isBare)) first.purpose = 'keep';
      hasUnreadException ||= index > 0 && !first;
      found.push(...mentioned);
    }
  }
  return { found, isAll: isAll && !hasUnreadException };
}

interface ItemsRead {
  /** The items that are plainly meant, each with a quantity only if the text gives one. */
  wanted: WantedItem[];
  /** The keys of the items that the text turns down. */
  kept: string[];
  /** The keys of all the items that it names. */
  named: string[];
  /** Whether `wanted` rests only on a remark, such as "the lamp is too small". */
  isRemark: boolean;
}

/** Reads which items a text means. One that is named only in a remark is not meant, since it can still be added. */
export function readItems(whole: string, items: Pickable[], voice: Voice): ItemsRead {
  const text = splitAt(whole.slice(0, READ_LENGTH), voice.words.noMore).join(' ');
  const present = items.filter((item) => spanOf(foldWords(text), item));
  const named = present.map(({ key }) => key);
  const { found, isAll } = mentionsIn(text, present, voice);
  const having = (purpose: Mention['purpose']) => found.filter((one) => one.purpose === purpose);
  const kept = having('keep').flatMap(({ wanted }) => wanted.map(({ item }) => item));

  // With no verb to go by, "the shirt, the cap is fine" means the shirt, and two remarks mean neither.
  const remarks = having('none');
  const isOfOthers = mentionsAny(text, voice.words.others);
  const lone = remarks.length === 1 && !isAll && !isOfOthers ? remarks : [];
  const meant = [having('send'), remarks.filter(({ isBare }) => isBare), lone].find(
    (some) => some.length > 0,
  );

  const wanted = items.flatMap(({ key, left }) => {
    if (kept.includes(key)) return [];
    if (meant) return meant.flatMap((one) => one.wanted).find(({ item }) => item === key) ?? [];
    return isAll && !(isOfOthers && named.includes(key)) ? { item: key, quantity: left } : [];
  });
  return { wanted, kept, named, isRemark: meant === lone };
}
