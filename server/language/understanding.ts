import { tryOr } from '../../fallbacks/try-or.ts';
import { foldWords } from '../../tools/unicode.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Settings, ShopSettings } from '../settings/settings.ts';
import { addressIn } from './extract/address.ts';
import type { Entities } from './extract/extractor.ts';
import { Extractor } from './extract/extractor.ts';
import { builtOnce } from './packs/built-once.ts';
import type { Language } from './packs/language.ts';
import { Voice } from './packs/voice.ts';
import { Router, type Routing } from './router/router.ts';
import { mentions } from './words.ts';

export interface Understood extends Entities {
  routing: Routing;
  /** The message holds order numbers or emails and nothing else, so it answers something said before. */
  isBare: boolean;
}

const routerOf = builtOnce((languages, intents: Record<string, string[]>) => new Router(languages, intents));
const extractorOf = builtOnce(
  (languages, pattern: Settings['orders']['numberPattern']) => new Extractor(languages, pattern),
);

/** What code can tell about a message without a model. */
export class Understanding {
  readonly router: Router;
  readonly #extractor: Extractor;
  readonly #languages: Language[];
  readonly #settings: Pick<Settings, 'shop' | 'timeZone'>;

  constructor(
    languages: Language[],
    shopIntents: Record<string, string[]>,
    settings: Pick<Settings, 'shop' | 'timeZone' | 'orders'>,
  ) {
    this.router = routerOf(languages, shopIntents);
    this.#extractor = extractorOf(languages, settings.orders.numberPattern);
    this.#languages = languages;
    this.#settings = settings;
    // A wrong language stops the start, and not the first turn.
    this.#languageOfShop(settings.shop());
  }

  read(text: string, timeZone: string): Understood {
    const found = this.#extractor.read(text, timeZone, Date.now());
    const entities = { ...found, orderNumbers: this.#outsideAddress(found.orderNumbers, text) };
    const named = [...entities.emails, ...entities.orderNumbers].map(foldWords);
    const rest = named.reduce((remaining, entity) => remaining.replace(entity, ''), foldWords(text));

    return { ...entities, routing: this.router.route(text), isBare: named.length > 0 && rest.trim() === '' };
  }

  orderNumbersIn(text: string): string[] {
    return this.#outsideAddress(this.#extractor.orderNumbersIn(text, Date.now()), text);
  }

  /** The language of a text. If the text does not tell, the first of `hints` with a pack, or else the shop's. */
  languageOf(text: string, hints: (string | undefined)[], shop = this.#settings.shop()): Language {
    const shopLanguage = this.#languageOfShop(shop);
    const preferred = [...hints.flatMap((hint) => this.#closest(hint) ?? []), shopLanguage];
    const written = this.router.languageOf(
      text,
      preferred.map(({ tag }) => tag),
    );
    return this.#languages.find(({ tag }) => tag === written) ?? preferred[0] ?? shopLanguage;
  }

  hasPack(locale: string): boolean {
    return this.#closest(locale) !== undefined;
  }

  /** The voice for text that staff read, in the shop's language and time zone. */
  get shopVoice(): Voice {
    return new Voice(this.#languageOfShop(this.#settings.shop()), this.#settings.timeZone);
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

  #languageOfShop(shop: ShopSettings): Language {
    const language = this.#closest(shop.language);
    if (language) return language;
    throw new Error(`shop.language must be one of ${this.#languages.map(({ tag }) => tag).join(', ')}.`);
  }

  /** The language pack for a locale: `zh-TW` finds `zh-Hant`, and `en-GB` finds `en`. */
  #closest(locale: string | undefined): Language | undefined {
    const exact = this.#languages.find(({ tag }) => tag === locale);
    if (exact || !locale) return exact;

    const wanted = writingOf(locale);
    return this.#languages.find(({ tag }) => writingOf(tag) === wanted);
  }
}

function writingOf(locale: string): string | undefined {
  const full = tryOr(() => new Intl.Locale(locale.replace('_', '-')).maximize(), undefined);
  return full && `${full.language}-${full.script}`;
}
