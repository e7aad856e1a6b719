import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Big from 'big.js';
import type { Logger } from 'pino';
import type { ChangeRequest } from '../../../../tools/changes/change.ts';
import { sum } from '../../../../tools/money.ts';
import type { Order } from '../../../../tools/orders/order.ts';
import { byNumber } from '../../../../tools/orders/store.ts';
import { EmbeddedOrders } from '../../../../tools/shops/embedded.ts';
import { startService } from '../../../app/service.ts';
import type { Conversations } from '../../../conversations/conversations.ts';
import type { ConversationEvent } from '../../../conversations/events.ts';
import type { Intake } from '../../../conversations/intake.ts';
import type { Trace } from '../../../protocol/trace.ts';
import { DataFolder } from '../../../settings/data-folder.ts';
import { fileSchema } from '../../../settings/schema.ts';
import { loadSettings } from '../../../settings/settings.ts';
import { type Database, type RetailAction, type RetailOrder, readRetail } from './data.ts';
import { ruleOn } from './policy.ts';
import { KINDS, orderOf, productsOf, RULES, requestOf } from './translate.ts';

const STEP_WAIT_MS = 30_000;

/** The actions that change something which Holdline does not. */
const OUT_OF_SCOPE: Record<string, Result | undefined> = {
  modify_user_address: 'account_address',
  modify_pending_order_payment: 'payment_method',
};

/** How an action can end, with the label that the command prints. */
export const RESULTS = {
  changed: 'Changed, with the right state and amount',
  unchanged: 'Right without a change',
  refused: 'Refused, as the policy says',
  wrong: 'Wrong',
  payment_method: 'Apart: turn on a payment method',
  account_address: "Apart: change an account's address",
};

type Result = keyof typeof RESULTS;

interface Replayed {
  task: string;
  action: string;
  result: Result;
  /** Why the policy forbids it, or what was wrong. */
  note?: string;
}

interface ReplayContext {
  conversations: Conversations;
  intake: Intake;
  primary: EmbeddedOrders;
  database: Database;
}

/** Whether the tool refused the change. A failure or a handoff also leaves the order alone, but is no refusal. */
function isRefusal({ outcome, steps }: Trace): boolean {
  const first = steps.find((step) => step.kind === 'tool');
  return outcome === 'answered' && ['refused', 'incomplete', 'other_tool'].includes(first?.outcome ?? '');
}

/** Requests a change as the order's owner and confirms its card, if one comes. Returns whether the tool refused. */
async function askAndAgree(
  request: ChangeRequest,
  customerId: string,
  { conversations, intake }: ReplayContext,
): Promise<boolean> {
  const conversationId = conversations.create('command', { customerId });
  const sender = { trust: 'staff', customer: { id: customerId }, network: conversationId } as const;
  const appended = on(conversations, 'appended', { signal: AbortSignal.timeout(STEP_WAIT_MS) });
  conversations.signal(conversationId, { kind: 'request', request });

  for await (const [id, events] of appended as AsyncIterable<[string, ConversationEvent[]]>) {
    if (id !== conversationId || events.some(({ type }) => type === 'signal')) continue;
    const [open] = conversations.state(id).actions;
    const turn = events.find((event) => event.type === 'turn');
    if (open?.change.kind !== request.kind) return turn !== undefined && isRefusal(turn.trace);
    if (turn)
      await intake.receive({
        channel: 'command',
        conversationId,
        outsideId: randomUUID(),
        text: 'yes',
        sender,
      });
  }
  return false;
}

const owedOn = ({ changes = [] }: Order) =>
  sum(changes.map(({ refundOwed = '0', paymentDue = '0' }) => Big(refundOwed).minus(paymentDue)));

function stateOf({ status, items = [], shippingAddress }: Order, owed: Big) {
  const lines = items
    .map(
      ({ sku, options = {}, quantity, price }) =>
        `${quantity} × ${sku} (${Object.entries(options).sort()}) at ${price}`,
    )
    .sort();
  return JSON.parse(JSON.stringify({ status, lines, shippingAddress, owed: owed.toFixed(2) }));
}

async function* replayTask(
  task: string,
  actions: RetailAction[],
  context: ReplayContext,
): AsyncIterable<Replayed> {
  const { primary, database } = context;
  const expected = new Map<string, RetailOrder>();
  const stored = async (id: string) => (await primary.hold(byNumber(id)))[0]?.order;

  for (const action of actions) {
    const replayed = (result: Result, note?: string) => ({ task, action: action.name, result, note });
    const [kind, outOfScope] = [KINDS[action.name], OUT_OF_SCOPE[action.name]];
    if (outOfScope) yield replayed(outOfScope);
    if (!kind) continue;

    // Tasks share orders and each starts from the shop as it was, so each gets copies under numbers of its own.
    const id = `${action.arguments.order_id}/${task}`;
    const original = database.orders[action.arguments.order_id];
    if (!original)
      throw new Error(`Task ${task} names the order ${action.arguments.order_id}, which db.json lacks.`);
    const order = expected.get(id) ?? { ...original, order_id: id };
    if (!expected.has(id)) await primary.save([orderOf(order, database.users)]);

    const ruling = ruleOn(action, order, database);
    expected.set(id, ruling.is === 'allowed' ? ruling.order : order);
    if (ruling.is === 'payment_rule') {
      yield replayed('payment_method');
      continue;
    }

    const before = (await stored(id)) as Order;
    const wasRefused = await askAndAgree(requestOf(action, kind, id), order.user_id, context);
    const after = (await stored(id)) as Order;

    const got = stateOf(after, owedOn(after).minus(owedOn(before)));
    const wanted =
      ruling.is === 'allowed' ? stateOf(orderOf(ruling.order), ruling.owed) : stateOf(orderOf(order), Big(0));
    if (!isDeepStrictEqual(got, wanted))
      yield replayed('wrong', `expected ${JSON.stringify(wanted)}, got ${JSON.stringify(got)}`);
    else if (ruling.is === 'forbidden') yield replayed(wasRefused ? 'refused' : 'wrong', ruling.why);
    else yield replayed(isDeepStrictEqual(before, after) ? 'unchanged' : 'changed');
  }
}

/** Runs each task's expected changes through a scratch service's tools, cards, consent and outbox, with no model. */
export async function replayRetail(folder: string, log: Logger): Promise<Replayed[]> {
  const { database, tasks } = readRetail(folder);
  const scratch = new DataFolder(mkdtempSync(join(tmpdir(), 'holdline-replay-')));
  const bare = {
    ...loadSettings({ PORT: '0' }),
    workflowsDir: undefined,
    knowledgeDir: undefined,
    embeddings: undefined,
    models: [],
  };
  const shop = { ...bare.shop(), changes: fileSchema({}).parse({ changes: RULES }).changes };
  const primary = new EmbeddedOrders(scratch.file('orders.db'));
  await primary.products.save(productsOf(database));
  const service = await startService({ ...bare, shop: () => shop }, scratch, log, { primary });

  try {
    const results: Replayed[] = [];
    for (const { id, evaluation_criteria } of tasks) {
      const context = { ...service, primary, database };
      for await (const result of replayTask(id, evaluation_criteria.actions, context)) results.push(result);
    }
    return results;
  } finally {
    await service.stop();
    rmSync(scratch.path, { recursive: true });
  }
}
