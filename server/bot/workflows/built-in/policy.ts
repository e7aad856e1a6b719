import type { Passage } from '../../../../tools/knowledge/passage.ts';
import type { searchKnowledge } from '../../../../tools/knowledge/search-knowledge.ts';
import { isNamedIn } from '../../../../tools/products/product.ts';
import { changeChoices, person } from '../../../language/choices.ts';
import { passageId } from '../../parts/quote.ts';
import { stemsOf } from '../../parts/sentences.ts';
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

/** Whether the message complains of an order and asks nothing in particular, so that an article would match only by chance. */
const isGrievance = ({ understood: { asked: all }, asked }: Turn) =>
  all.isTroubled && all.concepts.has('bought') && asked.unplaced.length === 0 && !asked.cues.has('general');

/** The passage to quote: of those that fit, the one whose own heading has most of the question's words. */
function bestPassage(passages: (Passage & { fits: boolean })[], turn: Turn): Passage | undefined {
  if (isGrievance(turn)) return undefined;

  // Short words, such as "how" and "the", are in any heading.
  const stems = stemsOf(turn.text).filter((stem) => Buffer.byteLength(stem) > 3);
  const shared = (text: string) => stemsOf(text).filter((stem) => stems.includes(stem)).length;
  const inHeading = ({ title }: Passage) => shared(title.split(': ').at(-1) ?? '');
  // A passage that was found by the product's name alone says nothing to the question.
  const bears = ({ title, text }: Passage) => queryOf(turn) === turn.text || shared(`${title} ${text}`) > 0;
  return passages
    .filter((one) => one.fits && bears(one))
    .toSorted((left, right) => inHeading(right) - inHeading(left))[0];
}

/** Quotes the help passage that answers the message, and ends the flow. If none does, the flow goes on. */
export function quoteArticle<Scope extends { answer?: string }>(search: SearchTool): Node<Scope> {
  return sequence<Scope>(
    callTool(
      search,
      (_, { turn }) => ({ query: queryOf(turn) }),
      (scope, result, { turn }) => {
        const best = result.outcome === 'found' ? bestPassage(result.passages, turn) : undefined;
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
