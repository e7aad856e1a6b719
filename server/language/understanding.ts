import type { Logger } from 'pino';
import type { Customer } from '../../tools/orders/access.ts';
import type { Order } from '../../tools/orders/order.ts';
import { OwnNumbers } from '../../tools/orders/own-numbers.ts';
import { foldWords } from '../../tools/unicode.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Settings } from '../settings/settings.ts';
import type { ShopSettings } from '../settings/shop-settings.ts';
import type { Asked } from './asking/asked.ts';
import { type Request, requestsOf } from './asking/requests.ts';
import { type Detected, Detector } from './detect/detector.ts';
import { addressIn } from './extract/address.ts';
import type { Entities, Expectations } from './extract/extractor.ts';
import { STAND_IN, withStandIns } from './extract/stand-in.ts';
import { closestLanguage } from './packs/closest-language.ts';
import type { Language } from './packs/language.ts';
import { isPooled, type Pack, packsOf, pooledLanguages } from './packs/packs.ts';
import { Voice } from './packs/voice.ts';
import { type Trouble, troubleIn } from './problems/trouble.ts';
import { type Readers, readersOf } from './readers.ts';
import { builtInLabel } from './rewording/buttons.ts';
import { type Rewording, reworded } from './rewording/rewording.ts';
import { rewordingsOf } from './rewording/schema.ts';
import type { Routing } from './router/router.ts';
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

/** The phrases that a shop's flows add to the router of these languages, by intent. */
type ShopIntents = (languages: Language[]) => Record<string, string[]>;

/** What code can tell about a message without a model. */
export class Understanding {
  readonly #pooled: Readers;
  readonly #readers = new Map<string, Readers>();
  readonly #detector: Detector;
  readonly #shopIntents: ShopIntents;
  readonly #settings: Pick<Settings, 'shop' | 'timeZone' | 'orders'>;
  readonly #log: Logger;
  /** A verified customer's orders. A guest has none, since that would be a free guess. */
  readonly ordersOf: (customer: Customer | undefined) => Order[];
  readonly #reworded = new WeakMap<Rewording, Language>();

  constructor(
    shopIntents: ShopIntents,
    settings: Pick<Settings, 'shop' | 'timeZone' | 'orders'>,
    log: Logger,
    ordersOf: (customer: Customer | undefined) => Order[],
  ) {
    // A wrong language or sentence stops the start, and not the first turn.
    const { all } = packsOf(settings.shop());
    rewordingsOf(settings.shop());

    const pooled = pooledLanguages(all);
    this.#pooled = readersOf(pooled, shopIntents(pooled), settings.orders.numberPattern);
    this.#detector = new Detector(all, ({ language }) => this.#readersOf(language).router.lexicon);
    this.#shopIntents = shopIntents;
    this.#settings = settings;
    this.#log = log;
    this.ordersOf = ordersOf;
  }

  /** What a conversation's messages are held against. */
  expectationsOf({ ordersDiscussed, waiting }: ConversationState, orders: Order[]): Required<Expectations> {
    return {
      own: new OwnNumbers([...ordersDiscussed, ...orders.map(({ id }) => id)]),
      isAskedFor: Object.values(waiting).some(
        ({ question }) => question?.expects.startsWith('order') && question.choices.length === 0,
      ),
    };
  }

  read(
    text: string,
    timeZone: string,
    expected?: Expectations,
    language = this.languageOf(text, []),
  ): Understood {
    const { extractor, router, askedReader, clauseReader } = this.#readersOf(language);
    const found = extractor.read(text, timeZone, Date.now(), expected);
    const entities = { ...found, orderNumbers: this.#outsideAddress(found.orderNumbers, text, language) };
    const plain = withStandIns(text, entities.orderNumbers);
    const words = extractor.withoutPostalCodes(plain, expected);
    const named = [...entities.emails, ...entities.orderNumbers].map(foldWords);
    const rest = named.reduce(
      (remaining, entity) => remaining.replace(entity, ''),
      foldWords(plain === text ? text : plain.replaceAll(STAND_IN, ' ')),
    );

    return {
      ...entities,
      routing: router.route(words),
      asked: askedReader.read(words),
      hasOtherCode: extractor.hasOtherCode(text),
      trouble: troubleIn(clauseReader.read(plain)),
      isBare: named.length > 0 && rest.trim() === '',
    };
  }

  route(text: string, language = this.languageOf(text, [])): Routing {
    return this.#readersOf(language).router.route(text);
  }

  /** Whether two languages are read with the same words. */
  readsAlike(one: Language, other: Language): boolean {
    return this.#readersOf(one) === this.#readersOf(other);
  }

  /** What a part of a message asks, given the message's order numbers. */
  asked(text: string, orderNumbers: string[], language: Language): Asked {
    return this.#readersOf(language).askedReader.read(withStandIns(text, orderNumbers));
  }

  requestsIn(text: string, orderNumbers: string[], language: Language): Request[] {
    const joiners = this.#readersOf(language).languages.flatMap(({ asks }) => asks.joiner ?? []);
    return requestsOf(text, (clause) => this.asked(clause, orderNumbers, language), joiners);
  }

  orderNumbersIn(text: string, expected?: Expectations, language = this.languageOf(text, [])): string[] {
    const { extractor } = this.#readersOf(language);
    return this.#outsideAddress(extractor.orderNumbersIn(text, Date.now(), expected), text, language);
  }

  /**
   * A message as code should read it. If it is a quick reply that the shop has reworded, that is the pack's label,
   * or the English one if the pack has only sentences. Two languages may share a label, so the conversation's own is tried first.
   */
  inPackWords(text: string, state: ConversationState, shop = this.#settings.shop()): string {
    const preferred = this.#preferred([state.language, state.sender?.locale], shop);
    const { all, on } = packsOf(shop);
    const withOwnWords = on.filter(({ tag }) => rewordingsOf(shop)[tag]);
    for (const pack of new Set([...preferred, ...withOwnWords])) {
      if (!withOwnWords.includes(pack) && !(pack === preferred[0] && pack.language.isOnlySpoken)) continue;

      const read = (pack.language.isOnlySpoken && closestLanguage('en', all)) || pack;
      const label = builtInLabel(text, read.language, this.#spoken(pack, shop), state.ordersDiscussed);
      if (label) return label;
    }
    return text;
  }

  /**
   * The language of a text, as the shop words it. If the text does not tell, the first of `hints` with a pack, or else
   * the shop's.
   */
  languageOf(text: string, hints: (string | undefined)[], shop = this.#settings.shop()): Language {
    const { pack = this.#preferred(hints, shop)[0] ?? packsOf(shop).main } = this.detect(text, hints, shop);
    return this.#spoken(pack, shop);
  }

  /** What a text tells of its language, given the conversation's, if it has one yet, and the browser's. */
  detect(text: string, hints: (string | undefined)[], shop = this.#settings.shop()): Detected {
    return text
      ? this.#detector.detect(text, this.#preferred(hints, shop), packsOf(shop).on, hints[0] === undefined)
      : {};
  }

  hasPack(locale: string): boolean {
    return closestLanguage(locale, packsOf(this.#settings.shop()).on) !== undefined;
  }

  /** The voice for text that staff read, in the shop's language and time zone. */
  get shopVoice(): Voice {
    const shop = this.#settings.shop();
    return new Voice(this.#spoken(packsOf(shop).main, shop), this.#settings.timeZone);
  }

  /** The voice for messages sent outside a turn, in the language of the conversation's latest turn. */
  voiceOf({ language, sender }: ConversationState): Voice {
    return new Voice(
      this.languageOf('', [language, sender?.locale]),
      sender?.timeZone ?? this.#settings.timeZone,
    );
  }

  /** Drops the numbers of an address from a text's order numbers. A lone one may be an order's unless it is the postal code or the house's. */
  #outsideAddress(numbers: string[], text: string, language: Language): string[] {
    if (numbers.length === 0) return numbers;
    const addresses = this.#readersOf(language).languages.flatMap(
      ({ changeWords }) => addressIn(text, changeWords) ?? [],
    );
    // As in "Seattle, WA 98101", which may be of an old address that is not the one read.
    const postalCodes: unknown[] = [
      ...addresses.map(({ address }) => address.postalCode),
      ...(text.match(/(?<=, [A-Z]{2} )\d{5}\b/g) ?? []),
    ];
    // A customer's "1042" has been read as their A-1042 by now.
    const asTyped = (number: string) => (mentions(text, number) ? number : number.replace(/^\D+/, ''));
    const isHouse = (number: string) =>
      addresses.some(({ address }) => address.city && address.line1?.startsWith(`${number} `));
    const possible = numbers.filter(
      (number) => !postalCodes.includes(asTyped(number)) && !isHouse(asTyped(number)),
    );
    const outside = possible.filter((number) => !addresses.some(({ typed }) => mentions(typed, number)));
    return outside.length > 0 ? outside : possible;
  }

  /** The packs that the hints name, and then the shop's. */
  #preferred(hints: (string | undefined)[], shop: ShopSettings): Pack[] {
    const { on, main } = packsOf(shop);
    return [...hints.flatMap((hint) => closestLanguage(hint, on) ?? []), main];
  }

  /** A language's readers, which are built on first use. */
  #readersOf({ tag, isOnlySpoken }: Language): Readers {
    if (isOnlySpoken || isPooled({ tag })) return this.#pooled;

    const known = this.#readers.get(tag);
    if (known) return known;

    const { shop, orders } = this.#settings;
    const languages = packsOf(shop()).all.flatMap((pack) => (pack.tag === tag ? pack.language : []));
    const readers = readersOf(
      languages,
      this.#shopIntents(languages),
      orders.numberPattern,
      this.#pooled.router,
    );
    this.#readers.set(tag, readers);
    return readers;
  }

  /** A pack with the shop's own wordings over it. */
  #spoken({ tag, language }: Pack, shop: ShopSettings): Language {
    const rewording = rewordingsOf(shop)[tag];
    if (!rewording) return language;

    const spoken =
      this.#reworded.get(rewording) ??
      reworded(language, rewording, (setting, cause) =>
        this.#log.warn({ setting, cause }, 'a reworded sentence failed, so the built-in one was used'),
      );
    this.#reworded.set(rewording, spoken);
    return spoken;
  }
}
