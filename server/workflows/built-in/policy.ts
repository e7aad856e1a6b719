import type { searchKnowledge } from '../../../tools/knowledge/search-knowledge.ts';
import { quote } from '../../assistant/retell.ts';
import { branch, sequence } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { callTool, end, say } from '../engine/steps.ts';
import { changeChoices, person } from './choices.ts';

export type SearchTool = ReturnType<typeof searchKnowledge>;

/** Quotes the help passage that answers the message, and ends the flow. If none does, the flow goes on. */
export function quoteArticle<Scope extends { answer?: string }>(search: SearchTool): Node<Scope> {
  return sequence<Scope>(
    callTool(
      search,
      (_, { turn }) => ({ query: turn.text }),
      (scope, result, { turn }) => {
        scope.answer = result.outcome === 'found' ? quote(result.passages, turn.voice) : undefined;
      },
    ),
    branch(
      ({ answer }) => answer !== undefined,
      sequence(
        say(
          ({ answer = '' }) => answer,
          (_, { turn }) => [...changeChoices(turn), person(turn.voice)],
        ),
        end(),
      ),
    ),
  );
}

export const fromArticles = (
  name: string,
  search: SearchTool,
  otherwise: Node<object>,
): Flow<{ answer?: string }> => ({
  name: `built-in/${name}`,
  begin: () => ({}),
  root: sequence<{ answer?: string }>(quoteArticle(search), otherwise),
});
