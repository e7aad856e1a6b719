/** From a message to a request: which kind of change, and on which order. */
import type { Wish } from '../../../../tools/changes/change.ts';
import { TWINS } from '../../../../tools/changes/propose.ts';
import { kindsFor, type Rules } from '../../../../tools/changes/rules.ts';
import type { Codes } from '../../../../tools/changes/verification.ts';
import { addressIn } from '../../../assistant/extract/address.ts';
import type { Turn } from '../../../assistant/turn.ts';
import { mentions } from '../../../assistant/words.ts';
import { branch, sequence, subflow } from '../../engine/control.ts';
import type { Flow, Node } from '../../engine/node.ts';
import { end, say } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import { choice, person } from '../choices.ts';
import { askGuest, findOrders, type Naming, type OrderTools } from '../find-orders.ts';
import { quoteArticle, type SearchTool } from '../policy.ts';
import { numbersMeant } from '../which-order.ts';
import { type MakingTools, makeChange } from './make-change.ts';

export interface ChangeFlowParts {
  tools: OrderTools & MakingTools & { searchKnowledge: SearchTool };
  rules: Rules;
  codes: Codes;
  timeZone: string;
}

interface Asking extends Naming {
  said: string;
  /** Absent while it could be a return or an exchange. */
  wish?: Wish;
  answer?: string;
}

/** "Can I return a sale item?" is a question for the articles, and nothing to start a return on. */
function mayBeQuestion(_: Asking, { turn }: { turn: Turn }): boolean {
  const { routing, orderNumbers } = turn.understood;
  return routing.confidence !== 'sure' && routing.complication !== 'follow_up' && orderNumbers.length === 0;
}

const askReturnOrExchange: Node<Asking> = ask({
  text: (_, { turn }) => turn.voice.say('askReturnOrExchange'),
  expects: 'choice',
  choices: (_, { turn: { voice } }) => [
    { key: 'return', ...choice('chooseReturn')(voice), keywords: voice.language.replies.returning },
    { key: 'exchange', ...choice('chooseExchange')(voice), keywords: voice.language.replies.exchanging },
  ],
  save(scope, key) {
    scope.wish = { kind: key === 'return' ? 'return_items' : 'exchange_items' };
  },
});

function changeFlow(
  name: string,
  { tools, rules, codes, timeZone }: ChangeFlowParts,
  read: (turn: Turn) => Partial<Asking>,
): Flow<Asking> {
  // A guest's order is not looked up until they are verified, so that the reply cannot tell whether it exists.
  const ofGuest: Node<Asking> = branch<Asking>(
    () => codes.canSend(),
    askGuest,
    sequence(
      say(
        (_, { turn }) => turn.voice.say('signInToChange'),
        (_, { turn }) => [person(turn.voice)],
      ),
      end(),
    ),
  );
  const ofCustomer: Node<Asking> = subflow(
    findOrders(tools, (order) => kindsFor(order, rules, timeZone)),
    {
      input: ({ numbers, wish, said }) => ({
        numbers: numbers.slice(0, 1),
        said,
        wanted: wish && [wish.kind, TWINS[wish.kind] ?? wish.kind],
      }),
      save(scope, { orders }) {
        scope.numbers = orders.map(({ id }) => id);
      },
    },
  );

  return {
    name: `built-in/${name}`,
    begin: ({ turn }) => ({ said: turn.text, numbers: numbersMeant(turn), ...read(turn) }),
    root: sequence(
      branch(mayBeQuestion, quoteArticle(tools.searchKnowledge)),
      branch(({ wish }) => wish === undefined, askReturnOrExchange),
      branch((_, { turn }) => !turn.asker.customer && !turn.asker.isExpired, ofGuest, ofCustomer),
      branch(
        ({ numbers }) => numbers.length > 0,
        subflow(makeChange(tools), {
          input: ({ wish, numbers: [orderId = ''], said }) => ({
            said,
            request: wish && { ...wish, orderId },
          }),
        }),
      ),
    ),
  };
}

export const cancelOrder = (parts: ChangeFlowParts) =>
  changeFlow('cancel_order', parts, () => ({ wish: { kind: 'cancel_order' } }));

export const changeAddress = (parts: ChangeFlowParts) =>
  changeFlow('change_address', parts, (turn) => {
    const { address, typed = '' } = addressIn(turn.text, turn.voice.language.replies.beforeAddress) ?? {};
    // A postal code looks like an order number.
    const numbers = numbersMeant(turn).filter((number) => !mentions(typed, number));
    return { wish: { kind: 'change_address', address }, numbers };
  });

export const returnOrExchange = (parts: ChangeFlowParts) =>
  changeFlow('return_or_refund', parts, ({ text, voice }) => {
    const { returning, exchanging, negations } = voice.language.replies;
    const says = (words: string[]) => words.some((word) => mentions(text, word));
    const isUnclear = says(returning) === says(exchanging) || (says(negations) && says(exchanging));
    return isUnclear ? {} : { wish: { kind: says(returning) ? 'return_items' : 'exchange_items' } };
  });
