import type { Gap } from '../../../../../tools/changes/change.ts';
import type { ChangeTools } from '../../../../../tools/changes/change-tools.ts';
import { explain } from '../../../../changes/wording.ts';
import { mentions } from '../../../../language/words.ts';
import { explainOrderMiss } from '../../../misses.ts';
import { branch, loop, sequence } from '../../engine/control.ts';
import { type Flow, type Node, step } from '../../engine/node.ts';
import { callTool, say, set } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import { sentence } from '../inputs.ts';
import type { ProductTool } from '../products.ts';
import { askAddress } from './ask-address.ts';
import { askItems } from './ask-items.ts';
import { askVariant } from './ask-variant.ts';
import type { ChangeScope } from './change-scope.ts';

export const MAKE_CHANGE = 'built-in/make_change';

const MAX_ROUNDS = 60;

export type MakeChangeTools = ChangeTools & { getProduct: ProductTool };

/** Passes the request to the tool of its kind. A verdict is worded by `renderVerdicts`, outside the flow. */
function attempt(tools: ChangeTools): Node<ChangeScope> {
  return step('attempt', (changeScope, context) => {
    const { kind, ...input } = changeScope.request;
    const call = callTool(
      tools[kind],
      (_: ChangeScope) => input,
      (scope, result, { turn, toolbox }) => {
        const isIncomplete = result.outcome === 'incomplete';
        scope.isSettled = !isIncomplete && result.outcome !== 'other_tool';
        scope.gap = isIncomplete ? result.problem : undefined;
        scope.order = isIncomplete ? result.order : undefined;

        if (result.outcome === 'other_tool') scope.request.kind = result.use;
        if (toolbox.results.at(-1)?.miss)
          context.lines.push(explainOrderMiss(result.outcome, input.orderId, turn.voice));
      },
    );
    return call.run(changeScope, context);
  });
}

const reasonsOf = ({ gap }: ChangeScope) => (gap?.code === 'needs_reason' ? gap.reasons : []);
const reasonSaid = (scope: ChangeScope) => reasonsOf(scope).find((reason) => mentions(scope.said, reason));

const askReason: Node<ChangeScope> = branch(
  (scope) => reasonSaid(scope) !== undefined,
  set((scope) => Object.assign(scope.request, { reason: reasonSaid(scope) })),
  ask({
    text: sentence('askForReason'),
    expects: 'choice',
    choices: (scope) => reasonsOf(scope).map((key) => ({ key, label: key, text: key })),
    save: ({ request }, reason) => Object.assign(request, { reason }),
  }),
);

/** Clears items that do not fit the order, as those that a model chose before the guest was verified may not. */
const forgetItems: Node<ChangeScope> = set(({ request }) => Object.assign(request, { items: undefined }));

const forgetVariants: Node<ChangeScope> = sequence(
  say(({ gap, request }, { turn }) =>
    gap ? explain({ is: 'incomplete', ...gap }, request, turn.voice) : '',
  ),
  set(({ request }) => {
    request.items = request.items?.map(({ item, quantity }) => ({ item, quantity }));
  }),
);

/** Asks for whatever the tool says is missing, so the flow itself knows none of the shop's rules. */
export function makeChange(tools: MakeChangeTools): Flow<ChangeScope> {
  const on = (codes: Gap['code'][], node: Node<ChangeScope>) =>
    branch<ChangeScope>(({ gap }) => gap !== undefined && codes.includes(gap.code), node);

  return {
    name: MAKE_CHANGE,
    begin: () => ({
      request: { kind: 'cancel_order', orderId: '' },
      said: '',
      isSettled: false,
    }),
    root: loop(
      { max: MAX_ROUNDS, next: ({ isSettled }) => !isSettled },
      sequence(
        attempt(tools),
        on(['needs_reason'], askReason),
        on(['needs_address'], askAddress),
        on(['needs_items'], askItems(tools.getProduct)),
        on(['needs_variant'], askVariant(tools.getProduct)),
        on(['unknown_item', 'too_many'], forgetItems),
        on(['not_a_variant', 'out_of_stock'], forgetVariants),
      ),
    ),
  };
}
