import { isFollowUp, namesSeveralOrders, requestsIn } from './complications.ts';
import { type Guess, Intents } from './intents.ts';
import { LanguageDetector } from './language-detector.ts';
import { foreignWords, Lexicon, means, mentions, type Term } from './lexicon.ts';
import { negationIn } from './negation.ts';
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

const NO_GUESS: Guess = { intent: UNCOVERED, probability: 0 };

/** Decides what a message asks for, in process and always alike. Never throws on a message. */
export class Router {
  readonly #lexicon: Lexicon;
  readonly #intents: Intents;
  readonly #detector: LanguageDetector;

  /** `shopIntents` maps a name to example phrases in any language. A built-in name adds to its examples. */
  constructor(languages: { tag: string; router: Vocabulary }[], shopIntents: Record<string, string[]> = {}) {
    const vocabularies = languages.map(({ router }) => router);
    this.#lexicon = new Lexicon(vocabularies, Object.values(shopIntents).flat());
    this.#intents = new Intents(this.#lexicon, vocabularies, shopIntents);
    this.#detector = new LanguageDetector(languages);
  }

  route(text: string): Routing {
    const terms = this.#lexicon.read(text.slice(0, MAX_CHARACTERS));
    const { found: isNegated, refused, wanted } = negationIn(terms);
    const ranking = this.#intents.rank(wanted).filter(({ intent }) => !refused.has(intent));

    const certain = this.#intents.quotedBy(terms) ?? (isBareReference(terms) ? 'order_status' : undefined);
    if (certain)
      return { intent: certain, confidence: 'sure', alternatives: alternativesTo(certain, ranking) };

    const requests = requestsIn(wanted, this.#intents);
    const guess = choose(ranking, requests);
    const intent = guess.intent === UNCOVERED ? 'out_of_scope' : guess.intent;
    const alternatives = alternativesTo(intent, ranking);

    const complication = isNegated ? 'negation' : complicationOf(terms, guess.intent, requests);
    const confidence = this.#confidenceIn(guess, wanted, complication);
    return { intent, confidence, alternatives, ...(complication && { complication }) };
  }

  /**
   * The tag of the language that a text is written in; undefined where the text does not tell (only an order
   * number or email, "ok"). `preferred` (tags, best first) settles a tie, such as Chinese written only in
   * characters common to both scripts.
   */
  languageOf(text: string, preferred: string[]): string | undefined {
    return this.#detector.detect(text.slice(0, MAX_CHARACTERS), preferred);
  }

  #confidenceIn(
    { intent, probability }: Guess,
    terms: Term[],
    complication: Routing['complication'],
  ): Routing['confidence'] {
    if (intent === UNCOVERED || !this.#intents.isHinted(intent, terms)) return 'unsure';

    const isCovered = this.#intents.covers(intent, terms);
    if (isCovered && probability >= SURE && !complication && terms.length <= MAX_SURE_TERMS) return 'sure';

    // These two answer nothing, so they are no safe guess for a message that was merely not understood.
    if (intent === 'out_of_scope' && !isCovered && (complication || !isSentence(terms))) return 'unsure';
    if (intent === 'greeting_or_thanks' && complication && !isCovered) return 'unsure';
    return probability >= LIKELY ? 'likely' : 'unsure';
  }
}

/** A person comes before all else, and a request that a flow serves before one that none does. */
function choose(ranking: Guess[], requests: Set<string>): Guess {
  const [best = NO_GUESS] = ranking;
  const served = ranking.filter(({ intent }) => requests.has(intent) && !isUnserved(intent));
  if (served.some(({ intent }) => intent === 'human_agent')) return { intent: 'human_agent', probability: 1 };

  const [first] = served;
  return first && isUnserved(best.intent) ? { ...first, probability: LIKELY } : best;
}

function complicationOf(terms: Term[], intent: string, requests: Set<string>): Routing['complication'] {
  const isAskedBesides = (request: string) =>
    request !== intent && !(isUnserved(request) && isUnserved(intent));
  const hasSeveralClauses = [...requests].some(isAskedBesides);
  if (hasSeveralClauses || namesSeveralOrders(terms)) return 'several_requests';
  return isFollowUp(terms, intent) ? 'follow_up' : undefined;
}

const isUnserved = (intent: string) => intent === UNCOVERED || intent === 'out_of_scope';

const alternativesTo = (chosen: string, ranking: Guess[]) =>
  ranking
    .map(({ intent }) => intent)
    .filter((intent) => intent !== chosen && intent !== UNCOVERED)
    .slice(0, ALTERNATIVES);

const isBareReference = (terms: Term[]) =>
  mentions(terms, 'reference') &&
  !namesSeveralOrders(terms) &&
  terms.every((term) => means(term, 'reference', 'email', 'order', 'filler', 'greeting'));

/** Gibberish has none of the small words that hold a question or a wish together. */
const isSentence = (terms: Term[]) =>
  foreignWords(terms) >= 1 && mentions(terms, 'question', 'how', 'where', 'when', 'want', 'see', 'duration');
