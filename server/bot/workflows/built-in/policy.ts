import type { searchKnowledge } from '../../../../tools/knowledge/search-knowledge.ts';
import { changeChoices, person } from '../../../language/choices.ts';
import { passageId } from '../../parts/quote.ts';
import { branch, sequence } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { callTool, end, reply } from '../engine/steps.ts';
import { type ProductTool, quoteProduct } from './products.ts';

export type SearchTool = ReturnType<typeof searchKnowledge>;

export interface ReferenceTools {
  searchKnowledge: SearchTool;
  getProduct: ProductTool;
}

/** Quotes the help passage that answers the message, and ends the flow. If none does, the flow goes on. */
export function quoteArticle<Scope extends { answer?: string }>(search: SearchTool): Node<Scope> {
  return sequence<Scope>(
    callTool(
      search,
      (_, { turn }) => ({ query: turn.text }),
      (scope, result) => {
        const best = result.outcome === 'found' ? result.passages.find(({ fits }) => fits) : undefined;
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
    quoteProduct(tools.getProduct, async ({ run: { toolbox, turn }, abort }) => {
      const { passages = [] } = await toolbox.run(tools.searchKnowledge, { query: turn.text }, abort);
      return passages.some(({ fits }) => fits);
    }),
    quoteArticle(tools.searchKnowledge),
    otherwise,
  ),
});
