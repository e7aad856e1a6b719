import { dayOf } from '../../../tools/calendar.ts';
import type { getOrder } from '../../../tools/orders/get-order.ts';
import { isPlacedWithin, type listOrders } from '../../../tools/orders/list-orders.ts';
import type { Order } from '../../../tools/orders/order.ts';
import type { Turn } from '../../assistant/turn.ts';
import { plain } from '../../assistant/words.ts';
import { branch, loop, sequence } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { callTool, end, say, set } from '../engine/steps.ts';
import { ask } from '../engine/waits.ts';
import { person } from './choices.ts';
import { explainListMiss, explainOrderMiss } from './misses.ts';

const MAX_NAMED = 5;
const MAX_OFFERED = 5;
const TWO_DAYS_MS = 2 * 86_400_000;
const SETTLED = ['delivered', 'cancelled', 'refunded'];

export interface OrderTools {
  getOrder: ReturnType<typeof getOrder>;
  listOrders: ReturnType<typeof listOrders>;
}

export interface Finding {
  /** The output: the orders that the customer means. If it is empty, they have been told why. */
  orders: Order[];
  /** The first of them. */
  order?: Order;
  /** An input: offer every recent order, and not just those still on their way. */
  includeSettled: boolean;
  numbers: string[];
  number: string;
  email?: string;
  candidates: Order[];
  misses: string[];
}

/** The orders that a message is about before anything is asked. */
function numbersMeant(turn: Turn): string[] {
  const { orderNumbers, emails, routing } = turn.understood;
  if (orderNumbers.length > 0) return orderNumbers;
  // An email by itself corrects the one that went with the last number.
  if (emails.length > 0) return turn.lastTypedOrderNumbers();

  const { ordersDiscussed } = turn.request.state;
  const isAboutTheLast = routing.complication === 'follow_up' || !turn.asker.customer;
  return isAboutTheLast && ordersDiscussed.length === 1 ? ordersDiscussed : [];
}

const keepDetails = (scope: Finding, _answer: string, { turn }: { turn: Turn }) => {
  const { orderNumbers, emails } = turn.understood;
  if (orderNumbers.length > 0) scope.numbers = orderNumbers;
  scope.email = emails.at(-1) ?? scope.email;
};

const lacksEmail = (_: Finding, { turn }: { turn: Turn }) => turn.asker.typedEmails.length === 0;
const lacksNumber = ({ numbers }: Finding) => numbers.length === 0;

const askGuest: Node<Finding> = sequence(
  branch(
    (scope, run) => lacksNumber(scope) && lacksEmail(scope, run),
    ask({
      text: (_, { turn }) => turn.voice.say('askForOrderAndEmail'),
      expects: 'order_or_email',
      save: keepDetails,
    }),
  ),
  branch(
    lacksNumber,
    ask({ text: (_, { turn }) => turn.voice.say('askForOrder'), expects: 'order_number', save: keepDetails }),
  ),
  branch(
    lacksEmail,
    ask({
      text: ({ numbers }, { turn }) => turn.voice.say('askForEmail', { order: numbers.join(', ') }),
      expects: 'email',
      save: keepDetails,
    }),
  ),
);

const askWhich: Node<Finding> = ask({
  text: (_, { turn }) => turn.voice.say('whichOrder'),
  expects: 'order_number',
  choices: ({ candidates }) =>
    candidates.map(({ id, items = [] }) => ({
      label: items[0]?.name ? `${id} · ${items[0].name}` : id,
      text: id,
      keywords: items.flatMap(({ name = '' }) =>
        plain(name)
          .split(' ')
          .filter((word) => Buffer.byteLength(word) > 3),
      ),
    })),
  save: (scope, answer) => {
    scope.numbers = [answer];
  },
});

const explainMisses: Node<Finding> = branch(
  ({ misses }) => misses.length > 0,
  say(
    ({ misses }) => [...new Set(misses)].join('\n'),
    (_, { turn }) => [person(turn.voice)],
  ),
);

/** Only a period well in the past narrows the choice: "today" or "yesterday" is more often when a parcel was due. */
function likeliest(
  orders: Order[],
  { includeSettled }: Finding,
  { understood: { period }, asker }: Turn,
): Order[] {
  const inPeriod = orders.filter((order) => period && isPlacedWithin(order, period, asker.timeZone));
  const underWay = orders.filter(({ status }) => includeSettled || !SETTLED.includes(status));
  const isPast = period !== undefined && period.to < dayOf(Date.now() - TWO_DAYS_MS, asker.timeZone);

  const preferred = [isPast ? inPeriod : [], underWay].find((some) => some.length > 0) ?? orders;
  return preferred.slice(0, MAX_OFFERED);
}

function chooseFromAccount(tools: OrderTools): Node<Finding> {
  return sequence(
    callTool(
      tools.listOrders,
      () => ({}),
      (scope, list, { turn }) => {
        if (list.outcome === 'found') scope.candidates = likeliest(list.orders, scope, turn);
        else scope.misses.push(explainListMiss(list.outcome, undefined, turn.voice));
      },
    ),
    branch(
      ({ candidates }) => candidates.length > 1,
      sequence(
        say(({ candidates }, { turn }) => candidates.map((order) => turn.voice.listLine(order)).join('\n')),
        askWhich,
      ),
      set((scope) => {
        scope.orders = scope.candidates;
      }),
    ),
  );
}

function lookUpEach(tools: OrderTools): Node<Finding> {
  const next = (scope: Finding, round: number) => {
    scope.number = scope.numbers[round] ?? '';
    return scope.number !== '';
  };

  return loop(
    { max: MAX_NAMED, next },
    callTool(
      tools.getOrder,
      ({ number, email }) => ({ orderId: number, email }),
      (scope, result, { turn }) => {
        if (result.outcome === 'found') scope.orders.push(result.order);
        else scope.misses.push(explainOrderMiss(result.outcome, scope.number, turn.voice));
      },
    ),
  );
}

/** Settles which orders the customer means, asking only for what is missing, and reads them afresh. */
export const findOrders = (tools: OrderTools): Flow<Finding> => ({
  name: 'find_order',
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
    branch(
      (_, { turn }) => turn.asker.isExpired,
      sequence(
        say((_, { turn }) => turn.voice.say('signInExpired')),
        end(),
      ),
    ),
    branch((_, { turn }) => !turn.asker.customer, askGuest, branch(lacksNumber, chooseFromAccount(tools))),
    lookUpEach(tools),
    explainMisses,
    set((scope) => {
      scope.order = scope.orders[0];
    }),
  ),
});
