import type { PeriodWords } from '../extract/period-words.ts';
import { isFollowUp, ordersNamed, requestsIn } from './complications.ts';
import { type Guess, Intents } from './intents.ts';
import { anyMeans, foreignWords, Lexicon, means, type Term } from './lexicon.ts';
import { negationIn } from './negation.ts';
import { asksAfterOwnThing, asksForList, bareGesture, isBarePointer, isGesture } from './shapes.ts';
import { TimeReader, type Times, UNREAD } from './times.ts';
import { UNCOVERED, type Vocabulary } from './vocabulary.ts';

export interface Routing {
  /** A built-in intent, or one that the shop added. */
  intent: string;
  /** sure: a workflow may take it although a model is up. likely: a safe best guess with no model. unsure: offer choices. */
  confidence: 'sure' | 'likely' | 'unsure';
  /** The next best intents, best first. */
  alternatives: string[];
  /** Why one flow may not cover the whole message; such a message is never `sure`. */
  complication?: 'negation' | 'several_requests' | 'follow_up';
}

const SURE = 0.85;
const LIKELY = 0.55;
const ALTERNATIVES = 3;
const MAX_CHARACTERS = 4_000;
const MAX_SURE_TERMS = 50;
/** As many order numbers as the status flow looks up at once. */
const MAX_STATUS_ORDERS = 5;

const NO_GUESS: Guess = { intent: UNCOVERED, probability: 0 };

/** The intent router: decides what a message asks for, in process and deterministically. Never throws on a message. */
export class Router {
  readonly lexicon: Lexicon;
  readonly #intents: Intents;
  readonly #times: TimeReader;
  readonly #gestures: Set<string>;

  /**
   * `shopIntents` maps a name to example phrases in any language. A built-in name adds to its examples.
   * The examples and gestures of `teacher` are learnt too.
   */
  constructor(
    languages: { router: Vocabulary; periods?: PeriodWords }[],
    shopIntents: Record<string, string[]> = {},
    teacher?: Router,
  ) {
    const vocabularies = languages.map(({ router }) => router);
    this.lexicon = new Lexicon(vocabularies, Object.values(shopIntents).flat());
    this.#intents = new Intents(
      this.lexicon,
      vocabularies,
      shopIntents,
      teacher ? teacher.#intents : undefined,
    );
    this.#times = new TimeReader(
      languages.flatMap(({ periods }) => periods ?? []),
      this.lexicon,
    );
    this.#gestures = new Set([
      ...(teacher ? teacher.#gestures : []),
      ...vocabularies.flatMap(({ gestures }) => gestures.map(bareGesture)),
    ]);
  }

  route(text: string): Routing {
    const message = text.slice(0, MAX_CHARACTERS);
    const terms = this.lexicon.read(message);
    const { found: isNegated, refused, wanted } = negationIn(terms);
    const ranking = this.#intents.rank(wanted).filter(({ intent }) => !refused.has(intent));

    const certain = this.#intents.quotedBy(terms) ?? this.#plainIntentOf(message, terms);
    if (certain)
      return { intent: certain, confidence: 'sure', alternatives: alternativesTo(certain, ranking) };

    const times = terms.length <= MAX_SURE_TERMS ? this.#times.read(message) : UNREAD;
    const continued = intentContinuedBy(terms, times);
    if (continued) {
      const alternatives = alternativesTo(continued, ranking);
      return { intent: continued, confidence: 'likely', alternatives, complication: 'follow_up' };
    }

    const requests = requestsIn(wanted, this.#intents);
    const guess = choose(ranking, requests);
    const intent = guess.intent === UNCOVERED ? 'out_of_scope' : guess.intent;
    const alternatives = alternativesTo(intent, ranking);

    const isOneLookUp = intent === 'order_status' && this.#intents.covers(intent, wanted);
    const maxOrders = isOneLookUp ? MAX_STATUS_ORDERS : 1;
    const complication = isNegated ? 'negation' : complicationOf(terms, guess.intent, requests, maxOrders);
    const confidence = this.#confidenceIn(guess, wanted, complication, times);

    const isUnplaced = isUnserved(intent) || confidence === 'unsure';
    if (isUnplaced && !isNegated && asksAfterOwnThing(terms))
      return {
        intent: 'order_status',
        confidence: 'likely',
        alternatives: alternativesTo('order_status', ranking),
      };

    return { intent, confidence, alternatives, ...(complication && { complication }) };
  }

  #plainIntentOf(message: string, terms: Term[]): string | undefined {
    if (isGesture(message, this.#gestures)) return 'greeting_or_thanks';
    return isBareReference(terms) ? 'order_status' : undefined;
  }

  #confidenceIn(
    { intent, probability }: Guess,
    terms: Term[],
    complication: Routing['complication'],
    times: Times,
  ): Routing['confidence'] {
    if (intent === UNCOVERED || !this.#intents.isHinted(intent, terms)) return 'unsure';

    const isCovered = this.#intents.covers(intent, terms) && !dropsFilter(intent, terms, times);
    if (isCovered && probability >= SURE && !complication && terms.length <= MAX_SURE_TERMS) return 'sure';

    // These two answer nothing, so they are no safe guess for a message that was merely not understood.
    if (intent === 'out_of_scope' && !isCovered && (complication || !isSentence(terms))) return 'unsure';
    if (intent === 'greeting_or_thanks' && complication && !isCovered) return 'unsure';
    return probability >= LIKELY ? 'likely' : 'unsure';
  }
}

/** The request that a fragment such as "no, October" or "the first one" carries on. */
function intentContinuedBy(terms: Term[], { isOnlyPeriod }: Times): string | undefined {
  if (isOnlyPeriod) return 'order_history';
  return isBarePointer(terms) ? 'order_status' : undefined;
}

/** Whether the message narrows a list of orders in a way that the flow would pass over. */
function dropsFilter(intent: string, terms: Term[], { isPlainListing }: Times): boolean {
  if (intent === 'order_history') return !isPlainListing;
  return (intent === 'order_status' || intent === 'refund_status') && asksForList(terms);
}

/** Picks the intent: a request for a person first, then one that a flow serves over one that none does. */
function choose(ranking: Guess[], requests: Set<string>): Guess {
  const [best = NO_GUESS] = ranking;
  const served = ranking.filter(({ intent }) => requests.has(intent) && !isUnserved(intent));
  if (served.some(({ intent }) => intent === 'human_agent')) return { intent: 'human_agent', probability: 1 };

  const [first] = served;
  return first && isUnserved(best.intent) ? { ...first, probability: LIKELY } : best;
}

function complicationOf(
  terms: Term[],
  intent: string,
  requests: Set<string>,
  maxOrders: number,
): Routing['complication'] {
  const isAskedBesides = (request: string) =>
    request !== intent && !(isUnserved(request) && isUnserved(intent));
  const hasSeveralClauses = [...requests].some(isAskedBesides);
  if (hasSeveralClauses || ordersNamed(terms) > maxOrders) return 'several_requests';
  return isFollowUp(terms, intent) ? 'follow_up' : undefined;
}

const isUnserved = (intent: string) => intent === UNCOVERED || intent === 'out_of_scope';

const alternativesTo = (chosen: string, ranking: Guess[]) =>
  ranking
    .map(({ intent }) => intent)
    .filter((intent) => intent !== chosen && intent !== UNCOVERED)
    .slice(0, ALTERNATIVES);

const isBareReference = (terms: Term[]) =>
  ordersNamed(terms) === 1 &&
  terms.every((term) => means(term, 'reference', 'email', 'order', 'filler', 'greeting'));

/** Whether the terms read as a sentence. Gibberish lacks the small words that make a question or a request. */
const isSentence = (terms: Term[]) =>
  foreignWords(terms) >= 1 && anyMeans(terms, 'question', 'how', 'where', 'when', 'want', 'see', 'duration');
