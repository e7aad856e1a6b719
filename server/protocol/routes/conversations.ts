import { z } from 'zod';
import { ORDER_STATUSES, orderSchema } from '../../../tools/orders/order.ts';
import { briefSchema, entrySchema, filledSchema, timelineItemSchema } from '../desk.ts';
import { FILE_TYPES } from '../files.ts';
import { filterSchema } from '../inbox.ts';
import { boundedText, clientId, fileIds, NOT_EMPTY, uploadQuery } from '../inputs.ts';
import { attachmentSchema, citationSchema, messageSchema, provenanceSchema } from '../message.ts';
import { placeholdersIn } from '../placeholders.ts';
import { problemSchema, traceSchema } from '../trace.ts';
import { prioritySchema, tagChangeSchema, tagsSchema } from '../triage.ts';
import { bytes, cursor, done, next, type RouteTable } from './route.ts';

const MAX_MENTIONS = 50;

const written = z.strictObject({
  text: boundedText.default('').describe('It may be left out if there are files.'),
  files: fileIds.optional().describe('The ids of files that were uploaded to this conversation.'),
  clientId: clientId.optional().describe('Sending the same one again stores nothing more.'),
});

/** Refuses a text for a customer that still holds a placeholder. */
export function isFilledIn({ text = '' }: { text?: string }, context: z.RefinementCtx): void {
  const [unfilled] = placeholdersIn(text);
  if (unfilled)
    context.addIssue({ code: 'custom', path: ['text'], message: `{${unfilled}} has not been filled in` });
}

const stored = done.extend({ id: z.string() });

const seenUpTo = cursor.describe('The newest id that you have seen. A later message of theirs gives 409.');

export const orders = z.object({
  orders: z.array(orderSchema),
  sources: z.array(provenanceSchema),
  isComplete: z
    .boolean()
    .describe('False if no store answered, or only one that may lack some, as a backup may.'),
});

export const conversationRoutes = {
  'GET /conversations': {
    summary:
      'List the conversations that pass every filter, 50 at a time: the queue in its order, the others newest first',
    query: z.object({
      ...filterSchema.shape,
      overdue: z.stringbool().optional().describe('With `true`, only those whose reply is past its `dueAt`.'),
      after: cursor,
    }),
    reply: z.object({ conversations: z.array(entrySchema), next }),
  },
  'GET /counts': {
    summary: 'Count the open conversations, and the changes that wait for staff',
    reply: z.object({
      waiting: z.int(),
      assigned: z.int(),
      mine: z.int(),
      unread: z.int(),
      changes: z.int(),
      mentions: z.int().describe('Your unread ones.'),
    }),
  },
  'GET /search': {
    summary:
      'Find conversations by a message, note, subject, tag, name, email or order number: an exact address or number first, then the newest match',
    query: z.object({ q: z.string().max(200), after: cursor }),
    reply: z.object({ conversations: z.array(entrySchema.extend({ match: z.string() })), next }),
  },
  'GET /conversations/:id': {
    summary: 'Read a whole conversation, with the trace of each turn',
    reply: entrySchema.extend({ messages: z.array(messageSchema), turns: z.array(traceSchema) }),
  },
  'GET /conversations/:id/timeline': {
    summary: 'Read the newest 100 messages, notes, traces and changes before an id, oldest first',
    query: z.object({ before: cursor }),
    reply: z.object({ conversation: entrySchema, items: z.array(timelineItemSchema), hasMore: z.boolean() }),
  },
  'GET /conversations/:id/brief': {
    summary: 'Read the summary, the orders discussed and what the bot tried. It never calls a model',
    reply: briefSchema,
  },
  'POST /conversations/:id/brief': {
    summary: "The same, with a model's summary if one answers. That is written once for each handoff",
    reply: briefSchema,
  },
  'GET /conversations/:id/orders': {
    summary: "Read the orders discussed, then the rest of a verified customer's",
    reply: orders.extend({
      unverified: z
        .array(z.object({ id: z.string(), status: z.enum(ORDER_STATUSES) }))
        .describe('Orders that were named, with nothing to show that they are theirs.'),
    }),
  },
  'GET /orders/:id': { summary: "Look up any customer's order by its number", reply: orders },
  'GET /files/:id': { summary: 'Download an attached file', sends: FILE_TYPES, reply: bytes },
  'POST /conversations/:id/files': {
    summary: 'Upload a photo or PDF for a reply or a note. It is deleted after a day unless one carries it',
    query: uploadQuery,
    takesFile: true,
    reply: done.extend({ file: attachmentSchema }),
  },
  'POST /conversations/:id/messages': {
    summary: "Reply as a person. That takes the conversation over, and cancels the bot's turn",
    body: written
      .extend({
        tags: tagsSchema.optional().describe('Tags to add with the reply.'),
        resolve: z
          .strictObject({ upTo: cursor })
          .optional()
          .describe('Resolves it with the reply, unless the customer has written after `upTo`.'),
      })
      .refine(...NOT_EMPTY)
      .superRefine(isFilledIn),
    reply: stored.extend({
      warnings: z
        .array(z.string())
        .optional()
        .describe('Why it was not tagged or resolved. The reply is stored all the same.'),
    }),
  },
  'POST /conversations/:id/notes': {
    summary: 'Leave a note that only staff see',
    body: written
      .extend({
        mentions: z
          .array(z.string().max(100))
          .max(MAX_MENTIONS)
          .optional()
          .describe('The ids of the staff to alert.'),
      })
      .refine(...NOT_EMPTY),
    reply: stored,
  },
  'POST /conversations/:id/fill': {
    summary: "Fill in the placeholders of a text, such as a saved reply's. Nothing is sent",
    body: z.strictObject({
      text: boundedText,
      orderId: z
        .string()
        .min(1)
        .max(100)
        .optional()
        .describe('By default, the order under discussion if it is proved.'),
    }),
    reply: filledSchema,
  },
  'POST /conversations/:id/draft': {
    summary: 'Have the model draft a reply. Nothing is sent',
    reply: z.object({
      text: z.string(),
      citations: z.array(citationSchema),
      unsupported: z
        .array(problemSchema)
        .describe('The figures, links and codes that no order or article holds.'),
    }),
  },
  'POST /conversations/:id/read': {
    summary: 'Mark it read up to a message',
    access: 'person',
    body: z.object({ upTo: z.string().max(100) }),
    reply: done,
  },
  'POST /conversations/:id/claim': { summary: 'Take it. Refused with 409 if someone has it', reply: done },
  'POST /conversations/:id/transfer': {
    summary: 'Give it to a member of staff, online or not, or with null to the queue',
    body: z.object({ staffId: z.string().nullable() }),
    reply: done,
  },
  'POST /conversations/:id/release': {
    summary:
      'Give it back to the bot, which answers any message that is still unanswered. Refused while a mail that joined a chat has no reply',
    reply: done,
  },
  'POST /conversations/:id/resolve': {
    summary:
      "Resolve it, and ask a chat's customer for a rating. A person's resolve can be undone for a few seconds",
    body: z.object({ upTo: seenUpTo }).default({}),
    reply: done,
  },
  'POST /resolves/undo': {
    summary: 'Put conversations back as they were before a resolve that the customer has not heard of yet',
    body: z.object({ ids: z.array(z.string().max(100)).min(1).max(500) }),
    reply: done.extend({ undone: z.array(z.string()).describe('Without those for which it was too late.') }),
  },
  'POST /conversations/:id/snooze': {
    summary: 'Put it aside until a time, or until the customer writes. That takes it if nobody has it',
    body: z.object({ until: z.iso.datetime({ offset: true }).describe('Within a year.'), upTo: seenUpTo }),
    reply: done,
  },
  'POST /conversations/:id/unsnooze': { summary: 'End its snooze now', reply: done },
  'POST /conversations/:id/reopen': {
    summary: 'Reopen a resolved conversation, and take it. Refused with 409 if it is open',
    reply: done,
  },
  'POST /conversations/:id/tags': {
    summary: 'Add and remove tags. Its other tags stay',
    body: tagChangeSchema,
    reply: done,
  },
  'POST /conversations/:id/priority': {
    summary: 'Set its priority, which orders the queue',
    body: z.object({ priority: prioritySchema }),
    reply: done,
  },
  'POST /events': {
    summary: "Send an event to a conversation's workflows",
    access: 'admin',
    body: z
      .strictObject({
        name: z.string().min(1).max(100),
        id: z.string().min(1).max(200).optional(),
        data: z.looseObject({}).default({}),
        conversationId: z.string().optional(),
        customerId: z.union([z.string().min(1), z.int().transform(String)]).optional(),
      })
      .refine(
        (event) => !event.conversationId !== !event.customerId,
        'give either conversationId or customerId',
      ),
    reply: done.extend({
      conversationId: z.string(),
      accepted: z.boolean().describe('False if that `id` was sent before, or a person has the conversation.'),
    }),
  },
} satisfies RouteTable;
