import type { searchKnowledge } from '../../../tools/knowledge/search-knowledge.ts';
import { quote } from '../../assistant/retell.ts';
import { branch, sequence } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { callTool, say } from '../engine/steps.ts';
import { person } from './choices.ts';

export type SearchTool = ReturnType<typeof searchKnowledge>;

/** Quotes the help passage that answers the message. If none does, `otherwise` runs. */
export const fromArticles = (
  name: string,
  search: SearchTool,
  otherwise: Node<object>,
): Flow<{ answer?: string }> => ({
  name: `built-in/${name}`,
  begin: () => ({}),
  root: sequence<{ answer?: string }>(
    callTool(
      search,
      (_, { turn }) => ({ query: turn.text }),
      (scope, result, { turn }) => {
        scope.answer = result.outcome === 'found' ? quote(result.passages, turn.voice) : undefined;
      },
    ),
    branch<{ answer?: string }>(
      ({ answer }) => answer !== undefined,
      say(
        ({ answer = '' }) => answer,
        (_, { turn }) => [person(turn.voice)],
      ),
      otherwise,
    ),
  ),
});
