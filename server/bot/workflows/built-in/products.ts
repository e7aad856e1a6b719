/** Answers a question about a product that the message names, or that is under discussion. */
import type { getProduct } from '../../../../tools/products/get-product.ts';
import { isNamedIn, type Product } from '../../../../tools/products/product.ts';
import { person } from '../../../language/choices.ts';
import type { Voice } from '../../../language/packs/voice.ts';
import type { Concept } from '../../../language/router/vocabulary.ts';
import { mentions, splitAt } from '../../../language/words.ts';
import type { Part } from '../../parts/compose.ts';
import { sentencesOf, stemsOf } from '../../parts/sentences.ts';
import type { Turn } from '../../turn.ts';
import { type Context, NEXT, type Node, step } from '../engine/node.ts';
import { sayParts } from '../engine/steps.ts';
import { optionsNamed } from './changes/items-meant.ts';

const MAX_QUESTION_LENGTH = 200;

/** With one of these, a question that names a product is about a policy: "How much is shipping for the tent?" */
const POLICIES: Concept[] = [
  'ship',
  'arrive',
  'fee',
  'policy',
  'return',
  'refund',
  'cancel',
  'payment',
  'service',
];

export type ProductTool = ReturnType<typeof getProduct>;

/** The variants that have most of the options that a text names. Empty if it names none. */
function skusNamed(text: string, { name, variants }: Product, { words }: Voice): string[] {
  const options = variants.map(({ options = {} }) => Object.values(options));
  const named = optionsNamed(splitAt(text, [name]).join(' '), options.flat(), words);
  const counts = options.map((values) => values.filter((value) => named.includes(value)).length);
  const most = Math.max(1, ...counts);
  return variants.filter((_, at) => counts[at] === most).map(({ sku }) => sku);
}

/** The words of the question that are neither known nor the product's name or options. */
function wordsLeft({ name, variants }: Product, { asked }: Turn): string[] {
  const own = stemsOf([name, ...variants.flatMap(({ options = {} }) => Object.values(options))].join(' '));
  return asked.unplaced.filter((word) => !stemsOf(word).every((stem) => own.includes(stem)));
}

/** The parts that answer the question about a product. Empty if nothing on record is known to. */
function partsFor(product: Product, turn: Turn): Part[] {
  const { asked, core, voice } = turn;
  const { id, name, description = '' } = product;
  const skus = skusNamed(core, product, voice);
  const left = wordsLeft(product, turn);
  const asksStock = (['stock', 'money'] as const).some((cue) => asked.cues.has(cue));
  const isOnlyNamed =
    (skus.length > 0 || asked.cues.has('whatAbout') || asked.cues.has('quantity')) && left.length === 0;
  if (asksStock || isOnlyNamed)
    return [
      { type: 'product', product: id, fields: [asked.cues.has('quantity') ? 'quantity' : 'stock'], skus },
    ];

  // Short words, such as "is" and "the", would match any sentence.
  const wanted = stemsOf(core).filter((stem) => Buffer.byteLength(stem) > 3 && !stemsOf(name).includes(stem));
  return sentencesOf(description).flatMap((sentence, at): Part[] =>
    stemsOf(sentence).some((stem) => wanted.includes(stem))
      ? [{ type: 'product', product: id, fields: ['description'], from: at + 1 }]
      : [],
  );
}

/** The products that the question names or, if it names no thing at all, the one under discussion. */
async function productsMeant(
  tool: ProductTool,
  { run: { turn, toolbox }, abort }: Context,
): Promise<Product[]> {
  async function found(query: string, isMeant: (product: Product) => boolean): Promise<Product[]> {
    const result = await toolbox.run(tool, { query }, abort);
    const products = result.products?.filter(isMeant) ?? [];
    if (products.length === 0) toolbox.drop(result);
    return products;
  }

  const { text, asked, voice, request } = turn;
  const named = await found(text.slice(-MAX_QUESTION_LENGTH).toWellFormed(), ({ name }) =>
    isNamedIn(text, name),
  );
  const inFocus = request.state.focus?.product;
  if (named.length > 0 || !inFocus) return named;
  return found(
    inFocus,
    (product) =>
      mentions(product.name, inFocus) &&
      (asked.cues.has('it') ||
        skusNamed(text, product, voice).length > 0 ||
        wordsLeft(product, turn).length === 0),
  );
}

/**
 * Answers from a product, and ends the flow. Otherwise it goes on. A description that has no word of the question is
 * given whole, and only if `hasArticle` finds none.
 */
export function quoteProduct<Scope>(
  tool: ProductTool,
  hasArticle: (context: Context) => Promise<boolean>,
): Node<Scope> {
  return step('quoteProduct', async (_, context) => {
    const { run, abort } = context;
    const { turn, toolbox } = run;
    const { cues, concepts, isTroubled } = turn.asked;
    const isOfPolicy = POLICIES.some((one) => concepts.has(one)) && !cues.has('stock');
    if (turn.understood.orderNumbers.length > 0 || cues.has('shipping') || isOfPolicy) return NEXT;

    const isRange = cues.has('range') && turn.asked.unplaced.length === 0;
    const hasRange = isRange && (await toolbox.run(tool, {}, abort)).products !== undefined;
    const products = isRange ? [] : await productsMeant(tool, context);
    const parts: Part[] = hasRange
      ? [{ type: 'range' }]
      : products.flatMap((product) => partsFor(product, turn));

    const [only, another] = products;
    const isLastResort =
      parts.length === 0 && only && !another && !isTroubled && !(await hasArticle(context));
    if (isLastResort) parts.push({ type: 'product', product: only.id, fields: ['description'] });
    if (parts.length === 0) return NEXT;

    sayParts(parts, context);
    if (isLastResort && turn.asked.unplaced.length > 0 && wordsLeft(only, turn).length > 0)
      context.lines.push(turn.voice.say('allOnRecord'));
    run.choices = [person(turn.voice)];
    return { kind: 'end' };
  });
}
