import type { getOrder } from '../../../../tools/orders/get-order.ts';
import type { listOrders } from '../../../../tools/orders/list-orders.ts';
import type { ChangeKind, Order, OrderStatus } from '../../../../tools/orders/order.ts';
import { OwnNumbers } from '../../../../tools/orders/own-numbers.ts';
import { keywordsOf } from '../../items/items-named.ts';
import { explainListMiss, explainOrderMiss } from '../../misses.ts';
import type { Turn } from '../../turn.ts';
import { branch, loop, sequence, subflow } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { callTool, end, say, set } from '../engine/steps.ts';
import { ask } from '../engine/waits.ts';
import { personOnly, sentence } from './inputs.ts';
import { isDangling, numbersMeant, ordersToOffer, unknownThing } from './which-order.ts';

const MAX_NAMED = 5;
const MAX_OFFERED = 5;

export interface OrderTools {
  getOrder: ReturnType<typeof getOrder>;
  listOrders: ReturnType<typeof listOrders>;
}

export interface OrderDetails {
  numbers: string[];
  email?: string;
}

interface FindScope extends OrderDetails {
  /** The output: the orders that the customer means. If it is empty, they have been told why. */
  orders: Order[];
  /** An input: whether to offer every recent order, and not just those still on their way. */
  includeSettled: boolean;
  /** An input: offer the orders that allow one of these, if the customer has any. */
  wanted?: ChangeKind[];
  /** An input: offer the orders that have one of these, if the customer has any. */
  statuses?: OrderStatus[];
  /** An input: the words that may name an item, if they are not this turn's. */
  said?: string;
  number: string;
  candidates: Order[];
  /** The customer's name for an item that no order of theirs has. No order is then picked for them. */
  unknown?: string;
  /** A change is asked of an "it" that stands for no order. */
  isDangling?: boolean;
  miss?: string;
  misses: string[];
}

const keepDetails = (scope: OrderDetails, _answer: string, { turn }: { turn: Turn }) => {
  const { orderNumbers, emails } = turn.understood;
  if (orderNumbers.length > 0) scope.numbers = orderNumbers;
  scope.email = emails.at(-1) ?? scope.email;
};

const lacksEmail = (_: OrderDetails, { turn }: { turn: Turn }) => turn.asker.typedEmails.length === 0;
const lacksNumber = ({ numbers }: OrderDetails) => numbers.length === 0;

export const askGuest: Node<OrderDetails> = sequence(
  branch(
    (scope, run) => lacksNumber(scope) && lacksEmail(scope, run),
    ask({
      text: sentence('askForOrderAndEmail'),
      expects: 'order_or_email',
      save: keepDetails,
    }),
  ),
  branch(lacksNumber, ask({ text: sentence('askForOrder'), expects: 'order_number', save: keepDetails })),
  branch(
    lacksEmail,
    ask({
      text: ({ numbers }, { turn }) => turn.voice.say('askForEmail', { order: numbers.join(', ') }),
      expects: 'email',
      save: keepDetails,
    }),
  ),
);

const askWhich: Node<FindScope> = ask({
  text: sentence('whichOrder'),
  expects: 'order_number',
  choices: ({ candidates }) =>
    candidates.map((order) => ({
      key: order.id,
      text: order.id,
      label: [order.id, order.items?.[0]?.name].filter(Boolean).join(' · '),
      keywords: keywordsOf(order),
    })),
  save: (scope, answer) => {
    scope.numbers = [answer];
  },
});

const explainMisses: Node<FindScope> = branch(
  ({ misses }) => misses.length > 0,
  say(({ misses }) => [...new Set(misses)].join('\n'), personOnly),
);

type KindsFor = (order: Order, turn: Turn) => ChangeKind[];

function chooseFromAccount(tools: OrderTools, kindsFor: KindsFor): Node<FindScope> {
  return sequence(
    callTool(
      tools.listOrders,
      () => ({}),
      (scope, list, { turn }) => {
        const isPreferred = (order: Order) =>
          scope.statuses?.includes(order.status) ??
          kindsFor(order, turn).some((kind) => scope.wanted?.includes(kind));
        if (list.outcome === 'found') {
          scope.unknown = unknownThing(list.orders, turn, scope.said);
          scope.isDangling =
            scope.wanted && list.orders.length > 1 && isDangling(list.orders, turn, scope.said);
          scope.candidates = ordersToOffer(list.orders, { ...scope, isPreferred }, turn).slice(
            0,
            MAX_OFFERED,
          );
        } else scope.misses.push(explainListMiss(list.outcome, undefined, turn.voice));
      },
    ),
    branch(
      (scope) => scope.candidates.length > (scope.unknown || scope.isDangling ? 0 : 1),
      sequence(
        say(({ candidates, unknown: item }, { turn: { voice } }) =>
          item
            ? voice.say('noOrderWith', { item, hasItem: true, period: undefined, isSure: false })
            : candidates.map((order) => voice.status(order)).join('\n'),
        ),
        askWhich,
      ),
      set((scope) => {
        scope.orders = scope.candidates;
      }),
    ),
  );
}

function lookUpEach(tools: OrderTools): Node<FindScope> {
  const next = (scope: FindScope, round: number) => {
    scope.number = scope.numbers[round] ?? '';
    return scope.number !== '';
  };

  const lookUp = callTool(
    tools.getOrder,
    ({ number, email }: FindScope) => ({ orderId: number, email }),
    (scope, result, { turn }) => {
      if (result.outcome === 'found') scope.orders.push(result.order);
      scope.miss =
        result.outcome === 'found' ? undefined : explainOrderMiss(result.outcome, scope.number, turn.voice);
    },
  );
  const tryOwnOrders = callTool(
    tools.listOrders,
    () => ({}),
    (scope: FindScope, list) => {
      const orders = list.outcome === 'found' ? list.orders : [];
      const meant = new OwnNumbers(orders.map(({ id }) => id)).completed(scope.number);
      const own = orders.find(({ id }) => id === meant);
      if (!own) return;
      scope.orders.push(own);
      scope.miss = undefined;
    },
  );
  // The look-up reads such a number only if the local backup has the order, and it may not yet.
  const mayBeAbbreviated = ({ miss, number }: FindScope, { turn }: { turn: Turn }) =>
    miss !== undefined && turn.asker.customer !== undefined && !number.includes('-');

  return loop(
    { max: MAX_NAMED, next },
    sequence(
      lookUp,
      branch(mayBeAbbreviated, tryOwnOrders),
      set(({ miss, misses }) => miss && misses.push(miss)),
    ),
  );
}

/** Settles which orders the customer means, asking only for what is missing, and reads them afresh. */
export const findOrders = (tools: OrderTools, kindsFor: KindsFor = () => []): Flow<FindScope> => ({
  name: 'built-in/find_orders',
  begin: ({ turn }) => ({
    orders: [],
    includeSettled: false,
    numbers: numbersMeant(turn),
    number: '',
    email: turn.understood.emails.at(-1),
    candidates: [],
    misses: [],
  }),
  root: sequence(
    branch((_, { turn }) => turn.asker.isExpired, sequence(say(sentence('signInExpired')), end())),
    branch<FindScope>(
      (_, { turn }) => !turn.asker.customer,
      askGuest,
      branch(lacksNumber, chooseFromAccount(tools, kindsFor)),
    ),
    lookUpEach(tools),
    explainMisses,
  ),
});

/** `findOrders` for a shop's own flows. It hides the inner scope, which is then free to change. */
export const findOrder = (
  tools: OrderTools,
): Flow<{ includeSettled: boolean; order?: Order; orders?: Order[] }> => ({
  name: 'built-in/find_order',
  inputs: ['includeSettled'],
  begin: () => ({ includeSettled: false }),
  root: subflow(findOrders(tools), {
    input: ({ includeSettled }) => ({ includeSettled }),
    save: (scope, { orders }) => Object.assign(scope, { orders, order: orders[0] }),
  }),
});
