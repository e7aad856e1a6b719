import { z } from 'zod';
import { entrySchema } from '../desk.ts';
import { clientId, emailAddress, messageText, oneLine } from '../inputs.ts';
import { isFilledIn, orders } from './conversations.ts';
import { done, type RouteTable } from './route.ts';

const customer = z
  .object({ email: emailAddress.optional(), customerId: oneLine(200).optional() })
  .refine(({ email, customerId }) => email ?? customerId, 'expected an email or a customerId');

export const customerRoutes = {
  'GET /customer/conversations': {
    summary: "List a customer's newest 100 conversations on every channel, by their email, their id or both",
    query: customer,
    reply: z.object({
      conversations: z.array(
        entrySchema.extend({
          link: z
            .enum(['verified', 'mail', 'typed'])
            .describe(
              '`verified`: by the shop or a code. The others prove nothing: it is mail with that address, or someone typed it for replies.',
            ),
        }),
      ),
    }),
  },
  'GET /customer/orders': {
    summary: "List a customer's newest 50 orders, by their email, their id or both",
    query: customer,
    reply: orders,
  },
  'POST /conversations': {
    summary: 'Write to a customer first, by email. The new conversation is its writer’s',
    access: 'person',
    body: z
      .object({
        email: emailAddress,
        subject: oneLine(200),
        text: messageText
          .optional()
          .describe('Without it nothing is sent, and the conversation is in no list until its first reply.'),
        clientId: clientId.describe('Sending the same one again sends nothing more.'),
      })
      .superRefine(isFilledIn),
    reply: done.extend({ conversationId: z.string() }),
  },
} satisfies RouteTable;
