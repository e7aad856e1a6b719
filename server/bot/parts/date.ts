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
    'Works out the day that a period in a help passage comes to for an order. It goes after that quote.',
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
  say({ orderId, after, count, unit }, { evidence, voice, turn }) {
    const order = evidence.order(orderId);
    const instant = after === 'placed' ? order.placedAt : order.deliveredAt;
    const start =
      after === 'expected' ? order.estimatedDelivery : instant && dayOf(instant, turn.asker.timeZone);
    if (after === 'expected' && !isComing(order)) unfounded(`Order ${order.id} is no longer expected.`);
    if (!start) unfounded(`Order ${order.id} has no such day on record.`);

    const periods = voice.language.replies.units[unit].flatMap((word) => [
      `${count} ${word}`,
      `${count}${word}`,
    ]);
    const isInPassage = evidence.find(({ passages }) =>
      passages?.some(({ text }) => mentionsAny(text, periods)),
    );
    if (!isInPassage) unfounded(`No passage of this turn speaks of ${count} ${unit}.`);

    const [from, day] = [voice.day(start, 'UTC'), voice.comingDay(later(start, count, unit))];
    return [voice.say('dayAfter', { order: order.id, after, count, unit, from, day })];
  },
});
