import { tryOr } from '../../../fallbacks/try-or.ts';
import { isNamedIn } from '../../../tools/products/product.ts';
import type { Tool, ToolResult } from '../../../tools/tool.ts';
import type { Exchange } from '../../conversations/events.ts';
import { addressIn } from '../../language/extract/address.ts';
import type { SentenceName } from '../../language/packs/sentences.ts';
import { mentions } from '../../language/words.ts';
import { passageId } from '../parts/quote.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Turn } from '../turn.ts';
import type { Observer } from './observer.ts';
import { newCallId } from './reply-tool.ts';

const MAX_ORDERS = 3;
const MAX_EARLIER_SEARCHES = 2;
const MAX_PRODUCT_QUERY = 200;
const MAX_SEARCH_QUERY = 500;

/** Intents that, when the router is sure of them, need nothing looked up. */
const SMALL_TALK = ['greeting_or_thanks', 'human_agent'];

/** Intents that, when the router is sure of them, are about no product, and whose words would find no article. */
const ORDERS_ALONE = ['order_status', 'order_history', 'cancel_order', 'change_address'];

/** For each intent that a policy bears on, the sentence to search the articles for. */
const POLICIES: Partial<Record<string, SentenceName & `choose${string}`>> = {
  cancel_order: 'chooseCancel',
  return_or_refund: 'chooseReturn',
  refund_status: 'chooseRefundStatus',
};

interface Expected {
  name: string;
  input: object;
  /** Whether the look-up is a guess at what may help, which the message did not ask for. */
  isBackground?: boolean;
}

function orderCalls(turn: Turn, sureOf: string): Expected[] {
  const { emails, period } = turn.understood;
  const address = addressIn(turn.text, turn.voice.words)?.typed ?? '';
  // A postal code looks like an order's number.
  const orderNumbers = turn.understood.orderNumbers.filter((number) => !mentions(address, number));
  const named = orderNumbers.length === 0 && emails.length > 0 ? turn.lastTypedOrderNumbers() : orderNumbers;
  const list = { name: 'list_orders', input: {}, isBackground: true };
  if (named.length > 0) {
    const lookUps = named
      .slice(0, MAX_ORDERS)
      .map((orderId) => ({ name: 'get_order', input: { orderId, email: emails.at(-1) } }));
    // With none of the customer's numbers at hand, only their list can show what "A1042" stands for.
    const mayBeLoose = turn.expectations.own.isEmpty && named.some((number) => !number.includes('-'));
    return mayBeLoose ? [...lookUps, list] : lookUps;
  }
  if (sureOf === 'order_history') return [{ name: 'list_orders', input: { ...period }, isBackground: true }];

  const { ordersDiscussed } = turn.request.state;
  // With the wrong one of a guest's emails, each look-up would cost them a guess.
  const isEmailInDoubt = new Set(turn.asker.typedEmails).size > 1 && !turn.asker.customer;
  const discussed = ordersDiscussed.length > MAX_ORDERS || isEmailInDoubt ? [] : ordersDiscussed;
  return [
    ...discussed.map((orderId) => ({ name: 'get_order', input: { orderId }, isBackground: true })),
    list,
  ];
}

/** The searches that the bot's last reply rested on, for a follow-up such as "and in blue?". */
function earlierSearches({ request: { history, turnOf } }: Turn): Expected[] {
  const replyTo = history.findLast(({ message }) => message.author === 'bot')?.message.replyTo ?? '';
  const calls = turnOf(replyTo)?.exchanges.flatMap((exchange) => exchange.calls) ?? [];

  return calls
    .filter(({ name }) => name === 'get_product' || name === 'search_knowledge')
    .flatMap(({ name, arguments: json, observation }) => {
      const { outcome, products } = tryOr(() => JSON.parse(observation), {});
      const input = products ? { query: products[0].name } : tryOr(() => JSON.parse(json), undefined);
      return outcome === 'found' && input ? { name, input, isBackground: true } : [];
    })
    .slice(-MAX_EARLIER_SEARCHES);
}

function expectedCalls(turn: Turn): Expected[] {
  const { text, understood } = turn;
  const { intent, confidence } = understood.routing;
  const sureOf = confidence === 'sure' ? intent : '';
  if (SMALL_TALK.includes(sureOf)) return [];

  const isPolicy = intent === 'policy_question' && confidence !== 'unsure';
  const needsReference = text !== '' && !understood.isBare && !ORDERS_ALONE.includes(sureOf);
  const reference = () => [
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
    ...earlierSearches(turn),
  ];
  const policy = confidence === 'unsure' ? undefined : POLICIES[intent];
  const ofIntent = policy
    ? [{ name: 'search_knowledge', input: { query: turn.voice.say(policy) }, isBackground: true }]
    : [];
  return [...orderCalls(turn, sureOf), ...(needsReference ? reference() : []), ...ofIntent];
}

/** Whether a background result is worth the model's reading. An outage must not come of a look-up that nobody asked for. */
function isWorthShowing({ output, products, passages }: ToolResult, query: string): boolean {
  if (passages || output.outcome === 'no_product') return true;
  return output.outcome === 'found' && (products?.some(({ name }) => isNamedIn(query, name)) ?? true);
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
    const ids = [...(result.products?.map(({ id }) => id) ?? []), ...(result.passages?.map(passageId) ?? [])];
    const isRepeat = ids.length > 0 && ids.every((id) => seen.has(id));
    if (isBackground && (isRepeat || !isWorthShowing(result, Object(input).query ?? ''))) {
      toolbox.drop(result);
      return [];
    }
    for (const id of ids) seen.add(id);
    if (isBackground) toolbox.markAsBackground(result);
    return { call: { id: newCallId(), name, arguments: json, observation: observe(result) }, result };
  });
}
