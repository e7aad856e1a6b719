/** The flow for a problem with an order. It ends in a case for staff, and never changes the order. */

import { namesOf, type Passage } from '../../../../../tools/knowledge/passage.ts';
import type { OrderStatus } from '../../../../../tools/orders/order.ts';
import type { ProblemKind } from '../../../../../tools/orders/problem.ts';
import { person } from '../../../../language/choices.ts';
import { mentions } from '../../../../language/words.ts';
import type { Part } from '../../../parts/compose.ts';
import { branch, onError, sequence, subflow } from '../../engine/control.ts';
import {
  type Context,
  type Ending,
  type Flow,
  handedOff,
  NEXT,
  type Node,
  type Run,
  step,
} from '../../engine/node.ts';
import { reply, set } from '../../engine/steps.ts';
import { stopped } from '../conversation.ts';
import { findOrders, type OrderTools } from '../find-orders.ts';
import type { SearchTool } from '../policy.ts';
import { quoteFirst } from '../quote-first.ts';
import { caseOf, filesOf } from './case.ts';
import type { ProblemScope } from './problem-scope.ts';
import { askItem, askToSend, isOfContents, takeItem } from './questions.ts';

export const PROBLEM = 'built-in/problem';

const APOLOGIES = {
  not_received: 'sorry_not_arrived',
  stolen: 'sorry_to_hear',
  late: 'sorry_wait',
  missing: 'sorry_missing_item',
  wrong: 'sorry_wrong_item',
  damaged: 'sorry_damaged',
} as const satisfies Record<ProblemKind, string>;

const UNDER_WAY: OrderStatus[] = ['pending', 'processing', 'on_hold', 'shipped'];

/** The statuses of the orders that can have this problem. */
function statusesFor({ kind, status }: ProblemScope): OrderStatus[] {
  if (kind === 'late') return status === 'shipped' ? [status] : UNDER_WAY;
  return kind === 'not_received' && status !== 'delivered' ? [...UNDER_WAY, 'delivered'] : ['delivered'];
}

/** A report by email goes to staff as it stands, with no question back and no policy shown. */
const isByMail = ({ turn }: Run) => turn.request.state.channel === 'email';

const apologise: Node<ProblemScope> = reply(({ kind, mood }) => [
  { type: 'courtesy', kind: kind && !mood ? APOLOGIES[kind] : 'sorry_upset' },
]);

/** Quotes the first passage that fits a search for this kind of problem. The customer's own words are mostly about their order. */
const quotePolicy = (search: SearchTool): Node<ProblemScope> =>
  step('policy', async (scope, context) => {
    if (!scope.kind || scope.policy || isByMail(context.run)) return NEXT;

    const { searches } = context.run.turn.voice.language.problems;
    const isDisputed = scope.kind === 'not_received' && (scope.order?.status ?? scope.status) === 'delivered';
    // Every article on shipping speaks of delivery, so only a heading that says "delivered" will do.
    const isHeaded = (passage: Passage, query: string) =>
      mentions(namesOf(passage)[0] ?? '', query.split(' ').at(-1) ?? '');
    scope.policy =
      (await quoteFirst(search, (isDisputed && searches.delivered) || [], context, isHeaded)) ??
      (await quoteFirst(search, searches[scope.kind] ?? [], context));
    return NEXT;
  });

function factsOf(scope: ProblemScope): Part[] {
  if (!scope.order) return [];
  const orderId = scope.order.id;
  if (isOfContents(scope)) return [{ type: 'order', orderId, fields: ['status', 'items'] }];
  return [{ type: 'order', orderId, fields: ['status', 'arrival', 'tracking'] }];
}

/** Whether to ask for details. Someone who is upset, or has asked for a person, is asked for none. */
const mayAsk = ({ mood, wantsCase }: ProblemScope) => !mood && wantsCase === undefined;

function needsOrder(scope: ProblemScope, { turn: { asker } }: Run): boolean {
  const isAtHand = scope.numbers.length > 0 && (asker.customer !== undefined || asker.typedEmails.length > 0);
  return !scope.order && scope.wantsCase !== false && (isAtHand || mayAsk(scope));
}

const settleOrder = (tools: OrderTools): Node<ProblemScope> =>
  onError(
    subflow(findOrders(tools), {
      input: (scope) => ({
        numbers: scope.numbers.slice(0, 1),
        said: scope.about,
        includeSettled: true,
        statuses: statusesFor(scope),
      }),
      save(scope, { orders: [order], numbers }, { toolbox }) {
        const { source } = toolbox.results.findLast(({ orders }) => order && orders?.includes(order)) ?? {};
        Object.assign(scope, { order, numbers, backupAsOf: source?.backup ? source.asOf : undefined });
      },
    }),
    // With no order store, staff still get what the customer said.
    set((scope) => Object.assign(scope, { isCutOff: true, wantsCase: true })),
  );

function file(scope: ProblemScope, { run: { turn }, lines }: Context): Ending {
  const hasFiles = filesOf(scope, turn).length > 0;
  lines.push(turn.voice.say('problemFiled', { order: scope.order?.id, hasFiles }));
  return handedOff('problem', caseOf(scope, turn), scope.kind);
}

/** Puts a person's button beside each of a node's questions, and sends the case with any handoff that it makes. */
const withPerson = (node: Node<ProblemScope>): Node<ProblemScope> => ({
  ...node,
  async run(scope, context, resume) {
    const ending = await node.run(scope, context, resume);
    if (ending.kind === 'handoff' || (ending.kind === 'wait' && isByMail(context.run)))
      return file(scope, context);

    const { run } = context;
    const button = person(run.turn.voice);
    if (ending.kind === 'wait')
      run.choices = [...(run.choices ?? []).filter(({ text }) => text !== button.text), button];
    return ending;
  },
});

export const problem = (tools: OrderTools & { searchKnowledge: SearchTool }): Flow<ProblemScope> => ({
  name: PROBLEM,
  begin: ({ turn }) => ({ since: turn.request.replyTo, words: [], about: '', numbers: [], items: [] }),
  root: sequence<ProblemScope>(
    branch(
      ({ isOpened }) => !isOpened,
      sequence(
        apologise,
        quotePolicy(tools.searchKnowledge),
        set((scope) => Object.assign(scope, { isOpened: true })),
      ),
    ),
    withPerson(
      sequence(
        branch(needsOrder, sequence(settleOrder(tools), takeItem, reply(factsOf))),
        branch(mayAsk, askItem),
        askToSend,
      ),
    ),
    branch<ProblemScope>(({ wantsCase }) => wantsCase === false, stopped.root, step('file', file)),
  ),
});
