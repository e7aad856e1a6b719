import type { Silences } from '../../fallbacks/chain.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { ProblemCall, ProblemKind } from '../../tools/orders/problem.ts';
import type { Asker } from '../../tools/tool.ts';
import { isCard, isPending } from '../conversations/actions.ts';
import type { Exchange, Focus } from '../conversations/events.ts';
import { currentCustomer } from '../conversations/guest-state.ts';
import { firstWithinLength } from '../conversations/reading.ts';
import { hasExpired } from '../conversations/sender.ts';
import type { TurnRequest, TurnResult } from '../conversations/turn.ts';
import { type Asked, goesOn } from '../language/asking/asked.ts';
import type { Request } from '../language/asking/requests.ts';
import { addressIn } from '../language/extract/address.ts';
import type { Expectations } from '../language/extract/extractor.ts';
import { withStandIns } from '../language/extract/stand-in.ts';
import type { WordList } from '../language/packs/change-words.ts';
import { isPooled } from '../language/packs/packs.ts';
import { Voice } from '../language/packs/voice.ts';
import { agreedTo, asPressed } from '../language/typed-buttons.ts';
import type { Understanding, Understood } from '../language/understanding.ts';
import { mentionsAny } from '../language/words.ts';
import { type Attachment, type Provenance, withoutNotice } from '../protocol/chat.ts';
import type { Handoff } from '../protocol/desk.ts';
import type { Trace } from '../protocol/trace.ts';
import type { Settings } from '../settings/settings.ts';
import type { ShopSettings } from '../settings/shop-settings.ts';
import { lastReply } from './forms/shown.ts';
import { OwnWords } from './own-words.ts';
import type { Said } from './parts/said.ts';
import { Recorder } from './recorder.ts';
import { Toolbox } from './toolbox.ts';
import { NotingVoice } from './worded/noting-voice.ts';

/** What the agent or the workflows made of a turn, before code adds the cards and the backup notice. */
export interface Attempted extends Partial<Pick<TurnResult, 'asked' | 'flows'>> {
  handoff?: Handoff & { problem?: ProblemKind };
  route: Trace['route'];
  /** What the reply says, before it is joined. Empty when there is nothing to say. */
  said: Said[];
  /** The sources of facts that a workflow read in an earlier turn. */
  earlierSources?: Provenance[];
  toolbox: Toolbox;
  exchanges?: Exchange[];
  /** A problem that the agent has left to the built-in flow. */
  problem?: ProblemCall;
}

export type Reading = Request & { understood: Understood };

/** What the agent and the workflows share while they answer one request. */
export class Turn {
  readonly request: TurnRequest;
  /** The shop's settings as they were when the turn began. */
  readonly shop: ShopSettings;
  /** The zone in which a window for changes is counted. */
  readonly hasSignIn: boolean;
  readonly shopTimeZone: string;
  readonly ownWords: OwnWords;
  readonly recorder = new Recorder();
  /** What the customer wrote in the messages that this turn answers. Empty in a turn that a signal started. */
  readonly typed: string;
  readonly files: Attachment[];
  readonly asker: Asker;
  readonly voice: Voice;
  /** The code of the message's language, if that is clearly none that the shop speaks. */
  readonly otherLanguage: string | undefined;
  /** The customer's orders in the local backup, to hold their words against. No reply rests on them. */
  readonly ownOrders: Order[];
  readonly expectations: Required<Expectations>;
  /** A workflow has pointed the customer to an open card. */
  hasPointedToCard = false;
  /** The reply holds a model's own words. */
  hasModelText = false;
  /** The agent was asked, and gave no answer. */
  hasAgentFailed = false;
  /** The tag that the agent gave for the customer's language, unchecked. */
  namedLanguage: string | undefined;
  /** What the reply is about, if that is an order or a product. */
  focus: Focus | undefined;
  /** The titles of the help passages that the reply offers as buttons. */
  offeredArticles: string[] = [];
  /** `typed` as code reads it: a quick reply that the shop has reworded is in the language pack's words. */
  readonly #whole: Reading;
  #narrowed: Reading | undefined;
  #requests: Reading[] | undefined;
  readonly #worked = new Map<Reading, Map<(turn: Turn) => unknown, unknown>>();
  readonly #understanding: Understanding;
  readonly #silences: Silences = new Map();
  #lastTyped: string[] | undefined;

  constructor(
    request: TurnRequest,
    understanding: Understanding,
    settings: Pick<Settings, 'shop' | 'timeZone' | 'hasSignIn'>,
  ) {
    const { conversationId, messages, state, signal } = request;
    const { customer, network = '', locale, timeZone = settings.timeZone } = state.sender ?? {};
    // A signal is the shop's own doing, and only a valid identity can open the conversation that it writes to.
    const isExpired = !signal && hasExpired(state.sender);

    this.request = request;
    this.shop = settings.shop();
    this.hasSignIn = settings.hasSignIn;
    this.shopTimeZone = settings.timeZone;
    this.ownWords = new OwnWords(request);
    const texts = messages.map(({ message }) => message.text);
    this.typed = texts.join('\n').trim();
    const shown = lastReply(request)?.choices ?? [];
    const spoken = understanding.languageOf('', [state.language, locale], this.shop);
    // A flow reads the yes to its own question, and a yes beside a card is never for anything else.
    const isAwaited =
      state.actions.some(isCard) || Object.values(state.waiting).some(({ question }) => question);
    const offer = isAwaited ? undefined : lastReply(request);
    const text = texts
      .map(
        (text) =>
          agreedTo(text, offer && { ...offer, text: withoutNotice(offer) }, spoken) ??
          asPressed(text, shown, spoken),
      )
      .map((text) => understanding.inPackWords(text, state, this.shop))
      .join('\n')
      .trim();
    this.files = messages.flatMap(({ message }) => message.files ?? []);
    const verified = isExpired
      ? undefined
      : (customer ?? (state.customerId ? { id: state.customerId } : currentCustomer(state)));
    this.ownOrders = understanding.ordersOf(verified);
    this.expectations = understanding.expectationsOf(state, this.ownOrders);
    const asSpoken = understanding.read(text, timeZone, this.expectations, spoken);
    const prose = withStandIns(text, asSpoken.orderNumbers);
    const { pack, other } = understanding.detect(prose, [state.language, locale], this.shop);
    const written = pack ? understanding.languageOf('', [pack.tag], this.shop) : spoken;
    // A button may hold a name in any language, or have been put into English to be read.
    const isButton =
      shown.some((choice) => choice.text === this.typed) || (spoken.isOnlySpoken && text !== this.typed);
    const language = isButton && ![spoken, written].every(isPooled) ? spoken : written;
    const understood = understanding.readsAlike(language, spoken)
      ? asSpoken
      : understanding.read(text, timeZone, this.expectations, language);
    this.otherLanguage = other && !isButton && !addressIn(text, spoken.changeWords) ? other : undefined;
    this.#whole = { text, core: text, understood };
    const VoiceOfTurn = this.shop.replies === 'worded' ? NotingVoice : Voice;
    this.voice = new VoiceOfTurn(language, timeZone);
    this.asker = {
      customer: verified,
      isExpired,
      typedEmails: state.typedEmails,
      pendingChanges: state.actions.filter(isPending).map(({ change }) => change),
      conversationId,
      isTrial: request.isTrial,
      network,
      timeZone,
      language: this.otherLanguage ?? this.voice.language.tag,
    };
    this.#understanding = understanding;
  }

  /** The message, or the one request of it that is being answered. */
  get text(): string {
    return (this.#narrowed ?? this.#whole).text;
  }

  get understood(): Understood {
    return (this.#narrowed ?? this.#whole).understood;
  }

  /** The clause of `text` that asks, without the remarks around it. */
  get core(): string {
    const [only, another] = this.requests;
    return (this.#narrowed ?? (only && !another ? only : this.#whole)).core;
  }

  /** What that clause asks. */
  get asked(): Asked {
    return this.core === this.text ? this.understood.asked : this.once(this.#askedOfCore);
  }

  readonly #askedOfCore = () =>
    this.#understanding.asked(this.core, this.understood.orderNumbers, this.voice.language);

  /** The result of `work`, computed once for the whole message and once for each request. It must read nothing that changes during a turn. */
  once<Result>(work: (turn: Turn) => Result): Result {
    const reading = this.#narrowed ?? this.#whole;
    const results = this.#worked.get(reading) ?? new Map();
    this.#worked.set(reading, results);
    if (!results.has(work)) results.set(work, work(this));
    return results.get(work);
  }

  /** The message's requests. There is always one. */
  get requests(): Reading[] {
    const whole = this.#whole;
    this.#requests ??= this.#understanding
      .requestsIn(whole.text, whole.understood.orderNumbers, this.voice.language)
      .map((request, _, all) => (all.length === 1 ? { ...whole, core: request.core } : this.read(request)));
    return this.#requests;
  }

  read(request: Request): Reading {
    return {
      ...request,
      understood: this.#understanding.read(
        request.text,
        this.asker.timeZone,
        this.expectations,
        this.voice.language,
      ),
    };
  }

  /** Makes the turn read as this request alone, or with undefined as the whole message again. */
  narrowTo(request: Reading | undefined): void {
    this.#narrowed = request;
  }

  /** What prompted the turn, if not a request: a signal, thanks or small talk. "No, thanks" is small talk. */
  get occasion(): TurnResult['occasion'] {
    const { intent, confidence } = this.understood.routing;
    if (this.request.signal) return 'signal';
    if (intent !== 'greeting_or_thanks' || confidence === 'unsure') return undefined;
    if (goesOn(this.understood.asked)) return undefined;

    const { thanks, no } = this.voice.language.replies;
    const says = (words: string[]) => mentionsAny(this.text, words);
    return confidence === 'sure' && says(thanks) && !says(no) ? 'thanks' : 'small_talk';
  }

  get network(): string {
    return this.asker.network;
  }

  get isOutsideJournal(): boolean {
    return this.request.isTrial === true;
  }

  says(list: WordList): boolean {
    return mentionsAny(this.text, this.voice.words[list]);
  }

  tokensUsed() {
    const { input, output } = this.recorder.tokens;
    return { perTurn: input + output, perConversation: this.request.state.tokensUsed + input + output };
  }

  /** A new toolbox. The agent and the workflows each take one, so a reply rests only on its author's look-ups. */
  toolbox(): Toolbox {
    const context = { asker: this.asker, rules: this.shop.changes, silences: this.#silences };
    return new Toolbox(context, this.recorder, this.request.progress);
  }

  /** The order numbers in the customer's latest message that had any. It reads back at most one message's length limit. */
  lastTypedOrderNumbers(): string[] {
    this.#lastTyped ??= this.#findLastTyped();
    return this.#lastTyped;
  }

  #findLastTyped(): string[] {
    if (this.understood.orderNumbers.length > 0) return this.understood.orderNumbers;

    const { history, messages } = this.request;
    const earlier = history.filter((event) => event.sender && !messages.includes(event));
    for (const { message } of firstWithinLength(earlier.reverse())) {
      const orderNumbers = this.#understanding.orderNumbersIn(
        message.text,
        { own: this.expectations.own },
        this.voice.language,
      );
      if (orderNumbers.length > 0) return orderNumbers;
    }
    return [];
  }
}
