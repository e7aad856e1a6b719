import { isDeepStrictEqual } from 'node:util';
import { resultOf } from '../changes/change.ts';
import type { Customer } from '../orders/access.ts';
import { fillText } from '../template.ts';
import { type Asker, type ToolResult, toolError } from '../tool.ts';
import type { Call } from './call.ts';
import { type Custom, type Invocation, type Offer, valuesOf, type Wordings } from './custom.ts';
import { inline, isBlank, labelOf } from './labelled.ts';

/** The longest card that a customer can be expected to read before they confirm. */
const MAX_CARD_LENGTH = 2_000;

/** An argument as it is sent. A blank one shows too, since it may clear a field. */
const asSent = (value: unknown) => (isBlank(value) ? (JSON.stringify(value) ?? '') : String(value));

/** Works out a card that shows every argument, so that nothing is sent which the customer has not seen. */
export function proposeCall(
  custom: Custom,
  offer: Offer,
  invocation: Invocation & { customer: Customer },
  asker: Asker,
): ToolResult {
  const { input, customer, order } = invocation;
  const filled = (each: Wordings): Wordings =>
    Object.fromEntries(
      Object.entries(each).map(([tag, text]) => [tag, fillText(text, valuesOf(invocation))]),
    );
  const title = filled(custom.title ?? {});
  const isInTitle = (name: string) =>
    name === 'orderId' && Object.values(title).every((text) => text.includes(order?.id ?? ''));

  const facts = Object.entries(input)
    .filter(([name, value]) => value !== undefined && !isInTitle(name))
    .map(
      ([name, value]) =>
        `${offer.input.shape[name]?.meta()?.title ?? labelOf(name)}: ${inline(value, asSent)}`,
    );
  if (facts.join('').length > MAX_CARD_LENGTH)
    return toolError(`The arguments for ${custom.name} are longer than ${MAX_CARD_LENGTH} characters.`);

  const subject = { kind: 'call', tool: custom.name, orderId: order?.id } as const;
  const done = custom.done && filled(custom.done);
  // As it will come back from storage, so that it compares with one that has.
  const change: Call = JSON.parse(
    JSON.stringify({ ...subject, input, order, title, facts, done, needsApproval: custom.approval }),
  );

  const isRepeat = asker.pendingChanges.some(
    (pending) =>
      pending.kind === 'call' &&
      pending.tool === change.tool &&
      isDeepStrictEqual(pending.input, change.input),
  );
  if (isRepeat)
    return resultOf({
      ...subject,
      outcome: 'refused',
      objection: { is: 'forbidden', code: 'pending' },
      possible: [],
    });
  return resultOf({
    ...subject,
    outcome: 'proposed',
    change,
    customer,
    email: customer.email ?? order?.email,
  });
}
