/** What staff see of a change to an order. */
import { z } from 'zod';
import { changeSchema } from '../../tools/changes/change.ts';
import { callSchema } from '../../tools/custom/call.ts';
import { actionStateSchema, instant } from './message.ts';

export const stageSchema = z
  .enum([...actionStateSchema.options, 'with_staff'])
  .describe('`with_staff`: Holdline cannot write it, so staff must. The customer sees `awaiting_approval`.');

export const actionStepSchema = z
  .enum([
    'proposed',
    'replaced',
    'expired',
    'declined',
    'confirmed',
    'approved',
    'turned_down',
    'sent',
    'applied',
    'refused',
    'passed_to_staff',
    'done_by_hand',
    'followed_up',
  ])
  .describe(
    '`turned_down` is by staff, and `refused` by the rules, on the order as it was by then. `sent`: to an API, once.',
  );

export const changeListSchema = z
  .enum(['todo', 'queued', 'all'])
  .describe('`todo` waits for staff, and `queued` for the order system.');

export const toldSchema = z
  .enum(['conversation', 'email', 'nobody'])
  .describe(
    "Where the customer hears of it: in a conversation that has proved the order theirs, or else at the order's address, once it is done.",
  );

export const overrideSchema = z.object({
  rules: z.array(z.string()).describe('The settings that an admin set aside.'),
  reason: z.string().describe('For staff only.'),
});

const byStaffSchema = z
  .object({
    by: z.object({ id: z.string(), name: z.string() }),
    told: toldSchema,
    askedIn: z
      .string()
      .optional()
      .describe('The conversation that it was made from, if that had not proved the order its own.'),
    override: overrideSchema.optional(),
  })
  .describe('Present when a member of staff made the change.');

export const changeEntrySchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  stage: stageSchema,
  summary: z.string().describe("One fact a line, in the shop's language. The first line is a title."),
  change: z.discriminatedUnion('kind', [changeSchema, callSchema]),
  customer: z.object({ id: z.string(), email: z.string(), name: z.string() }).partial(),
  cause: z
    .string()
    .optional()
    .describe('Why it was rejected, or is with staff. Once it is done: what is left to do.'),
  staff: byStaffSchema.optional(),
  needsFollowUp: z.boolean().describe('It has ended, but left money, goods or a refused customer to see to.'),
  proposedAt: instant,
  updatedAt: instant,
});

export type ByStaff = z.output<typeof byStaffSchema>;
export type Stage = z.output<typeof stageSchema>;
export type ActionStep = z.output<typeof actionStepSchema>;
export type ChangeList = z.output<typeof changeListSchema>;
export type ChangeEntry = z.output<typeof changeEntrySchema>;
