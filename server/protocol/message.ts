/** A message on the wire. Pages import only types from the schema files, which keeps zod out of their bundles. */
import { z } from 'zod';
import type { Provenance } from '../../fallbacks/provenance.ts';
import { addressSchema, orderSchema } from '../../tools/orders/order.ts';
import type { Citation } from '../../tools/tool.ts';
import { FILE_TYPES } from './files.ts';

export const instant = z.iso.datetime();

export const ownerSchema = z.enum(['bot', 'queue', 'human']);
export const authorSchema = z.enum(['customer', 'bot', 'human', 'system']);

export const provenanceSchema = z.object({
  name: z.string(),
  backup: z.boolean(),
  asOf: instant,
}) satisfies z.ZodType<Provenance>;

export const citationSchema = z.object({
  title: z.string(),
  file: z.string().optional(),
  url: z.string().optional(),
}) satisfies z.ZodType<Citation>;

const choiceSchema = z
  .object({ label: z.string(), text: z.string() })
  .describe('A quick reply. Pressing it sends `text` as an ordinary message.');

const addressFormSchema = z.object({
  kind: z.literal('address'),
  orderId: z.string().optional(),
  fields: z.array(
    z.object({
      name: addressSchema.keyof(),
      label: z.string(),
      value: z.string(),
      isRequired: z.boolean(),
      options: z.array(z.object({ value: z.string(), label: z.string() })).optional(),
    }),
  ),
});

const itemsFormSchema = z.object({
  kind: z.literal('items'),
  heading: z.string(),
  items: z.array(
    z.object({
      label: z.string(),
      quantity: z.number().describe('How many are picked; 0 if it is not ticked.'),
      most: z.number(),
    }),
  ),
});

const formSchema = z
  .discriminatedUnion('kind', [addressFormSchema, itemsFormSchema])
  .describe('A form to show in place of `choices`. Once filled in, it is sent as an ordinary message.');

export const attachmentSchema = z.object({
  id: z.string(),
  name: z.string(),
  type: z.enum(FILE_TYPES).describe('Told from its bytes.'),
  bytes: z.int(),
});

export const actionStateSchema = z.enum([
  'proposed',
  'declined',
  'awaiting_approval',
  'queued',
  'done',
  'rejected',
  'expired',
]);

const actionCardSchema = z
  .object({
    id: z.string(),
    kind: z
      .string()
      .describe("The tool that proposed it: `cancel_order` and the like, or one of the shop's own."),
    summary: z.string().describe('Exactly what will happen, one fact a line. The first line is a title.'),
    state: actionStateSchema,
    expiresAt: instant.describe('Until when it can be confirmed.'),
  })
  .describe('A change to an order. Each later state comes in a new message with the same `id`.');

export const messageSchema = z.object({
  id: z.string().describe("Sorting by id gives the conversation's order."),
  author: authorSchema,
  text: z.string(),
  at: instant,
  name: z.string().optional().describe('Of the member of staff who wrote it.'),
  clientId: z.string().optional().describe("On a customer's message: the id that their client chose."),
  files: z.array(attachmentSchema).optional().describe('From a customer or staff. `text` may then be empty.'),
  replyTo: z.string().optional().describe('The latest customer message that this one answers.'),
  orders: z.array(orderSchema).optional(),
  sources: z.array(provenanceSchema).optional(),
  citations: z.array(citationSchema).optional().describe('The help articles that the reply rests on.'),
  notice: z.string().optional().describe('The end of `text` that says the data came from a backup.'),
  choices: z.array(choiceSchema).optional(),
  form: formSchema.optional(),
  action: actionCardSchema.optional(),
});

export type Owner = z.output<typeof ownerSchema>;
export type Author = z.output<typeof authorSchema>;
export type Attachment = z.output<typeof attachmentSchema>;
export type Choice = z.output<typeof choiceSchema>;
export type AddressForm = z.output<typeof addressFormSchema>;
export type ItemsForm = z.output<typeof itemsFormSchema>;
export type Form = z.output<typeof formSchema>;
export type ActionCard = z.output<typeof actionCardSchema>;
export type Message = z.output<typeof messageSchema>;
