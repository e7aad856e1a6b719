import { z } from 'zod';
import { dayOf } from '../../../tools/calendar.ts';
import { mentionsAny } from '../../language/words.ts';
import { unfounded } from './evidence.ts';
import { pointer } from './fields.ts';
import { definePart } from './part.ts';
import { isComing } from './whereabouts.ts';

const MAX_COUNT = 1_000;

const schema = z
  .object({
    type: z.literal('date'),
    orderId: pointer,
    after: z.enum(['placed', 'expected', 'delivered']),
    count: z.coerce
      .number()
      .refine(
        (count) => Number.isInteger(count) && count > 0 && count <= MAX_COUNT,
        'expected a whole number',
      ),
    unit: z.enum(['business_days', 'days', 'months', 'years']),
  })
  .describe(
    'Works out the day that a period comes to for an order, and whether it still runs. It follows a quote of the period and what it counts from.',
  );

function later(day: string, count: number, unit: z.output<typeof schema>['unit']): string {
  const date = new Date(day);
  if (unit === 'days') date.setUTCDate(date.getUTCDate() + count);
  else if (unit === 'business_days') {
    for (let left = count; left > 0; ) {
      date.setUTCDate(date.getUTCDate() + 1);
      if (date.getUTCDay() % 6 !== 0) left--;
    }
  } else {
    const dayOfMonth = date.getUTCDate();
    date.setUTCMonth(date.getUTCMonth() + count * (unit === 'years' ? 12 : 1));
    // A month after January 31 is the last day of February.
    if (date.getUTCDate() !== dayOfMonth) date.setUTCDate(0);
  }
  return dayOf(date, 'UTC');
}

export const datePart = definePart({
  schema,
  say({ orderId, after, count, unit }, { evidence, voice, turn, quoted }) {
    const order = evidence.order(orderId);
    const { timeZone } = turn.asker;
    const instant = after === 'placed' ? order.placedAt : order.deliveredAt;
    const isForecast = after === 'delivered' && !instant && isComing(order);
    const start =
      after === 'expected' || isForecast ? order.estimatedDelivery : instant && dayOf(instant, timeZone);
    if (after === 'expected' && !isComing(order)) unfounded(`Order ${order.id} is no longer expected.`);
    if (!start) unfounded(`Order ${order.id} has no such day on record.`);

    const { units, starts } = voice.language.replies;
    const periods = units[unit].flatMap((word) => [`${count} ${word}`, `${count}${word}`]);
    const withPeriod = quoted.filter((sentence) => mentionsAny(sentence, periods));
    if (withPeriod.length === 0) unfounded(`No sentence quoted before it speaks of ${count} ${unit}.`);
    // "Refunds take 10 days" counts from no day of the order, and a date under it would promise a refund.
    if (!withPeriod.some((sentence) => mentionsAny(sentence, starts[after])))
      unfounded(`The quotation does not say that they count from the day "${after}". Leave this part out.`);

    const end = later(start, count, unit);
    const today = dayOf(Date.now(), timeZone);
    if (isForecast && start < today) unfounded(`Order ${order.id} is overdue, so no day can be worked out.`);
    // Only a period that runs from a known day, in calendar days, is surely still running.
    const isRunning = !isForecast && after !== 'expected' && unit !== 'business_days';
    const standing = end < today ? 'past' : isRunning ? 'within' : undefined;
    const [from, day] = [voice.day(start, 'UTC'), voice.comingDay(end)];
    return [voice.say('dayAfter', { order: order.id, after, count, unit, from, day, isForecast, standing })];
  },
});
