/** What a turn did. Staff and the API see it; a customer's socket never does. */
import { z } from 'zod';
import type { Attempt } from '../../fallbacks/provenance.ts';

export type { Attempt };

export const attemptSchema = z.object({
  source: z.string(),
  outcome: z.enum(['found', 'absent', 'inconclusive', 'failed', 'skipped', 'slow']),
  durationMs: z.number(),
  cause: z.string().optional(),
}) satisfies z.ZodType<Attempt>;

export const tokensSchema = z.object({ input: z.int(), output: z.int() });

export const problemSchema = z.object({ kind: z.string(), claim: z.string() });

export const timed = z.object({
  startMs: z.int().describe('Since the start of the turn.'),
  durationMs: z.int(),
});

export const modelStep = timed.extend({
  kind: z.literal('model'),
  model: z.string().optional(),
  attempts: z.array(attemptSchema),
  tokens: tokensSchema,
  calls: z.array(z.string()),
});

export const toolStep = timed.extend({
  kind: z.literal('tool'),
  name: z.string(),
  input: z.string().describe('JSON as the caller wrote it, which may be broken or cut short.'),
  outcome: z.string().describe('A word such as `found` or `unavailable`.'),
  attempts: z.array(attemptSchema),
});

export const checkStep = timed
  .extend({ kind: z.literal('check'), problems: z.array(problemSchema) })
  .describe("The fact check of a model's text. With no problems, the text passed.");

const tracedPart = z.object({
  type: z.string(),
  input: z.string().describe('The part as JSON, which may be cut short.'),
  restsOn: z
    .array(z.object({ tool: z.string(), source: z.string().optional() }))
    .describe('The look-ups that its words came from. With none, they came from the language pack alone.'),
  article: z.string().optional().describe('The title of the help passage that it quotes.'),
  problem: z.string().optional().describe('Why it points at nothing. The reply was then not sent.'),
});

const stepSchema = z.discriminatedUnion('kind', [
  modelStep,
  toolStep,
  timed.extend({
    kind: z.literal('flow'),
    name: z.string(),
    outcome: z.enum(['ended', 'waiting', 'failed']),
    cause: z.string().optional(),
  }),
  timed
    .extend({ kind: z.literal('reply'), parts: z.array(tracedPart) })
    .describe('The parts that a reply was composed from.'),
  checkStep,
  timed
    .extend({ kind: z.literal('fallback'), reason: z.string() })
    .describe('The turn moved down the ladder, from the agent to a workflow or from there to a person.'),
]);

export const traceSchema = z.object({
  replyTo: z
    .string()
    .describe('The message answered, or the event, timer or schedule that started the turn.'),
  route: z.enum(['workflow', 'agent']).describe('What answered in the end.'),
  intent: z.string().nullable(),
  outcome: z
    .enum(['answered', 'handed_off', 'cancelled'])
    .describe('`cancelled`: a person took over first, so the customer saw nothing of this turn.'),
  steps: z.array(stepSchema),
  tokens: tokensSchema,
  durationMs: z.int(),
});

export type Tokens = z.output<typeof tokensSchema>;
export type Step = z.output<typeof stepSchema>;
export type Trace = z.output<typeof traceSchema>;
