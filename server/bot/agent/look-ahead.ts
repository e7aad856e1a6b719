import { randomUUID } from 'node:crypto';
import type { Tool } from '../../../tools/tool.ts';
import type { Exchange } from '../../conversations/events.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Turn } from '../turn.ts';
import type { Observer } from './observer.ts';

const MAX_ORDERS = 3;

/** Intents that, when the router is sure of them, mean that the customer has left the order under discussion. */
const OTHER_SUBJECTS = [
  'greeting_or_thanks',
  'out_of_scope',
  'policy_question',
  'order_history',
  'human_agent',
];

interface Expected {
  name: string;
  input: object;
  /** Whether the look-up is a guess at what may help, which the message did not ask for. */
  isBackground?: boolean;
}

function expectedCalls(turn: Turn): Expected[] {
  const { orderNumbers, emails, routing } = turn.understood;
  const { ordersDiscussed } = turn.request.state;
  const named = orderNumbers.length === 0 && emails.length > 0 ? turn.lastTypedOrderNumbers() : orderNumbers;
  const hasMovedOn = routing.confidence === 'sure' && OTHER_SUBJECTS.includes(routing.intent);
  const discussed =
    named.length > 0 || hasMovedOn || ordersDiscussed.length > MAX_ORDERS ? [] : ordersDiscussed;
  const isPolicy = routing.intent === 'policy_question' && routing.confidence !== 'unsure';

  return [
    ...named
      .slice(0, MAX_ORDERS)
      .map((orderId) => ({ name: 'get_order', input: { orderId, email: emails.at(-1) } })),
    ...discussed.map((orderId) => ({ name: 'get_order', input: { orderId }, isBackground: true })),
    ...(isPolicy ? [{ name: 'search_knowledge', input: { query: turn.text } }] : []),
  ];
}

/** Makes the calls that the model would begin with, so that one model call is usually enough. */
export async function lookAhead(
  turn: Turn,
  toolbox: Toolbox,
  tools: Tool[],
  observe: Observer,
  signal: AbortSignal,
): Promise<Exchange[]> {
  const made = await Promise.all(
    expectedCalls(turn).map(async ({ name, input, isBackground }) => {
      const json = JSON.stringify(input);
      const result = await toolbox.call(tools, name, json, signal);
      if (isBackground && !toolbox.keepAsBackground(result)) return [];

      // Nine letters and digits, which is the strictest form that any server asks for.
      return {
        id: randomUUID().slice(-9),
        name,
        arguments: json,
        observation: observe(result.output),
      };
    }),
  );

  const calls = made.flat();
  return calls.length > 0 ? [{ calls }] : [];
}
