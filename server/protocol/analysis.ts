/** What the analyst did with an admin's question. */
import { z } from 'zod';
import { instant } from './message.ts';
import { checkStep, modelStep, timed, tokensSchema, toolStep } from './trace.ts';

export const modeSchema = z
  .enum(['react', 'plan'])
  .describe('`react`: look, think, look again. `plan`: show a plan, and run it once it is approved.');

const resultSchema = z.object({
  id: z.int().describe('Names it for the CSV export, which has all of its rows.'),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))).describe('The first of them.'),
  rowCount: z.int(),
  isCut: z.boolean().describe('The query had more rows than the limit lets through.'),
});

const taskSchema = z.object({
  id: z.string(),
  goal: z.string(),
  tool: z.string(),
  input: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Without it, the model writes it from the results that the step needs.'),
  needs: z.array(z.string()),
  state: z.enum(['waiting', 'running', 'done', 'failed']),
  cause: z.string().optional(),
});

const stepSchema = z.discriminatedUnion('kind', [
  modelStep,
  checkStep,
  toolStep.extend({
    output: z.string().describe('JSON, as the model was shown it.'),
    error: z.string().optional(),
    result: resultSchema.optional(),
  }),
  timed.extend({ kind: z.enum(['question', 'reply']), text: z.string() }),
  timed.extend({ kind: z.literal('plan'), tasks: z.array(taskSchema) }),
]);

export const OPEN_STATES = ['working', 'asking', 'proposed'] as const;

export const analysisEntrySchema = z.object({
  id: z.string(),
  at: instant,
  question: z.string(),
  mode: modeSchema,
  state: z
    .enum([...OPEN_STATES, 'answered', 'declined', 'failed', 'stopped'])
    .describe(
      '`asking` waits for a reply to its last question, and `proposed` for the approval of its last plan.',
    ),
});

export const analysisSchema = analysisEntrySchema.extend({
  earlier: z
    .array(z.object({ id: z.string(), question: z.string(), answer: z.string() }))
    .describe('The analyses that it follows, oldest first, as the model is told of them.'),
  answer: z.string().nullable().describe('Or, if it ended without one, why.'),
  ordersAsOf: instant.nullable().describe("The age of the backup store's orders, if a query read them."),
  steps: z.array(stepSchema),
  tokens: tokensSchema,
});

export const uploadSchema = z.object({ name: z.string(), bytes: z.int(), at: instant });

export const habitsSchema = z.object({
  dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional().describe('How to read 01/02/2026.'),
  decimal: z.enum(['point', 'comma']).optional().describe('How to read 1.234.'),
  sums: z
    .enum(['totals', 'data'])
    .optional()
    .describe('How to read a row that equals the sum of its neighbours.'),
});

export const notationQuestionSchema = z.object({
  habit: habitsSchema.keyof().describe('The query parameter that takes the answer.'),
  subject: z.string(),
  example: z.string().describe('A value of the file with its row, or the rows in doubt.'),
  options: z.array(z.object({ choice: z.string(), way: z.string(), meaning: z.string() })),
});

export type Habits = z.output<typeof habitsSchema>;
export type NotationQuestion = z.output<typeof notationQuestionSchema>;
export type Mode = z.output<typeof modeSchema>;
export type Task = z.output<typeof taskSchema>;
export type Result = z.output<typeof resultSchema>;
export type AnalysisStep = z.output<typeof stepSchema>;
export type AnalysisEntry = z.output<typeof analysisEntrySchema>;
export type AnalysisView = z.output<typeof analysisSchema>;
export type Upload = z.output<typeof uploadSchema>;
