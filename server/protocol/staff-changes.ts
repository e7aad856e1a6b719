/** What staff send and see when they change an order themselves. */
import { z } from 'zod';
import { changeSchema } from '../../tools/changes/change.ts';
import { CHANGE_KINDS } from '../../tools/orders/order.ts';
import { toldSchema } from './changes.ts';
import { oneLine } from './inputs.ts';
import { provenanceSchema } from './message.ts';

const MAX_ITEMS = 100;

const line = oneLine(200);
const kind = z.enum(CHANGE_KINDS);

export const staffRequestSchema = z.object({
  kind,
  reason: line.optional().describe('The customer may read it.'),
  address: z
    .object({ name: line, line1: line, line2: line, city: line, region: line, postalCode: line })
    .partial()
    .optional()
    .describe('The whole new address. The country stays.'),
  items: z
    .array(z.object({ item: line, quantity: z.int().positive().optional(), newSku: line.optional() }))
    .max(MAX_ITEMS)
    .optional(),
  conversationId: z.string().max(200).optional().describe('The conversation in which it was asked for.'),
});

export const changeOptionsSchema = z.object({
  kinds: z
    .array(z.object({ kind, impossible: z.string().optional().describe('Why nobody can make it.') }))
    .describe('It has `swap_items` before the order ships, and `exchange_items` after.'),
  cancelReasons: z.array(z.string()).describe('If there are any, a cancellation needs one of them.'),
  neededParts: z.array(z.string()).describe('Of a new address.'),
  items: z.array(
    z.object({
      item: z.string(),
      label: z.string(),
      left: z.number().describe('How many have not been sent back.'),
      variants: z.array(
        z.object({
          sku: z.string(),
          label: z.string(),
          price: z.string().optional(),
          isInStock: z.boolean(),
        }),
      ),
    }),
  ),
});

export const previewSchema = z.object({
  card: z.string().describe('Stands for exactly this preview. Send it back to confirm.'),
  summary: z.string().describe('One fact a line. The first line is a title.'),
  change: changeSchema,
  forbiddenBy: z
    .array(z.object({ rule: z.string().describe('Its setting.'), text: z.string() }))
    .describe("The shop's rules that forbid it. Only an admin's override lifts them."),
  needsApproval: z
    .boolean()
    .describe('It is above `approvalAbove`: a colleague approves, or an admin overrides.'),
  isAskerUnverified: z.boolean().describe('They have not proved the order theirs, or they write by mail.'),
  told: toldSchema,
  email: z.string().optional().describe("The order's address."),
  source: provenanceSchema,
});

export type StaffRequest = z.output<typeof staffRequestSchema>;
export type ChangeOptions = z.output<typeof changeOptionsSchema>;
export type Preview = z.output<typeof previewSchema>;
