import { z } from 'zod';
import { defineTool, optional } from '../tool.ts';
import { PROBLEM_KINDS } from './problem.ts';

export const reportProblem = defineTool({
  name: 'report_problem',
  description:
    'Take a report that something went wrong with their order, even if they want money back. It ends the turn: ' +
    'code apologises, gives the facts and the policy, asks for what is missing and opens a case for staff.',
  input: z.object({
    kind: z.enum(PROBLEM_KINDS).describe('missing: part of the order. damaged: or faulty'),
    orderId: optional(z.string()).describe('Only if it is clear which'),
    item: optional(z.string().max(200)),
  }),
  run: async (problem) => ({ output: { outcome: 'taken_up' }, problem }),
});
