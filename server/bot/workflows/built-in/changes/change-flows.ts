/** The flows that turn a message into a change request: which kind of change, and on which order. */

import type { ChangeRequest } from '../../../../../tools/changes/change.ts';
import { COUNTERPARTS } from '../../../../../tools/changes/propose.ts';
import { kindsFor } from '../../../../../tools/changes/rules.ts';
import type { Codes } from '../../../../../tools/changes/verification.ts';
import type { Order } from '../../../../../tools/orders/order.ts';
import { has } from '../../../../language/asking/asked.ts';
import { CHANGE_CHOICES, changeChoice, changeChoices, choice, person } from '../../../../language/choices.ts';
import { addressIn } from '../../../../language/extract/address.ts';
import type { Voice } from '../../../../language/packs/voice.ts';
import { mentions, mentionsAny } from '../../../../language/words.ts';
import type { Choice } from '../../../../protocol/chat.ts';
import { pickablesOf, returnOrExchangeIn } from '../../../items/items-meant.ts';
import { readItems } from '../../../items/read-items.ts';
import { explainUnverified } from '../../../misses.ts';
import type { Turn } from '../../../turn.ts';
import { branch, sequence, subflow } from '../../engine/control.ts';
import type { Flow, Input, Node, Run } from '../../engine/node.ts';
import { end, say } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import { askGuest, findOrders, type OrderDetails, type OrderTools } from '../find-orders.ts';
import { hasOrderInFocus } from '../in-focus.ts';
import { sentence } from '../inputs.ts';
import { namesOwnOrder } from '../named-order.ts';
import { isGuestsPolicyQuestion, quoteArticle, type SearchTool } from '../policy.ts';
import { quoteFirst } from '../quote-first.ts';
import { numbersMeant } from '../which-order.ts';
import { type MakeChangeTools, makeChange } from './make-change.ts';

export interface ChangeFlowParts {
  tools: OrderTools & MakeChangeTools & { searchKnowledge: SearchTool };
  codes: Codes;
  timeZone: string;
}

const MAX_REASON_LENGTH = 200;

interface RequestScope extends OrderDetails {
  said: string;
  /** The change request so far; undefined while it could be a return or an exchange. Its name is in stored flows. */
  wish?: Omit<ChangeRequest, 'orderId'>;
  reason?: string;
  answer?: string;
  isPartial?: boolean;
}

const namesNoOrder = (turn: Turn) =>
  turn.understood.orderNumbers.length === 0 && !(turn.asked.cues.has('it') && hasOrderInFocus(turn));

function namesOwnThing(turn: Turn): boolean {
  const { asked, asker } = turn;
  const isNamed = !asked.cues.has('general') && (asked.things.length > 0 || asked.cues.has('mine'));
  return (
    asker.customer !== undefined &&
    (isNamed || ((asked.unplaced.length === 0 || asked.cues.has('it')) && namesOwnOrder(turn)))
  );
}

/** The words that say which items a change is for: those of the request itself, or what "it" stands for. */
function itemWordsOf({ asked, core, text, understood, request, voice }: Turn): string {
  if (asked.things.length > 0) return core;
  const { product, items = product ? [product] : undefined } = request.state.focus ?? {};
  const inFocus = asked.cues.has('it') && understood.asked.things.length === 0 && items;
  return inFocus ? `${text} ${voice.list(inFocus)}` : text;
}

/** Whether the message only asks what is possible, as "Can I cancel after it ships?" does. */
const isHypothetical = (_: RequestScope, { turn }: Run) =>
  namesNoOrder(turn) &&
  turn.says('hypothetical') &&
  !(turn.asked.cues.has('it') && !turn.asked.cues.has('hypothetical') && namesOwnOrder(turn));

/** Whether the message may be a policy question, such as "Can I return a sale item?", for the articles to try first. */
const mayBeQuestion = (scope: RequestScope, run: Run) =>
  isHypothetical(scope, run) ||
  isGuestsPolicyQuestion(run.turn) ||
  (namesNoOrder(run.turn) &&
    run.turn.asked.isQuestion &&
    !namesOwnThing(run.turn) &&
    (run.turn.understood.routing.confidence !== 'sure' || run.turn.asked.cues.has('general')));

const offer = (
  text: Input<RequestScope, string>,
  choices: Input<RequestScope, Choice[]>,
): Node<RequestScope> =>
  sequence(
    say(text, (scope, run) => [...choices(scope, run), person(run.turn.voice)]),
    end(),
  );

/** The button whose words find the shop's policy on a change. */
const POLICY_SEARCHES = {
  cancel_order: CHANGE_CHOICES.cancel_order,
  change_address: CHANGE_CHOICES.change_address,
  swap_items: choice('chooseExchange'),
  exchange_items: choice('chooseExchange'),
  return_items: choice('chooseReturn'),
};

/** Answers a guest who can get no code. If they cannot sign in either, the shop's policy comes first. */
function withoutProof(search: SearchTool): Node<RequestScope> {
  const node = offer(
    (_, { turn }) => explainUnverified(turn),
    () => [],
  );
  // It keeps that node's outline, so that a stored wait in the same flow still resumes.
  return {
    ...node,
    async run(scope, context, resume) {
      const { hasSignIn, core, voice } = context.run.turn;
      if (!hasSignIn && scope.wish)
        await quoteFirst(search, [POLICY_SEARCHES[scope.wish.kind](voice).text, core], context);
      return node.run(scope, context, resume);
    },
  };
}

/** Whether the message names only part of an order: "Cancel the bottles" does not mean the shirt ordered with them. */
function isPartial(said: string, order: Order, voice: Voice): boolean {
  const items = pickablesOf(order);
  const { named } = readItems(said, items, voice);
  const hasSeveral = items.reduce((all, { left }) => all + left, 0) > 1;
  const isWhole = voice.words.everything.some((all) =>
    voice.words.order.some((one) => mentions(said, `${all} ${one}`)),
  );
  // In "the lamp order" the item only says which order.
  const isLabel = items.some(({ label }) =>
    label.split(' ').some((word) => voice.words.order.some((one) => mentions(said, `${word} ${one}`))),
  );
  return (
    hasSeveral &&
    !isWhole &&
    !isLabel &&
    named.length > 0 &&
    (named.length < items.length || mentionsAny(said, [...voice.words.partly, ...voice.words.keeping]))
  );
}

/** Whether the asking clause is of the order as such, whatever items a remark named: "I don't need the lamp. Cancel the order." */
const namesOnlyOrder = ({ asked, core, text, voice }: Turn) =>
  core !== text &&
  (asked.concepts.has('order') || asked.concepts.has('reference')) &&
  asked.unplaced.length === 0 &&
  !mentionsAny(text, [...voice.words.partly, ...voice.words.keeping]);

const askReturnOrExchange: Node<RequestScope> = ask({
  text: sentence('askReturnOrExchange'),
  expects: 'choice',
  choices: (_, { turn: { voice } }) => [
    { key: 'return', ...choice('chooseReturn')(voice), keywords: voice.words.returning },
    {
      key: 'exchange',
      ...choice('chooseExchange')(voice),
      keywords: [...voice.words.exchanging, ...voice.words.replacing],
    },
  ],
  save(scope, key) {
    scope.wish = { kind: key === 'return' ? 'return_items' : 'exchange_items' };
  },
});

function changeFlow(
  name: string,
  { tools, codes, timeZone }: ChangeFlowParts,
  read: (turn: Turn) => Partial<RequestScope>,
): Flow<RequestScope> {
  // A guest's order is not looked up until they are verified, so that the reply cannot tell whether it exists.
  const ofGuest: Node<RequestScope> = branch<RequestScope>(
    () => codes.canSend(),
    askGuest,
    withoutProof(tools.searchKnowledge),
  );
  const ofCustomer: Node<RequestScope> = subflow(
    findOrders(tools, (order, { shop }) => kindsFor(order, shop.changes, timeZone)),
    {
      input: ({ numbers, wish, said }) => ({
        numbers: numbers.slice(0, 1),
        said,
        wanted: wish && [wish.kind, COUNTERPARTS[wish.kind] ?? wish.kind],
      }),
      save(scope, { orders }, { turn }) {
        scope.isPartial =
          scope.wish?.kind === 'cancel_order' &&
          !namesOnlyOrder(turn) &&
          orders.some((order) => isPartial(scope.said, order, turn.voice));
        scope.numbers = orders.map(({ id }) => id);
      },
    },
  );

  return {
    name: `built-in/${name}`,
    begin: ({ turn }) => ({ said: itemWordsOf(turn), numbers: numbersMeant(turn), ...read(turn) }),
    root: sequence(
      branch(mayBeQuestion, quoteArticle(tools.searchKnowledge)),
      branch(
        isHypothetical,
        offer(sentence('whatCanChange'), (_, { turn }) => changeChoices(turn)),
      ),
      branch(({ wish }) => wish === undefined, askReturnOrExchange),
      branch((_, { turn }) => !turn.asker.customer && !turn.asker.isExpired, ofGuest, ofCustomer),
      branch(
        (scope) => scope.isPartial === true,
        offer(
          ({ numbers: [order] }, { turn }) => turn.voice.say('onlyWholeOrders', { order }),
          ({ numbers: [order = ''] }, { turn }) => [changeChoice('cancel_order', order, turn.voice)],
        ),
      ),
      branch(
        ({ numbers }) => numbers.length > 0,
        subflow(makeChange(tools), {
          input: ({ wish, numbers: [orderId = ''], said, reason }) => ({
            said,
            request: wish && { reason, ...wish, orderId },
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
    const { address, isSure, typed = '' } = addressIn(turn.text, turn.voice.words) ?? {};
    // A postal code looks like an order number.
    const numbers = numbersMeant(turn).filter((number) => !mentions(typed, number));
    return { wish: { kind: 'change_address', address: isSure ? address : undefined }, numbers };
  });

/** Why the customer sends something back, in their own words, if the message says. */
function reasonOf({ text, core, understood, ownWords }: Turn): string | undefined {
  if (!has(understood.asked, 'misfit', 'damaged', 'unwanted')) return undefined;
  const words = (text.replace(core, ' ').trim() || text).replace(/\s+/g, ' ').replace(/^[,.;]\s*|[,;]$/g, '');
  return words.length <= MAX_REASON_LENGTH ? ownWords.find(words) : undefined;
}

export const returnOrExchange = (parts: ChangeFlowParts) =>
  changeFlow('return_or_refund', parts, (turn) => {
    const kind = returnOrExchangeIn(`${turn.text}\n${turn.understood.asked.mended}`, turn.voice);
    return { wish: kind && { kind }, reason: reasonOf(turn) };
  });
