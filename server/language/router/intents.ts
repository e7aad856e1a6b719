import { Classifier } from './classifier.ts';
import { builtInCoverage, type Coverage, mayBeUncovered } from './coverage.ts';
import { featuresOf } from './features.ts';
import { foreignWords, isPause, type Lexicon, type Term } from './lexicon.ts';
import { rarityAmong, sensesOf, shopCoverage } from './shop-coverage.ts';
import { BUILT_IN_INTENTS, UNCOVERED, type Vocabulary } from './vocabulary.ts';

export interface Guess {
  intent: string;
  probability: number;
}

interface Example {
  label: string;
  terms: Term[];
  senses: string[];
}

/** A shop's few phrases are repeated until they weigh about as much as a built-in intent's many. */
const SHOP_SAMPLES = 40;
const UNHINTED_ODDS = 0.03;

const wordingOf = (terms: Term[]) =>
  terms
    .filter((term) => !isPause(term))
    .map(({ text }) => text)
    .join(' ');

/** The built-in intents and the shop's, learnt from their examples. */
export class Intents {
  readonly #classifier: Classifier;
  readonly #builtIn = new Map<string, Coverage>(
    BUILT_IN_INTENTS.map((name) => [name, builtInCoverage(name)]),
  );
  readonly #shop = new Map<string, Coverage>();
  readonly #shopWordings: Map<string, string>;
  readonly #lexicon: Lexicon;
  readonly #examples: Example[];

  /** The examples of `teacher` are learnt too. They are in other words, but the concepts are shared. */
  constructor(
    lexicon: Lexicon,
    vocabularies: Vocabulary[],
    shopIntents: Record<string, string[]>,
    teacher?: Intents,
  ) {
    const examplesIn = (byIntent: Record<string, string[]>, read: (phrase: string) => Term[]) =>
      Object.entries(byIntent).flatMap(([label, phrases]) =>
        phrases.map(read).map((terms) => ({ label, terms, senses: sensesOf(terms) })),
      );
    // A shop's phrase may be in any language, so it is read by the lexicon that knows more of it.
    const readShops = (phrase: string) => {
      const [own, taught] = [lexicon.read(phrase), teacher ? teacher.#lexicon.read(phrase) : undefined];
      return taught && foreignWords(taught) < foreignWords(own) ? taught : own;
    };

    this.#lexicon = lexicon;
    this.#examples = vocabularies.flatMap(({ examples }) =>
      examplesIn(examples, (phrase) => lexicon.read(phrase)),
    );
    const builtIn = [...(teacher ? teacher.#examples : []), ...this.#examples];
    const shop = examplesIn(shopIntents, readShops);
    const rarity = rarityAmong(builtIn.map(({ senses }) => senses));

    // Where the shop and a built-in example say the same thing, the shop has the last word.
    const overridden = new Set(shop.map(({ senses }) => senses.join()));
    const examples = builtIn.filter(({ senses }) => !overridden.has(senses.join()));

    for (const intent of Object.keys(shopIntents)) {
      const own = shop.filter(({ label }) => label === intent);
      const phrases = own.map(({ senses }) => senses);
      this.#shop.set(intent, shopCoverage(phrases, rarity));
      for (let count = 0; own.length > 0 && count < SHOP_SAMPLES; count += own.length) examples.push(...own);
    }

    this.#shopWordings = new Map(
      Object.entries(shopIntents).flatMap(([label, phrases]) =>
        phrases.map((phrase) => [wordingOf(lexicon.read(phrase)), label] as const),
      ),
    );
    this.#shopWordings.delete('');
    this.#classifier = new Classifier(
      examples.map(({ label, terms }) => ({ label, features: featuresOf(terms) })),
    );
  }

  /** Every intent, best first. */
  rank(terms: Term[]): Guess[] {
    const guesses = this.#classifier.classify(featuresOf(terms)).map(({ label, probability }) => ({
      intent: label,
      probability: probability * (this.isHinted(label, terms) ? 1 : UNHINTED_ODDS),
    }));
    const total = guesses.reduce((sum, { probability }) => sum + probability, 0);

    const ranking = guesses
      .map(({ intent, probability }) => ({ intent, probability: probability / total }))
      .sort((a, b) => b.probability - a.probability);

    // A few phrases cannot outvote hundreds, so a close likeness wins unless a built-in flow fits as well.
    const likeness = ranking.find(({ intent }) => this.#shop.get(intent)?.isComplete(terms));
    const rival = ranking[0] === likeness ? undefined : ranking[0];
    if (!likeness || (rival && this.covers(rival.intent, terms))) return ranking;
    return [{ ...likeness, probability: 1 }, ...ranking.filter((guess) => guess !== likeness)];
  }

  /** The shop's intent that has exactly these words as an example, if any. */
  quotedBy(terms: Term[]): string | undefined {
    return this.#shopWordings.get(wordingOf(terms));
  }

  isHinted(intent: string, terms: Term[]): boolean {
    if (intent === UNCOVERED) return mayBeUncovered(terms);
    return [this.#builtIn, this.#shop].some((each) => each.get(intent)?.isHinted(terms));
  }

  covers(intent: string, terms: Term[]): boolean {
    return [this.#builtIn, this.#shop].some((each) => each.get(intent)?.isComplete(terms));
  }
}
