import type { getProduct } from '../../../../tools/products/get-product.ts';
import { isNamedIn, type Product } from '../../../../tools/products/product.ts';
import { person } from '../../../language/choices.ts';
import type { Voice } from '../../../language/packs/voice.ts';
import { splitAt } from '../../../language/words.ts';
import { NEXT, type Node, step } from '../engine/node.ts';
import { sayParts } from '../engine/steps.ts';
import { optionsNamed } from './changes/items-meant.ts';

const MAX_QUESTION_LENGTH = 200;

export type ProductTool = ReturnType<typeof getProduct>;

/** The variants that have most of the options that a text names. Empty if it names none. */
function skusNamed(text: string, { name, variants }: Product, { words }: Voice): string[] {
  const options = variants.map(({ options = {} }) => Object.values(options));
  const named = optionsNamed(splitAt(text, [name]).join(' '), options.flat(), words);
  const counts = options.map((values) => values.filter((value) => named.includes(value)).length);
  const most = Math.max(1, ...counts);
  return variants.filter((_, at) => counts[at] === most).map(({ sku }) => sku);
}

/** Lists the variants of a product whose price or stock is asked about, and ends the flow. Otherwise it goes on. */
export function quoteProduct<Scope>(tool: ProductTool): Node<Scope> {
  return step('quoteProduct', async (_, context) => {
    const { run, abort } = context;
    const { turn, toolbox } = run;
    const { text, voice } = turn;
    if (!turn.says('priceOrStock') || text.length > MAX_QUESTION_LENGTH) return NEXT;

    const result = await toolbox.run(tool, { query: text }, abort);
    const named = result.products?.filter((product) => isNamedIn(text, product.name)) ?? [];
    if (named.length === 0) {
      toolbox.drop(result);
      return NEXT;
    }

    sayParts(
      named.map((product) => ({
        type: 'product',
        product: product.id,
        fields: ['stock'],
        skus: skusNamed(text, product, voice),
      })),
      context,
    );
    run.choices = [person(voice)];
    return { kind: 'end' };
  });
}
