/** Reads what a message asks for, and which of its words nothing accounts for. It knows nothing of the shop's data. */

import { Phrasebook, spellings } from '../phrasebook.ts';
import { type Lexicon, simplifiedTokens } from '../router/lexicon.ts';
import { isUnspaced, isWord, PAUSE } from '../router/tokens.ts';
import type { Concept } from '../router/vocabulary.ts';
import { hasQuestion } from '../words.ts';
import type { Asks, Cue } from './cues.ts';
import { type AskedField, fieldsAskedBy } from './fields.ts';

/** A request stands early in a message, or it is not one that code can read. */
const MAX_LENGTH = 1_000;

/** The most words that may stand between "my" and the name of a thing, as in "my new one". */
const NAME_REACH = 3;

const TROUBLES: Concept[] = ['late', 'missing', 'damaged', 'misfit', 'unable', 'not', 'refuse'];

/** What may come before a clause's first word, as in "oh and also". */
const LEAD_INS: Concept[] = ['filler', 'greeting', 'thanks', 'okay', 'and', 'restart'];

/** What may stand between "my" and a name: "my last order QWRT", "the blue one". */
const BEFORE_A_NAME: Concept[] = ['order', 'latest', 'shopping', 'wrong'];

/** What begins a request after a remark with no stop: "wrong size so please cancel". */
const NEW_START: Concept[] = ['restart', 'and', 'want'];

/** A clause that opens with one of these gives an order. */
const COMMANDS: Concept[] = ['cancel', 'return', 'change', 'refund'];

const FIELD_NOUNS: Cue[] = ['money', 'tracking', 'eta', 'orderDate'];

export interface Asked {
  cues: Set<Cue>;
  concepts: Set<Concept>;
  fields: AskedField[];
  /** The words that are no cue and that the router does not know: names of things, and whatever else was said. */
  unplaced: string[];
  /** Those of them that follow "my" or "the", and so name something. */
  things: string[];
  /** Its words, with slips mended. */
  mended: string;
  /** It opens as a question or a request does. */
  isRequest: boolean;
  /** It asks for information, and does not only tell or want something. */
  isQuestion: boolean;
  /** It has a complaint, a denial or a contrast. */
  isTroubled: boolean;
  /** The unplaced words that lead up to "cancel" and name no thing. They may undo it, as in "I nearly cancelled". */
  beforeCancel: string[];
}

/** Whether a request has any of these concepts. */
export const has = ({ concepts }: Asked, ...wanted: Concept[]) => wanted.some((one) => concepts.has(one));

/** Whether a pleasantry goes on to a reservation or a wish, as "Thanks, but I need it by Saturday" does. */
export const goesOn = (asked: Asked) =>
  asked.cues.has('contrast') || (has(asked, 'want') && asked.unplaced.length > 0);

/** Whether a question only asks what "it" costs or how long it takes. */
export const onlyAsksFigure = ({ cues, concepts, unplaced }: Asked) =>
  cues.has('it') &&
  (cues.has('money') || concepts.has('duration')) &&
  unplaced.length === 0 &&
  [...concepts].every((one) => ['filler', 'pronoun', 'question', 'and', 'duration', 'fee'].includes(one));

export class AskedReader {
  readonly #lexicon: Lexicon;
  readonly #cues = new Phrasebook<Cue[]>({});

  constructor(lexicon: Lexicon, languages: Asks[]) {
    this.#lexicon = lexicon;
    const byPhrase = new Map<string, Cue[]>();
    for (const [cue, phrases] of languages.flatMap((asks) => Object.entries(asks) as [Cue, string[]][])) {
      for (const tokens of phrases.flatMap(spellings).map(simplifiedTokens)) {
        const cues = byPhrase.get(tokens.join(' ')) ?? [];
        byPhrase.set(tokens.join(' '), cues);
        cues.push(cue);
        this.#cues.addTokens(tokens, cues);
      }
    }
  }

  read(text: string): Asked {
    const words = this.#lexicon.words(text.slice(0, MAX_LENGTH));
    const cuesAt = words.map((): Cue[] => []);
    const isPlaced = words.map(({ concepts }) => concepts.length > 0);
    for (const tokens of [words.map(({ typed }) => typed), words.map(({ mended }) => mended)]) {
      // An idiom hides the cues within it: "if possible" sets no condition.
      let idiomEnd = 0;
      for (const at of tokens.keys()) {
        for (const { value, next } of this.#cues.read(tokens, at).reverse()) {
          if (next <= idiomEnd) continue;
          if (value.includes('idiom')) idiomEnd = next;
          cuesAt[at]?.push(...value);
          isPlaced.fill(true, at, next);
        }
      }
    }

    const cues = new Set(cuesAt.flat());
    const concepts = new Set(words.flatMap((word) => word.concepts));
    const isFiller = (at: number) =>
      words[at]?.concepts.every((one) => LEAD_INS.includes(one)) && isPlaced[at];
    const isNamed = (at: number) => {
      // In "the final total" it describes a field.
      if (cuesAt[at + 1]?.some((cue) => FIELD_NOUNS.includes(cue))) return false;
      // "Cancel order abekotina" names an order, although no number looks like that.
      const follows = (back: number, ...wanted: Concept[]) =>
        words[at - back]?.concepts.some((one) => wanted.includes(one));
      if (follows(1, 'order') && follows(2, 'cancel', 'return', 'refund')) return true;
      for (let before = at - 1; before >= Math.max(0, at - NAME_REACH); before--) {
        if (cuesAt[before]?.some((cue) => cue === 'mine' || cue === 'the')) return true;
        if (cuesAt[before]?.includes('discount')) return false;
        if (isPlaced[before] && !words[before]?.concepts.some((one) => BEFORE_A_NAME.includes(one)))
          return false;
      }
      return false;
    };
    const loose = words.flatMap(({ typed }, at) => (isPlaced[at] || !isWord(typed) ? [] : { typed, at }));

    const cancelAt = words.findIndex((word) => word.concepts.includes('cancel'));
    const leadStart = words.findLastIndex(
      (word, at) =>
        at < cancelAt && (word.typed === PAUSE || word.concepts.some((one) => NEW_START.includes(one))),
    );

    // After a subject, "have" or "is" opens no question: "I have been home all week".
    const firstWord = words.findIndex(
      (_, at) => !isFiller(at) || cuesAt[at]?.some((cue) => cue === 'opener' || cue === 'subject'),
    );
    const opensClause = (at: number) =>
      at <= firstWord || words[at - 1]?.typed === PAUSE || isUnspaced(words[at]?.typed ?? '');
    // "And" asks the same of another only where it opens the request.
    if (
      !cuesAt.some((here, at) => here.includes('whatAbout') && (!here.includes('joiner') || opensClause(at)))
    )
      cues.delete('whatAbout');
    // "Can I return it when it comes?" does not ask when it comes.
    const asksWhen = cuesAt.some((here, at) => here.includes('when') && opensClause(at));
    if (!asksWhen && (concepts.has('return') || concepts.has('cancel')) && !cues.has('refund'))
      cues.delete('when');
    const openers = words.filter((_, at) => cuesAt[at]?.includes('opener') && opensClause(at));
    const isCommand = openers.every((word) => word.concepts.some((one) => COMMANDS.includes(one)));
    return {
      cues,
      concepts,
      fields: fieldsAskedBy(cues),
      unplaced: loose.map(({ typed }) => typed),
      things: loose.filter(({ at }) => isNamed(at)).map(({ typed }) => typed),
      mended: words.map(({ mended }) => mended).join(' '),
      isRequest: openers.length > 0,
      isQuestion: !cues.has('wish') && (hasQuestion(text) || !isCommand),
      isTroubled: cues.has('contrast') || TROUBLES.some((one) => concepts.has(one)),
      beforeCancel: loose
        .filter(({ at }) => at > leadStart && at < cancelAt && !isNamed(at))
        .map(({ typed }) => typed),
    };
  }
}
