import type { getProduct } from '../../../../tools/products/get-product.ts';
import { isNamedIn } from '../../../../tools/products/product.ts';
import { person } from '../../../language/choices.ts';
import { NEXT, type Node, step } from '../engine/node.ts';
import { sayParts } from '../engine/steps.ts';

const MAX_QUESTION_LENGTH = 200;

export type ProductTool = ReturnType<typeof getProduct>;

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
      named.map(({ id }) => ({ type: 'product', product: id, fields: ['stock'] })),
      context,
    );
    run.choices = [person(voice)];
    return { kind: 'end' };
  });
}
