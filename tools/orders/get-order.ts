import { z } from 'zod';
import { report, type StoreReport } from '../report.ts';
import { defineTool, optional, type ToolResult } from '../tool.ts';
import type { GuessLimit } from './guesses.ts';
import type { OrderLookup } from './lookup.ts';
import { type Miss, type Refused, refuse, reportMiss } from './misses.ts';
import { emailKey, type Order, orderNumber } from './order.ts';

type GetOrderOutput = (StoreReport & { outcome: 'found'; order: Order }) | Miss | Refused;

export const getOrder = (orders: OrderLookup, guesses: GuessLimit) =>
  defineTool({
    name: 'get_order',
    description:
      'Find one order: its status, items, amounts, address, tracking and refunds. ' +
      'Ask for its number if the customer has not given it.',
    activity: 'checking_orders',
    input: z.object({
      orderId: orderNumber.describe('As printed on the receipt'),
      email: optional(z.string()).describe('For a guest: the email that they typed for this order'),
    }),

    async run({ orderId, email }, { asker, ...watching }): Promise<ToolResult<GetOrderOutput>> {
      if (asker.isExpired) return refuse('sign_in_expired', orderId);

      const { customer, typedEmails } = asker;
      const guestsOwn = customer ? undefined : typedEmails.at(-1);
      const typedEmail = email ? typedEmails.find((typed) => typed === emailKey(email)) : guestsOwn;
      if (!customer && !typedEmail) return refuse('needs_email', orderId);

      const isGuess = typedEmail !== undefined && typedEmail !== emailKey(customer?.email ?? '');
      const payBack = isGuess ? await guesses.take(asker, orderId, typedEmail) : undefined;
      if (isGuess && !payBack) return refuse('too_many_attempts', orderId);

      const reading = await orders.find(orderId, { customer, typedEmail }, watching);
      const order = reading.kind === 'found' ? reading.value[0] : undefined;
      if (order || reading.kind === 'unavailable') await payBack?.();

      if (!order) return reportMiss(reading, orderId);
      return { ...report(reading, { outcome: 'found', order }), orders: [order] };
    },
  });
