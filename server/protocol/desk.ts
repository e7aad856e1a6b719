/** What staff see of conversations and of each other. None of it may reach a customer. */

import { z } from 'zod';
import { ORDER_STATUSES } from '../../tools/orders/order.ts';
import { actionStepSchema, overrideSchema, stageSchema } from './changes.ts';
import { channelSchema, receivedMailSchema } from './mail.ts';
import { attachmentSchema, authorSchema, instant, messageSchema, ownerSchema } from './message.ts';
import { traceSchema } from './trace.ts';
import { prioritySchema } from './triage.ts';

export const roleSchema = z.enum(['admin', 'staff']);

const personSchema = z.object({ id: z.string(), name: z.string() });

export const accountSchema = personSchema.extend({
  email: z.string(),
  role: roleSchema,
  isAvailable: z.boolean().describe('Their own switch. Nothing is assigned automatically to someone away.'),
});

export const colleagueSchema = accountSchema.extend({
  isOnline: z.boolean().describe('They have the console open.'),
  conversations: z.int().describe('How many they have now.'),
});

export const handoffKindSchema = z
  .enum(['asked', 'agent', 'workflow', 'problem', 'repeated_failures', 'outage', 'error', 'email'])
  .describe(
    'The customer asked; the agent decided; a workflow passed it on; the customer reported a problem; ' +
      'the bot failed to help several times in a row; no order store answered; the bot itself failed; ' +
      'the bot left a mail to staff.',
  );

const handoffSchema = z.object({ kind: handoffKindSchema, reason: z.string() });

export const listSchema = z
  .enum(['waiting', 'assigned', 'snoozed', 'bot', 'resolved'])
  .describe('A customer who went back to the bot meanwhile is still `waiting`.');

export const entrySchema = z
  .object({
    id: z.string(),
    channel: channelSchema,
    subject: z.string().nullable().describe('Of an email conversation.'),
    list: listSchema,
    position: z.string().describe('Sorts a list: `waiting` ascending, and the others descending.'),
    revision: z.string().describe('The id of its newest event. It sorts with the ids of messages.'),
    owner: ownerSchema,
    assignee: personSchema.nullable().describe('Null also when another system has it, through the API key.'),
    customer: z.object({
      id: z
        .string()
        .optional()
        .describe(
          'Only if the shop vouched for them. An email without it was proved by a code, or is the address of an email conversation.',
        ),
      name: z.string().optional().describe('In an email conversation it is the sender’s own word.'),
      email: z.string().optional(),
      replyEmail: z.string().optional().describe('Where replies go once they have left. Not verified.'),
      isEmailWithdrawn: z.boolean().optional().describe('They have asked that nothing be emailed.'),
      answeredFrom: z
        .string()
        .optional()
        .describe('The address that has answered a chat by mail. Replies are for it alone.'),
      language: z.string().optional(),
      timeZone: z.string().optional(),
      isOnline: z.boolean(),
    }),
    handoff: handoffSchema.nullable().describe('Until it is resolved or given back.'),
    latest: z.object({ author: authorSchema, text: z.string(), at: instant }).nullable(),
    waitingSince: instant.nullable().describe('Since when the customer has been owed a reply by a person.'),
    dueAt: instant
      .nullable()
      .describe('When that reply is due, in opening hours. From then on it is overdue.'),
    snoozedUntil: instant.nullable(),
    wokenBy: z
      .enum(['time', 'reply'])
      .nullable()
      .describe('What ended its snooze, until staff reply, snooze it again or move it.'),
    resolving: z
      .object({ by: personSchema, undoUntil: instant })
      .nullable()
      .describe('A resolve that can still be undone. The customer has not heard of it.'),
    unread: z.int().describe("The customer's messages for staff that the caller has not read."),
    rating: z.int().nullable(),
    needsApproval: z.boolean().describe('A change waits for staff to approve it, or to make it by hand.'),
    refusedEmail: z
      .object({ to: z.string(), cause: z.string().optional() })
      .nullable()
      .describe(
        'The latest email was refused or bounced. It lasts until one is sent or the customer writes.',
      ),
    tags: z.array(z.string()),
    priority: prioritySchema,
  })
  .describe('A conversation as a row of the inbox.');

export const moveSchema = z
  .enum([
    'handed_off',
    'claimed',
    'assigned',
    'transferred',
    'requeued',
    'owner_left',
    'back_to_bot',
    'released',
    'resolved',
    'reopened',
  ])
  .describe(
    '`assigned` is automatic. `requeued`: staff put it back in the queue. `owner_left`: its owner went ' +
      'offline or was removed. `back_to_bot`: the customer did, keeping their place. `released`: staff gave it to the bot.',
  );

const item = z.object({ id: z.string(), at: instant });
const by = personSchema.optional().describe('Absent when it was the service, the customer or the API key.');

export const actionItemSchema = item
  .extend({
    type: z.literal('action'),
    actionId: z.string(),
    step: actionStepSchema,
    stage: stageSchema.describe('After the step.'),
    by,
    via: z.enum(['button', 'typing']).optional().describe('How the customer confirmed or declined.'),
    override: overrideSchema.optional(),
    cause: z.string().optional(),
  })
  .describe("A step in a change's audit trail.");

export const timelineItemSchema = z.discriminatedUnion('type', [
  actionItemSchema,
  item
    .extend({ type: z.literal('verified'), email: z.string() })
    .describe('A guest entered the emailed code.'),
  item.extend({ type: z.literal('message'), message: messageSchema, mail: receivedMailSchema.optional() }),
  item.extend({
    type: z.literal('note'),
    by,
    text: z.string(),
    files: z.array(attachmentSchema).optional(),
    mentions: z.array(personSchema).optional(),
  }),
  item
    .extend({ type: z.literal('turn'), trace: traceSchema })
    .describe('It follows the reply that it explains, if the turn gave one.'),
  item.extend({
    type: z.literal('move'),
    move: moveSchema,
    by,
    to: personSchema.optional(),
    handoff: handoffSchema.optional(),
  }),
  item.extend({
    type: z.literal('tags'),
    added: z.array(z.string()),
    removed: z.array(z.string()),
    by,
    isAutomatic: z.boolean().optional().describe('The bot added them.'),
  }),
  item.extend({ type: z.literal('priority'), priority: prioritySchema, by }),
  item.extend({ type: z.literal('snoozed'), until: instant, by }),
  item
    .extend({ type: z.literal('woke'), cause: z.enum(['time', 'staff']), by })
    .describe("A snooze ended. A customer's message ends one without this item."),
  item.extend({ type: z.literal('rating'), score: z.int(), comment: z.string().optional() }),
  item.extend({
    type: z.literal('email'),
    messageId: z.string(),
    to: z.string(),
    state: z
      .enum(['queued', 'sent', 'refused', 'bounced'])
      .describe('Each state of an email is an item of its own.'),
    cause: z.string().optional(),
  }),
]);

export const briefSchema = z
  .object({
    summary: z.object({ text: z.string(), writtenBy: z.enum(['code', 'model']) }),
    orderIds: z.array(z.string()).describe('The orders discussed, newest first.'),
    tried: z.array(z.string()).describe('What the bot did, oldest first.'),
  })
  .describe('What a person needs on taking over, besides the identity and the reason in the inbox row.');

export const mentionSchema = item
  .extend({ by, text: z.string(), isRead: z.boolean(), conversation: entrySchema })
  .describe("A note that mentions the caller. `id` is the note's.");

export const filledSchema = z.object({
  text: z
    .string()
    .describe('A placeholder that has no value stays in it, and a reply that holds one is refused.'),
  orderId: z.string().nullable().describe('The order whose fields were filled in.'),
  orders: z
    .array(z.object({ id: z.string(), status: z.enum(ORDER_STATUSES), isProved: z.boolean() }))
    .describe(
      'The orders to choose from. One that the conversation has not proved is used only if it is named.',
    ),
  backupAsOf: instant.nullable().describe('Set if the orders came from a backup.'),
  isComplete: z.boolean().describe('False if orders may be missing, as when no store answered.'),
});

export const savedReplySchema = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string().describe('It may hold placeholders, such as {customer} and {order.status}.'),
  tags: z.array(z.string()).describe('The console adds them once the reply is sent.'),
  resolves: z.boolean().describe('The console resolves the conversation once the reply is sent.'),
});

export type Role = z.output<typeof roleSchema>;
export type Person = z.output<typeof personSchema>;
export type Account = z.output<typeof accountSchema>;
export type Colleague = z.output<typeof colleagueSchema>;
export type HandoffKind = z.output<typeof handoffKindSchema>;
export type Handoff = z.output<typeof handoffSchema>;
export type List = z.output<typeof listSchema>;
export type Entry = z.output<typeof entrySchema>;
export type Move = z.output<typeof moveSchema>;
export type TimelineItem = z.output<typeof timelineItemSchema>;
export type ActionItem = z.output<typeof actionItemSchema>;
export type Brief = z.output<typeof briefSchema>;
export type Mention = z.output<typeof mentionSchema>;
export type Filled = z.output<typeof filledSchema>;
export type SavedReply = z.output<typeof savedReplySchema>;
