import type { Logger } from 'pino';
import type { Customer } from '../../tools/orders/access.ts';
import { OwnNumbers } from '../../tools/orders/own-numbers.ts';
import { foldWords } from '../../tools/unicode.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Settings, ShopSettings } from '../settings/settings.ts';
import { type Asked, AskedReader } from './asking/asked.ts';
import { type Request, requestsOf } from './asking/requests.ts';
import { addressIn } from './extract/address.ts';
import type { Entities, Expectations } from './extract/extractor.ts';
import { Extractor } from './extract/extractor.ts';
import { STAND_IN, withStandIns } from './extract/stand-in.ts';
import { builtOnce } from './packs/built-once.ts';
import { closestLanguage } from './packs/closest-language.ts';
import type { Language } from './packs/language.ts';
import { Voice } from './packs/voice.ts';
import { ClauseReader } from './problems/clauses.ts';
import { type Trouble, troubleIn } from './problems/trouble.ts';
import { builtInLabel } from './rewording/buttons.ts';
import { type Rewording, reworded } from './rewording/rewording.ts';
import { rewordingsOf } from './rewording/schema.ts';
import { Router, type Routing } from './router/router.ts';
import { mentions } from './words.ts';

export interface Understood extends Entities {
  routing: Routing;
  /** The message holds order numbers or emails and nothing else, so it answers something said before. */
  isBare: boolean;
  /** The message gives a discount code, a VAT number, a postcode or the like. */
  hasOtherCode: boolean;
  asked: Asked;
  trouble: Trouble;
}

const readersOf = builtOnce((languages, intents: Record<string, string[]>) => {
  const router = new Router(languages, intents);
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
const extractorOf = builtOnce(
  (languages, pattern: Settings['orders']['numberPattern']) => new Extractor(languages, pattern),
);

/** What code can tell about a message without a model. */
export class Understanding {
  readonly router: Router;
  readonly #askedReader: AskedReader;
  readonly #clauseReader: ClauseReader;
  readonly #extractor: Extractor;
  readonly #languages: Language[];
  readonly #settings: Pick<Settings, 'shop' | 'timeZone'>;
  readonly #log: Logger;
  readonly #numbersOf: (customer: Customer | undefined) => string[];
  readonly #reworded = new WeakMap<Rewording, Language>();

  constructor(
    languages: Language[],
    shopIntents: Record<string, string[]>,
    settings: Pick<Settings, 'shop' | 'timeZone' | 'orders'>,
    log: Logger,
    numbersOf: (customer: Customer | undefined) => string[],
  ) {
    ({
      router: this.router,
      askedReader: this.#askedReader,
      clauseReader: this.#clauseReader,
    } = readersOf(languages, shopIntents));
    this.#extractor = extractorOf(languages, settings.orders.numberPattern);
    this.#languages = languages;
    this.#settings = settings;
    this.#log = log;
    this.#numbersOf = numbersOf;
    // A wrong language or sentence stops the start, and not the first turn.
    this.#packOfShop(settings.shop());
    rewordingsOf(settings.shop());
  }

  /** What a conversation's messages are held against. A guest's orders are not among it, since that would be a free guess. */
  expectationsOf(
    { ordersDiscussed, waiting }: ConversationState,
    customer: Customer | undefined,
  ): Required<Expectations> {
    return {
      own: new OwnNumbers([...ordersDiscussed, ...this.#numbersOf(customer)]),
      isAskedFor: Object.values(waiting).some(
        ({ question }) => question?.expects.startsWith('order') && question.choices.length === 0,
      ),
    };
  }

  read(text: string, timeZone: string, expected?: Expectations): Understood {
    const found = this.#extractor.read(text, timeZone, Date.now(), expected);
    const entities = { ...found, orderNumbers: this.#outsideAddress(found.orderNumbers, text) };
    const plain = withStandIns(text, entities.orderNumbers);
    const named = [...entities.emails, ...entities.orderNumbers].map(foldWords);
    const rest = named.reduce(
      (remaining, entity) => remaining.replace(entity, ''),
      foldWords(plain === text ? text : plain.replaceAll(STAND_IN, ' ')),
    );

    return {
      ...entities,
      routing: this.router.route(plain),
      asked: this.#askedReader.read(plain),
      hasOtherCode: this.#extractor.hasOtherCode(text),
      trouble: troubleIn(this.#clauseReader.read(plain)),
      isBare: named.length > 0 && rest.trim() === '',
    };
  }

  /** What a part of a message asks, given the message's order numbers. */
  asked(text: string, orderNumbers: string[]): Asked {
    return this.#askedReader.read(withStandIns(text, orderNumbers));
  }

  requestsIn(text: string, orderNumbers: string[]): Request[] {
    const joiners = this.#languages.flatMap(({ asks }) => asks.joiner ?? []);
    return requestsOf(text, (clause) => this.asked(clause, orderNumbers), joiners);
  }

  orderNumbersIn(text: string, expected?: Expectations): string[] {
    return this.#outsideAddress(this.#extractor.orderNumbersIn(text, Date.now(), expected), text);
  }

  /**
   * A message as code should read it. If it is a quick reply that the shop has reworded, that is the pack's label.
   * Two languages may share a label, so the conversation's own is tried first.
   */
  inPackWords(text: string, state: ConversationState, shop = this.#settings.shop()): string {
    if (!shop.sentences) return text;

    const preferred = this.#preferred([state.language, state.sender?.locale], shop);
    for (const pack of new Set([...preferred, ...this.#languages])) {
      const label = builtInLabel(text, pack, this.#spoken(pack, shop), state.ordersDiscussed);
      if (label) return label;
    }
    return text;
  }

  /**
   * The language of a text, as the shop words it. If the text does not tell, the first of `hints` with a pack, or else
   * the shop's.
   */
  languageOf(text: string, hints: (string | undefined)[], shop = this.#settings.shop()): Language {
    const preferred = this.#preferred(hints, shop);
    const written = this.router.languageOf(
      text,
      preferred.map(({ tag }) => tag),
    );
    const pack = this.#languages.find(({ tag }) => tag === written) ?? preferred[0] ?? this.#packOfShop(shop);
    return this.#spoken(pack, shop);
  }

  hasPack(locale: string): boolean {
    return closestLanguage(locale, this.#languages) !== undefined;
  }

  /** The voice for text that staff read, in the shop's language and time zone. */
  get shopVoice(): Voice {
    const shop = this.#settings.shop();
    return new Voice(this.#spoken(this.#packOfShop(shop), shop), this.#settings.timeZone);
  }

  /** The voice for messages sent outside a turn, in the language of the conversation's latest turn. */
  voiceOf({ language, sender }: ConversationState): Voice {
    return new Voice(
      this.languageOf('', [language, sender?.locale]),
      sender?.timeZone ?? this.#settings.timeZone,
    );
  }

  /** Drops the postal codes and house numbers of an address from a text's order numbers, unless none would remain. */
  #outsideAddress(numbers: string[], text: string): string[] {
    if (numbers.length < 2) return numbers;
    const addresses = this.#languages.flatMap(({ changeWords }) => addressIn(text, changeWords)?.typed ?? []);
    const outside = numbers.filter((number) => !addresses.some((typed) => mentions(typed, number)));
    return outside.length > 0 ? outside : numbers;
  }

  /** The packs that the hints name, and then the shop's. */
  #preferred(hints: (string | undefined)[], shop: ShopSettings): Language[] {
    return [...hints.flatMap((hint) => closestLanguage(hint, this.#languages) ?? []), this.#packOfShop(shop)];
  }

  #packOfShop(shop: ShopSettings): Language {
    const language = closestLanguage(shop.language, this.#languages);
    if (language) return language;
    throw new Error(`shop.language must be one of ${this.#languages.map(({ tag }) => tag).join(', ')}.`);
  }

  /** A pack with the shop's own wordings over it. */
  #spoken(pack: Language, shop: ShopSettings): Language {
    const rewording = rewordingsOf(shop)[pack.tag];
    if (!rewording) return pack;

    const spoken =
      this.#reworded.get(rewording) ??
      reworded(pack, rewording, (setting, cause) =>
        this.#log.warn({ setting, cause }, 'a reworded sentence failed, so the built-in one was used'),
      );
    this.#reworded.set(rewording, spoken);
    return spoken;
  }
}
