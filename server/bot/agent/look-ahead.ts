import { wordsOf } from '../../../tools/products/product.ts';
import type { Tool, ToolResult } from '../../../tools/tool.ts';
import type { Exchange } from '../../conversations/events.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Turn } from '../turn.ts';
import type { Observer } from './observer.ts';
import { newCallId } from './reply-tool.ts';

const MAX_ORDERS = 3;
const MAX_PRODUCT_QUERY = 200;
const MAX_SEARCH_QUERY = 500;

/** Intents that, when the router is sure of them, need nothing looked up. */
const SMALL_TALK = ['greeting_or_thanks', 'human_agent'];

/** Intents that, when the router is sure of them, are about orders alone. */
const ORDERS_ALONE = ['order_status', 'order_history', 'cancel_order', 'change_address'];

interface Expected {
  name: string;
  input: object;
  /** Whether the look-up is a guess at what may help, which the message did not ask for. */
  isBackground?: boolean;
}

function orderCalls(turn: Turn, sureOf: string): Expected[] {
  const { orderNumbers, emails, period } = turn.understood;
  const named = orderNumbers.length === 0 && emails.length > 0 ? turn.lastTypedOrderNumbers() : orderNumbers;
  if (named.length > 0)
    return named
      .slice(0, MAX_ORDERS)
      .map((orderId) => ({ name: 'get_order', input: { orderId, email: emails.at(-1) } }));
  if (sureOf === 'order_history') return [{ name: 'list_orders', input: { ...period }, isBackground: true }];

  const { ordersDiscussed } = turn.request.state;
  // With the wrong one of a guest's emails, each look-up would cost them a guess.
  const isEmailInDoubt = new Set(turn.asker.typedEmails).size > 1 && !turn.asker.customer;
  const discussed = ordersDiscussed.length > MAX_ORDERS || isEmailInDoubt ? [] : ordersDiscussed;
  return [
    ...discussed.map((orderId) => ({ name: 'get_order', input: { orderId }, isBackground: true })),
    { name: 'list_orders', input: {}, isBackground: true },
  ];
}

/** The product searches that the bot's last reply rested on, for a follow-up such as "and in blue?". */
function earlierProductCalls({ request: { history, turnOf } }: Turn): Expected[] {
  const replyTo = history.findLast(({ message }) => message.author === 'bot')?.message.replyTo ?? '';
  const calls = turnOf(replyTo)?.exchanges.flatMap((exchange) => exchange.calls) ?? [];
  const ids = calls
    .filter(({ name }) => name === 'get_product')
    .flatMap(({ observation }) => JSON.parse(observation).products?.[0]?.name ?? []);
  return [...new Set(ids)]
    .slice(-MAX_ORDERS)
    .map((query) => ({ name: 'get_product', input: { query }, isBackground: true }));
}

function expectedCalls(turn: Turn): Expected[] {
  const { text, understood } = turn;
  const { intent, confidence } = understood.routing;
  const sureOf = confidence === 'sure' ? intent : '';
  if (SMALL_TALK.includes(sureOf)) return [];

  const isPolicy = intent === 'policy_question' && confidence !== 'unsure';
  const needsReference = text !== '' && !understood.isBare && !ORDERS_ALONE.includes(sureOf);
  const reference = () => [
    ...earlierProductCalls(turn),
    {
      name: 'get_product',
      input: { query: text.slice(0, MAX_PRODUCT_QUERY).toWellFormed() },
      isBackground: true,
    },
    {
      name: 'search_knowledge',
      input: { query: text.slice(0, MAX_SEARCH_QUERY).toWellFormed() },
      isBackground: !isPolicy,
    },
  ];
  return [...orderCalls(turn, sureOf), ...(needsReference ? reference() : [])];
}

/** Whether a background result is worth the model's reading. An outage must not come of a look-up that nobody asked for. */
function isWorthShowing({ output, products, passages }: ToolResult, query: string): boolean {
  if (passages || output.outcome === 'no_product') return true;
  // "A rain check" does not ask about the rain jacket.
  const isNamed = ({ name }: { name: string }) => wordsOf(query).includes(wordsOf(name).at(-1) ?? '');
  return output.outcome === 'found' && (products?.some(isNamed) ?? true);
}

/** A call that code has made ahead of the model. */
export type Known = { call: Exchange['calls'][number]; result: ToolResult };

/** Makes the calls that the model would begin with, so that one model call is usually enough. */
export async function lookAhead(
  turn: Turn,
  toolbox: Toolbox,
  tools: Tool[],
  observe: Observer,
  signal: AbortSignal,
): Promise<Known[]> {
  const expected = expectedCalls(turn).filter(({ name }) => tools.some((tool) => tool.name === name));
  const made = await Promise.all(
    expected.map(async ({ name, input, isBackground }) => {
      const json = JSON.stringify(input);
      return { name, json, input, isBackground, result: await toolbox.call(tools, name, json, signal) };
    }),
  );

  const seen = new Set<string>();
  return made.flatMap(({ name, json, input, isBackground, result }) => {
    const productIds = result.products?.map(({ id }) => id).join();
    const isRepeat = productIds !== undefined && seen.has(productIds);
    if (isBackground && (isRepeat || !isWorthShowing(result, Object(input).query ?? ''))) {
      toolbox.drop(result);
      return [];
    }
    if (productIds) seen.add(productIds);
    if (isBackground) toolbox.markAsBackground(result);
    return { call: { id: newCallId(), name, arguments: json, observation: observe(result) }, result };
  });
}
