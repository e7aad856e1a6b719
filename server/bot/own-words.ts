import { bareNumber, orderKey } from '../../tools/orders/order.ts';
import { nfkc } from '../../tools/unicode.ts';
import type { TurnRequest } from '../conversations/turn.ts';

/** The longest phrase that is looked for. It is the longest line of a card. */
const MAX_LENGTH = 200;

const MAX_TOPIC_LENGTH = 40;
const MAX_TOPIC_WORDS = 4;

/** Chinese may be typed with a space anywhere or nowhere, so each of its characters is matched as a word. */
const WORDS = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;

/** How many words a text has. Two Chinese characters count as one. */
const countWords = (text: string) => text.match(/\p{sc=Han}{1,2}|[^ \p{sc=Han}]+/gu)?.length ?? 0;

/** What the customer has typed lately. A model may point at it, and so have it shown, but may not add to it. */
export class OwnWords {
  readonly #request: TurnRequest;
  #texts: string[] | undefined;

  constructor(request: TurnRequest) {
    this.#request = request;
  }

  /**
   * The phrase as the customer typed it, on one line; undefined if they did not. Letter case, spaces and punctuation
   * may differ, and only the letter case is then taken from `phrase`.
   */
  find(phrase: string | undefined): string | undefined {
    const wanted = phrase && phrase.length <= MAX_LENGTH ? nfkc(phrase).trim() : '';
    const words = wanted.match(WORDS);
    if (!words) return undefined;

    const exact = wanted.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    const loose = words.join('[^\\p{L}\\p{N}]{0,4}');
    // A match neither starts nor ends inside a Latin word. Scripts without spaces have no edges to a word.
    const edge = '(?!(?<=[a-z\\d])[a-z\\d])';
    const pattern = new RegExp(`${edge}(?:${exact}|${loose})${edge}`, 'iu');

    this.#texts ??= this.#request.history
      .flatMap(({ message }) =>
        message.author === 'customer' ? nfkc(message.text).replace(/\s+/g, ' ') : [],
      )
      .reverse();
    for (const text of this.#texts) {
      const typed = pattern.exec(text)?.[0];
      if (typed) return typed.toLowerCase() === wanted.toLowerCase() ? wanted : typed;
    }
    return undefined;
  }

  /** As `find`, for a name of something that stands inside one of the bot's own sentences: a few words, and no more. */
  topic(phrase: string | undefined): string | undefined {
    const typed = this.find(phrase);
    const isName = typed && typed.length <= MAX_TOPIC_LENGTH && countWords(typed) <= MAX_TOPIC_WORDS;
    return isName && !/[!?:;,。！？，]|\. /.test(typed) ? typed : undefined;
  }

  /** An order's number, if the customer typed it or has been shown that order. */
  orderNumber(id: string): string | undefined {
    const shown = this.#request.state.ordersDiscussed.find((known) => orderKey(known) === orderKey(id));
    const typed = shown ?? this.find(bareNumber(id));
    // A look-up of "A 1042" says nothing of the "A-1042" that they typed.
    return typed && orderKey(typed) === orderKey(id) ? typed : undefined;
  }
}
