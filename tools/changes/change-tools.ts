/** The tools that ask for a change. Each only proposes it, since only the customer can consent. */
import { z } from 'zod';
import { identifier } from '../fields.ts';
import { type ChangeKind, orderNumber } from '../orders/order.ts';
import { unpaced } from '../paced.ts';
import { defineTool, optional, type Tool } from '../tool.ts';
import type { ChangeRequest } from './change.ts';
import { type ChangeOutput, type ChangeParts, propose } from './propose.ts';

const MAX_ITEMS = 100;
const MAX_LENGTH = 200;

export type ChangeTools = Record<ChangeKind, Tool<Omit<ChangeRequest, 'kind'>, ChangeOutput>>;

/** Text for a card. A card has one fact a line, so line breaks become spaces. */
const line = identifier
  .transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' '))
  .refine((text) => text.length <= MAX_LENGTH, `expected at most ${MAX_LENGTH} characters`);

const orderId = orderNumber;
const reason = optional(line).describe("If they gave one: the customer's own words, copied exactly");

const part = optional(line);
const address = optional(
  z.object({
    name: part.describe('Only if the recipient changes'),
    line1: part,
    line2: part,
    city: part,
    region: part,
    postalCode: part,
    country: part.describe('Two letters, such as US'),
  }),
);

const item = z.object({
  item: line.describe('Its SKU in the order'),
  quantity: optional(z.coerce.number().int().positive()).describe('Leave out for all of them'),
});
const replaced = item.extend({ newSku: optional(line).describe('The variant wanted, from get_product') });
const listOf = <Item extends z.ZodType>(entry: Item) => optional(z.array(entry).max(MAX_ITEMS));

export function changeTools(parts: ChangeParts, paced = unpaced): ChangeTools {
  const tool = (kind: ChangeKind, what: string, input: z.ZodType<Omit<ChangeRequest, 'kind'>>) =>
    paced(
      defineTool({
        name: kind,
        description: `Propose ${what}.`,
        activity: 'checking_orders',
        input,
        appliesTo: ({ rules }) => rules[kind].enabled,
        run: (request, context) => propose({ ...request, kind }, context, parts),
      }),
    );

  return {
    cancel_order: tool('cancel_order', 'cancelling a whole order', z.object({ orderId, reason })),
    change_address: tool(
      'change_address',
      "a new address for an order's delivery",
      z.object({ orderId, address: address.describe('Each part exactly as the customer typed it') }),
    ),
    swap_items: tool(
      'swap_items',
      'other variants, such as another size, of items that have not shipped',
      z.object({ orderId, items: listOf(replaced) }),
    ),
    return_items: tool(
      'return_items',
      'returning delivered items for a refund',
      z.object({ orderId, items: listOf(item), reason }),
    ),
    exchange_items: tool(
      'exchange_items',
      'exchanging delivered items for other variants',
      z.object({ orderId, items: listOf(replaced), reason }),
    ),
  };
}
