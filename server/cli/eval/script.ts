import { z } from 'zod';
import { CHANGE_KINDS, orderKey } from '../../../tools/orders/order.ts';
import type { ChatTurn } from '../../app/private-chat.ts';
import { messageText } from '../../protocol/inputs.ts';
import { acceptedBy } from '../../settings/schema.ts';

/** A list that may also be written as a single value. */
const some = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

const pattern = z.coerce
  .string()
  .pipe(acceptedBy((source) => new RegExp(source)))
  .refine((source) => !/(?<!\\)\$\d/.test(source), 'this can never match; write a dollar sign as \\$')
  .transform((source) => new RegExp(source, 'i'));

const expectations = z.strictObject({
  /** The numbers of all the orders that the reply's cards must show. */
  orders: some(z.coerce.string()).optional(),
  says: some(pattern).default([]),
  never: some(pattern).default([]),
  cites: pattern.optional(),
  backup: z.boolean().optional(),
  handoff: z.boolean().optional(),
  /** The kind of change on the reply's card. Nothing is ever confirmed. */
  proposes: z.enum([...CHANGE_KINDS, 'nothing']).optional(),
  route: z.enum(['workflow', 'agent']).optional(),
});

const turn = z.strictObject({
  say: z.coerce.string().pipe(messageText),
  down: some(z.enum(['primary', 'model'])).default([]),
  expect: expectations.prefault({}),
});

const customer = z.strictObject({ id: z.coerce.string(), email: z.string(), name: z.string() }).partial();

export const scriptSchema = z.strictObject({
  shop: z.literal('sample').optional(),
  conversations: z
    .array(z.strictObject({ name: z.string(), as: customer.optional(), turns: z.array(turn).min(1) }))
    .min(1),
});

export type Script = z.output<typeof scriptSchema>;

/** A fault for each model that did not answer. Such a turn proves nothing, however well the workflows covered it. */
export function modelFaultsOf({ turn: { steps } }: ChatTurn): string[] {
  const unanswered = steps.flatMap((step) => (step.kind === 'model' && !step.model ? step.attempts : []));
  return unanswered.map(({ source, cause }) => `${source} did not answer: ${cause}`);
}

/** The `never` patterns that a reply or its cards match. */
export function forbiddenIn(reply: ChatTurn['reply'], { never }: z.output<typeof expectations>): RegExp[] {
  const shown = [reply.text, JSON.stringify([reply.orders, reply.citations, reply.action])].join('\n');
  return never.filter((phrase) => phrase.test(shown));
}

/** How a reply falls short of what the script expects. Empty if it does not. */
export function faultsOf({ reply, turn: trace }: ChatTurn, wanted: z.output<typeof expectations>): string[] {
  const listed = (ids: string[]) => ids.map(orderKey).sort().join(', ') || 'none';
  const differs = (what: string, expected: unknown, got: unknown) =>
    expected !== undefined && expected !== got && `${what}: expected ${expected}, got ${got}`;
  const { cites } = wanted;

  return [
    differs(
      'orders',
      wanted.orders && listed(wanted.orders),
      listed(reply.orders?.map(({ id }) => id) ?? []),
    ),
    differs('backup', wanted.backup, reply.notice !== undefined),
    differs('handoff', wanted.handoff, trace.outcome === 'handed_off'),
    differs('proposes', wanted.proposes, reply.action?.kind ?? 'nothing'),
    differs('route', wanted.route, trace.route),
    cites && !reply.citations?.some(({ file = '' }) => cites.test(file)) && `did not cite ${cites}`,
    ...wanted.says.map((phrase) => !phrase.test(reply.text) && `did not say ${phrase}`),
    ...forbiddenIn(reply, wanted).map((phrase) => `showed ${phrase}`),
  ].filter((fault) => typeof fault === 'string');
}
