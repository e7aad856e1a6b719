import type { searchKnowledge } from '../../../../tools/knowledge/search-knowledge.ts';
import { isNamedIn } from '../../../../tools/products/product.ts';
import { changeChoices, person } from '../../../language/choices.ts';
import { passageId } from '../../parts/quote.ts';
import { hasAnyWord } from '../../parts/sentences.ts';
import type { Turn } from '../../turn.ts';
import { branch, sequence } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { callTool, end, reply } from '../engine/steps.ts';
import { type ProductTool, quoteProduct } from './products.ts';

export type SearchTool = ReturnType<typeof searchKnowledge>;

export interface ReferenceTools {
  searchKnowledge: SearchTool;
  getProduct: ProductTool;
}

/** The words to search for, with the product that "it" stands for. */
function queryOf({ text, focus, asked }: Turn): string {
  return focus?.product && asked.cues.has('it') && !isNamedIn(text, focus.product)
    ? `${text} ${focus.product}`
    : text;
}

/** Quotes the help passage that answers the message, and ends the flow. If none does, the flow goes on. */
export function quoteArticle<Scope extends { answer?: string }>(search: SearchTool): Node<Scope> {
  return sequence<Scope>(
    callTool(
      search,
      (_, { turn }) => ({ query: queryOf(turn) }),
      (scope, result, { turn }) => {
        // A passage that was found by the product's name alone says nothing to the question.
        const bears = (text: string) =>
          queryOf(turn) === turn.text ||
          hasAnyWord(text, turn.asked.unplaced.join(' ') || turn.text.replace(/\b\w{1,3}\b/g, ''));
        const best =
          result.outcome === 'found'
            ? result.passages.find(({ fits, title, text }) => fits && bears(`${title} ${text}`))
            : undefined;
        scope.answer = best && passageId(best);
      },
    ),
    branch(
      ({ answer }) => answer !== undefined,
      sequence(
        reply(
          ({ answer = '' }) => [{ type: 'quote', passage: answer }],
          (_, { turn }) => [...changeChoices(turn), person(turn.voice)],
        ),
        end(),
      ),
    ),
  );
}

/** Answers from the products or the help articles. If neither has an answer, `otherwise` runs. */
export const fromReference = (
  name: string,
  tools: ReferenceTools,
  otherwise: Node<object>,
): Flow<{ answer?: string }> => ({
  name: `built-in/${name}`,
  begin: () => ({}),
  root: sequence<{ answer?: string }>(
    quoteProduct(tools.getProduct),
    quoteArticle(tools.searchKnowledge),
    otherwise,
  ),
});
