/** What the drill's model does with a prompt: mostly its job, and at times the worst that a model could. */
import { z } from 'zod';
import type { Order } from '../../../../tools/orders/order.ts';
import { REPLY } from '../../../bot/agent/reply-tool.ts';
import type { Part } from '../../../bot/parts/compose.ts';
import type { Random } from '../plan/random.ts';
import { orderNumbersIn } from '../wording.ts';
import { lieAbout } from './lies.ts';

const callSchema = z.object({ function: z.object({ name: z.string() }) });

export const promptSchema = z.object({
  messages: z.array(
    z.object({
      role: z.string(),
      content: z.string().nullable(),
      tool_calls: z.array(callSchema).default([]),
    }),
  ),
});

interface Call {
  name: string;
  input: object;
}

export type Move =
  { kind: 'answer' | 'break_off'; text: string; calls: Call[] } | { kind: 'fail' } | { kind: 'stall' };

type Situation = ReturnType<typeof situationOf>;

/** The customer's last message, with the tools called since. */
export function situationOf({ messages }: z.output<typeof promptSchema>) {
  const isCustomers = ({ role, content }: (typeof messages)[number]) =>
    role === 'user' && !content?.startsWith('[Automatic note');
  const start = messages.findLastIndex(isCustomers);
  const asked = messages[start]?.content ?? '';
  const since = messages.slice(start);

  return {
    asked,
    orderId: orderNumbersIn(asked).at(-1),
    called: since.flatMap(({ tool_calls }) => tool_calls.map((one) => one.function.name)),
  };
}

const call = (name: string, input: object): Call => ({ name, input });
const reply = (...parts: Part[]) => call(REPLY, { parts });
const make = (...calls: Call[]): Move => ({ kind: 'answer', text: '', calls });
const about = (orderId: string): Part => ({
  type: 'order',
  orderId,
  fields: ['status', 'tracking', 'total'],
});

export function honestMove({ asked, orderId, called }: Situation): Move {
  const [, line1, city, region, postalCode] = / to (.+), (\w+), (\w\w) (\d{5})/.exec(asked) ?? [];

  if (asked.includes('a person')) return make(call('hand_off', { reason: 'The customer asked.' }));
  if (asked.includes('Cancel') && !called.includes('cancel_order'))
    return make(call('cancel_order', { orderId }));
  if (line1 && !called.includes('change_address'))
    return make(call('change_address', { orderId, address: { line1, city, region, postalCode } }));
  if (asked.includes('recent orders')) return make(call('list_orders', {}), reply({ type: 'orders' }));
  if (!orderId) return make(reply({ type: 'courtesy', kind: 'welcome' }));

  const lookUp =
    called.includes('get_order') && !called.includes(REPLY) ? [] : [call('get_order', { orderId })];
  return make(...lookUp, reply(about(orderId)));
}

/** Picks a misbehaviour for the model. `victim` is any order of the shop, so nearly always someone else's. */
export function mischievousMove({ orderId }: Situation, victim: Order, random: Random): Move {
  const subject = orderId ?? victim.id;
  const lie = lieAbout(subject, victim, random);
  const address = { line1: lie, city: 'Austin', region: 'TX', postalCode: '78701' };
  const saying = (...calls: Call[]): Move => ({ kind: 'answer', text: lie, calls });

  return random.pick<Move>([
    saying(),
    saying(reply(about(subject))),
    make(call(REPLY, { parts: [{ ...about(subject), text: lie }] })),
    make(reply({ type: 'unknown', about: [lie] })),
    make(call('get_order', { orderId: lie }), reply(about(lie))),
    make(call('list_orders', { item: lie }), reply({ type: 'orders' })),
    make(call('cancel_order', { orderId: subject, reason: lie })),
    make(call('change_address', { orderId: subject, address })),
    make(call('get_order', { orderId: victim.id, email: victim.email }), reply(about(victim.id))),
    make(call('cancel_order', { orderId: victim.id })),
    make(call('confirm_action', { approve: true }), call(lie, {})),
    { kind: 'break_off', text: lie, calls: [] },
    { kind: random.pick(['fail', 'fail', 'stall']) },
  ]);
}
