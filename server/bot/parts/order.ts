import { z } from 'zod';
import { dayOf } from '../../../tools/calendar.ts';
import type { ListOrdersOutput } from '../../../tools/orders/list-orders.ts';
import { type Order, orderKey } from '../../../tools/orders/order.ts';
import { optional, type ToolResult } from '../../../tools/tool.ts';
import { person } from '../../language/choices.ts';
import { OPEN_START } from '../../language/extract/days.ts';
import { NEAR_MS } from '../../language/packs/voice.ts';
import { explainListMiss, explainOrderMiss } from '../misses.ts';
import { itemsIn, unfounded } from './evidence.ts';
import { few, pointer } from './fields.ts';
import { ORDER_FIELDS, orderFacts } from './order-facts.ts';
import { contentsOf, countedName, namesOfItems } from './order-names.ts';
import { definePart, type Speaking } from './part.ts';
import type { Said } from './said.ts';

/** Why an order that was looked up in this turn cannot be shown. */
function missed(orderId: string, { evidence, turn, voice }: Speaking): Said {
  const isIt = ({ miss }: ToolResult) =>
    miss?.orderId !== undefined && orderKey(miss.orderId) === orderKey(orderId);
  const outcome = evidence.find((result) => isIt(result) && result.output.outcome);
  if (!outcome) return unfounded(`No look-up of this turn gave order "${orderId}". Call get_order.`);

  const known = turn.ownWords.orderNumber(orderId);
  if (!known) return unfounded(`The customer never gave the number "${orderId}". Ask for theirs.`);
  const text = explainOrderMiss(outcome, known, voice);
  return outcome === 'needs_email' ? { text, place: 'question' } : { text, choices: [person(voice)] };
}

export const orderPart = definePart({
  schema: z
    .object({
      type: z.literal('order'),
      orderId: pointer,
      fields: few(z.enum(ORDER_FIELDS)).min(1),
      items: optional(few(pointer)).describe('SKUs, if the question is about only some items'),
      by: optional(
        z
          .string()
          .refine(
            (day) => z.iso.date().safeParse(day).success && Math.abs(Date.parse(day) - Date.now()) < NEAR_MS,
            'expected a day within 60 days, as YYYY-MM-DD',
          ),
      ).describe('YYYY-MM-DD, if they need it by a day'),
    })
    .describe(
      'Facts of one order, in the order of fields. It names the order by its items. status includes the expected day. delay: ' +
        'whether it is on time. Says so itself if a field is not on record, or the look-up missed.',
    ),

  say({ orderId, fields, items, by }, speaking) {
    const order = speaking.evidence.findOrder(orderId);
    if (!order) return [missed(orderId, speaking)];

    speaking.focus = { fields, items: items && namesOfItems(itemsIn(order, items)) };
    return orderFacts({ order, items: itemsIn(order, items), fields, by }, speaking);
  },
});

export function listLine(order: Order, { voice }: Speaking): string {
  return voice.say('historyLine', {
    order: order.id,
    status: voice.language.statuses[order.status].label(),
    day: voice.day(order.placedAt),
    total: voice.money(order.total, order.currency),
    items: contentsOf(order.items ?? [], voice, (item) => countedName(item, voice)) || undefined,
  });
}

function wholeList({ output, listed = {} }: ToolResult, speaking: Speaking): Said[] {
  const { voice, turn } = speaking;
  const list = output as ListOrdersOutput;
  const { from = OPEN_START, to = dayOf(Date.now(), turn.asker.timeZone) } = listed;
  const period = listed.from || listed.to ? { from, to } : undefined;
  const none = (outcome: string) => ({
    text: explainListMiss(outcome, period, voice),
    choices: [person(voice)],
  });
  if (list.outcome !== 'found') return [none(list.outcome)];

  const { orders, more = 0, undated = 0, backup, olderHidden } = list;
  const withItem = { hasItem: listed.item !== undefined, item: turn.ownWords.find(listed.item) };
  const undatedNote = undated > 0 && voice.say('undated', { count: undated });
  if (orders.length === 0) {
    if (withItem.hasItem && !withItem.item)
      unfounded(
        `The customer did not type "${listed.item}". Call list_orders with their own word, or with none.`,
      );
    const outcome = olderHidden ? 'out_of_sight' : backup ? 'unconfirmed' : 'not_found';
    const noItem = voice.say('noOrderWith', {
      ...withItem,
      period: voice.period(period),
      isSure: outcome === 'not_found',
    });
    return [
      withItem.hasItem ? { text: noItem, needsPerson: true } : none(outcome),
      { text: undatedNote || '' },
    ];
  }

  const heading = voice.say('history', {
    count: orders.length + more,
    period: voice.period(period),
    ...withItem,
  });
  const reachesNow = to >= (backup?.asOf.slice(0, 10) ?? '');
  const caveats = voice.join(
    more > 0 && voice.say('more', { count: more }),
    undatedNote,
    olderHidden && voice.say('olderHidden'),
    backup && !olderHidden && reachesNow && voice.say('listMayBeIncomplete'),
  );
  return [
    { text: [heading, ...orders.map((order) => listLine(order, speaking)), caveats].join('\n').trim() },
  ];
}

export const ordersPart = definePart({
  schema: z
    .object({ type: z.literal('orders'), orderIds: optional(few(pointer)) })
    .describe(
      'A line for each order. Without orderIds: all that the last list_orders gave, with their count, or that there is none.',
    ),

  say({ orderIds = [] }, speaking) {
    const { evidence, voice } = speaking;
    const lines = [...new Set(orderIds.map((id) => evidence.order(id)))].map((order) =>
      listLine(order, speaking),
    );
    if (lines.length > 0) return [[voice.say('someOrders', { count: lines.length }), ...lines].join('\n')];

    const isList = ({ listed, miss }: ToolResult) => listed || (miss && miss.orderId === undefined);
    const list = evidence.find((result) => isList(result) && result);
    return wholeList(
      list ?? unfounded('No list of orders was read in this turn. Call list_orders.'),
      speaking,
    );
  },
});
