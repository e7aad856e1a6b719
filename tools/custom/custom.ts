/** A tool of the shop's own, whether it is an HTTP route, a tool on an MCP server or a function. */

import { z } from 'zod';
import { milliseconds } from '../fields.ts';
import type { Customer } from '../orders/access.ts';
import type { Order } from '../orders/order.ts';
import { placeholdersIn } from '../template.ts';

/** The places that a template may use besides the tool's input. Code supplies each, never a model. */
export const GIVEN = ['customer.id', 'customer.email', 'customer.name', 'conversation.id', 'order'];

export const toolName = z.string().regex(/^[a-z]\w{0,63}$/i, 'expected a name made of letters, digits and _');

/** One wording, or one for each language. A language that is missing gets the first. */
export const wordings = z.union(
  [
    z
      .string()
      .min(1)
      .transform((text): Record<string, string> => ({ en: text })),
    z.record(z.string(), z.string().min(1)).refine((each) => Object.keys(each).length > 0),
  ],
  'expected a text, or one for each language',
);

export type Wordings = z.output<typeof wordings>;

export const inLanguage = (each: Wordings, tag: string) => each[tag] ?? Object.values(each)[0] ?? '';

/** The settings that every kind shares. */
export const behaviourShape = {
  write: z.boolean().optional(),
  title: wordings.optional(),
  done: wordings.optional(),
  says: wordings.optional(),
  approval: z.boolean().default(false),
  signedIn: z.boolean().default(false),
  backup: toolName.optional(),
  hedgeMs: milliseconds.default(1_500),
  deadlineMs: milliseconds.default(8_000),
  restMs: milliseconds.default(10_000),
};

type Behaviour = z.output<z.ZodObject<typeof behaviourShape>>;

export function checkBehaviour(
  { write, title, done, says, approval, backup }: Behaviour,
  context: z.RefinementCtx,
): void {
  if (write && !title) context.addIssue('a write needs a title, for the card that the customer confirms');
  if (write && backup) context.addIssue('a write has no backup: it waits until its own system is up');
  if (write && says) context.addIssue('says is for a tool that reads; a write has done');
  for (const place of placeholdersIn(says).filter((one) => one.split('.')[0] !== 'data'))
    context.addIssue(`says can show only what the tool returns, such as {data.${place}}`);
  if (!write && (title || done || approval))
    context.addIssue('title, done and approval are for a tool with write: true');
}

export interface Invocation {
  input: Record<string, unknown>;
  customer?: Customer;
  /** The order that `input.orderId` names, which the customer has been shown to own. */
  order?: Order;
  conversationId: string;
  /** The id of a write's action: the same for every try of one confirmed card. */
  actionId?: string;
}

export const valuesOf = ({ input, customer, order, conversationId }: Invocation) => ({
  // Whatever an input is called, it cannot stand in for these.
  ...Object.fromEntries(Object.entries(input).filter(([name]) => !name.includes('.'))),
  customer,
  order,
  conversation: { id: conversationId },
});

export interface Offer {
  description: string;
  input: z.ZodObject;
}

/** The error for a working system that refused this one call. The message may reach a model. */
export class TurnedDown extends Error {}

export interface Custom extends Behaviour {
  name: string;
  /** The names of the places in its templates, such as `customer.email`. */
  places: string[];
  /** The tool's description and input; undefined until its MCP server has described it. */
  offer(): Offer | undefined;
  /** Calls the tool. Resolves to undefined for "no such thing". */
  call(invocation: Invocation, signal: AbortSignal): Promise<unknown>;
  /** Checks that the tool's system is up, and changes nothing. */
  probe(signal: AbortSignal): Promise<unknown>;
  /** What a passing probe proves, if it does not reach the tool itself. */
  probeShows?: string;
}

/** The error for a failure that the system reported in words, which do not show whether it had acted by then. */
export class FailedMidway extends TurnedDown {}
