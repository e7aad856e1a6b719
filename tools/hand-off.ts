import { z } from 'zod';
import { defineTool, optional } from './tool.ts';

export const handOff = defineTool({
  name: 'hand_off',
  description:
    'Pass the conversation to a member of staff. Use it when the customer asks for a person, ' +
    'or accepts your offer of one. The customer is told automatically.',
  // A missing reason must not stand between a customer and a person.
  input: z.object({ reason: optional(z.string()).describe('One sentence for the staff') }),
  run: async ({ reason = 'The assistant asked for a person.' }) => ({
    output: { outcome: 'handed_off' },
    handoff: reason,
  }),
});
