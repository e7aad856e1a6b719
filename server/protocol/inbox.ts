/** The inbox's filters, saved views and bulk actions. */
import { z } from 'zod';
import { listSchema } from './desk.ts';
import { oneLine } from './inputs.ts';
import { channelSchema } from './mail.ts';
import { prioritySchema, tagChangeSchema, tagSchema } from './triage.ts';
import { MAX_BULK, MAX_VIEW_NAME_LENGTH } from './triage-limits.ts';

const id = z.string().min(1).max(100);

export const filterSchema = z.strictObject({
  list: z
    .enum([...listSchema.options, 'all'])
    .default('waiting')
    .describe('`all` is the queue, and then the rest.'),
  assignee: z.string().max(100).optional().describe('The id of a member of staff, or `me` for whoever asks.'),
  tag: tagSchema.optional(),
  priority: prioritySchema.optional(),
  channel: channelSchema.optional(),
  overdue: z.boolean().optional().describe('If true, only those whose reply is past its `dueAt`.'),
});

export const viewInputSchema = z.object({
  name: oneLine(MAX_VIEW_NAME_LENGTH),
  isShared: z.boolean().default(false).describe('The whole team sees it, and may change or delete it.'),
  filter: filterSchema,
});

export const savedViewSchema = viewInputSchema.extend({ id: z.string() });

const several = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .min(1, 'name at least one conversation')
    .max(MAX_BULK, `at most ${MAX_BULK} conversations at a time`);

const conversations = several(z.object({ id }));

export const bulkSchema = z.discriminatedUnion('action', [
  z
    .strictObject({
      action: z.literal('resolve'),
      conversations: several(z.object({ id, upTo: id.describe('The `revision` of the row that you saw.') })),
    })
    .describe('Refused for one whose customer wrote after `upTo`.'),
  z.strictObject({
    action: z.literal('assign'),
    conversations,
    staffId: id.nullable().describe('Null puts them in the queue.'),
  }),
  z.strictObject({ action: z.literal('tag'), conversations, tags: tagChangeSchema }),
  z.strictObject({ action: z.literal('prioritise'), conversations, priority: prioritySchema }),
]);

export const bulkResultSchema = z.object({
  id: z.string(),
  ok: z.boolean(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});

export type Filter = z.output<typeof filterSchema>;
export type ViewInput = z.output<typeof viewInputSchema>;
export type SavedView = z.output<typeof savedViewSchema>;
export type Bulk = z.output<typeof bulkSchema>;
export type BulkResult = z.output<typeof bulkResultSchema>;
