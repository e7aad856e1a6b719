/** Channels, and what staff see of a message that came by email. */
import { z } from 'zod';

export const channelSchema = z
  .enum(['widget', 'email', 'command'])
  .describe('How the conversation began. `command` is `holdline ask` or an evaluation.');

export const receivedMailSchema = z
  .object({
    email: z.string().describe('The From address, which proves nothing. Empty if the mail has none.'),
    name: z.string(),
    cc: z.array(z.string()).optional().describe('Up to 20 addresses in Cc. No reply goes to them.'),
    replyTo: z.array(z.string()).optional().describe('The same for Reply-To.'),
    subject: z.string(),
    kind: z.enum(['person', 'relayed', 'automatic', 'list', 'own', 'bounce', 'unreadable']),
    dmarc: z.enum(['pass', 'fail', 'unknown']).describe("Whether it came from the address's domain."),
    cutText: z.string().describe('The end of a long mail, then its quotes and signature.'),
    problems: z.array(z.string()).describe('Why it got no answer, or what of it could not be kept.'),
    refersTo: z.string().optional().describe('A conversation that it answers, but may not continue.'),
    messageId: z.string().optional(),
    answers: z.array(z.string()).describe('The ids of the mails that it answers, nearest first.'),
  })
  .describe('The mail that a message came in.');

export type Channel = z.output<typeof channelSchema>;
export type ReceivedMail = z.output<typeof receivedMailSchema>;
