/** A shop's tool as the agent and the workflows get it. Who is asking, and whose order it is, are settled here. */
import { z } from 'zod';
import { valueAt } from '../../fallbacks/paths.ts';
import { resultOf } from '../changes/change.ts';
import { type Codes, codeVerdict } from '../changes/verification.ts';
import type { getOrder } from '../orders/get-order.ts';
import { orderNumber } from '../orders/order.ts';
import { placeholdersIn } from '../template.ts';
import { type Tool, type ToolContext, type ToolResult, toolError } from '../tool.ts';
import type { Offer } from './custom.ts';
import { type Guarded, reader } from './guarded.ts';
import { proposeCall } from './propose-call.ts';

export interface OfferParts {
  getOrder: ReturnType<typeof getOrder>;
  codes: Codes;
}

const UNKNOWN_INPUT = z.looseObject({});
const ORDER_ID = orderNumber.describe("The number of the customer's order");

const refusal = (outcome: string, advice: string) => ({ output: { outcome, advice } });

export function offered(
  line: [Guarded, ...Guarded[]],
  { getOrder, codes }: OfferParts,
): Tool<Record<string, unknown>> {
  const [{ custom }] = line;
  const { name, write } = custom;
  const read = reader(line);
  const places = [
    ...line.flatMap((one) => one.custom.places),
    ...placeholdersIn([custom.title, custom.done]),
  ];
  const needed = (root: string) => places.filter((place) => place.split('.')[0] === root);
  const needsCustomer = write || line.some((one) => one.custom.signedIn) || needed('customer').length > 0;
  const needsOrder = needed('order').length + needed('orderId').length > 0;

  const completed = new WeakMap<Offer, Offer>();
  function offer(): Offer | undefined {
    const own = line.map((one) => one.custom.offer()).find(Boolean);
    if (!own || !needsOrder || 'orderId' in own.input.shape) return own;
    if (!completed.has(own))
      completed.set(own, { ...own, input: own.input.safeExtend({ orderId: ORDER_ID }) });
    return completed.get(own);
  }

  async function run(input: Record<string, unknown>, context: ToolContext): Promise<ToolResult> {
    const { asker } = context;
    const current = offer();
    if (!current) return toolError(`${name} is not answering. Reply with a cannot part.`);
    if (asker.isExpired) return refusal('sign_in_expired', 'Ask the customer to sign in again.');

    const orderId = input.orderId === undefined ? undefined : String(input.orderId);
    if (write && !asker.customer) {
      const verdict = await codeVerdict({ kind: 'call', tool: name, input, orderId }, asker, codes);
      return verdict
        ? resultOf(verdict)
        : refusal('needs_email', 'Ask the customer to type the email that they order with.');
    }

    const { id, email, name: customerName } = asker.customer ?? {};
    const customer = asker.customer && { id: id || undefined, email, name: customerName };
    const isLacking = (place: string) => place !== 'customer.name' && !valueAt({ customer }, place);
    if (needsCustomer && (!customer || needed('customer').some(isLacking)))
      return refusal('needs_sign_in', 'Only a signed-in customer can use this. Ask them to sign_in.');

    // For a write, an email that was only typed opens no order.
    const looking = write ? { ...context, asker: { ...asker, typedEmails: [] } } : context;
    const lookUp =
      orderId === undefined ? undefined : await getOrder.run({ orderId, email: undefined }, looking);
    const order = lookUp?.orders?.[0];
    if (lookUp && !order) return lookUp;

    const lacking = needed('order').find((place) => valueAt({ order }, place) === undefined);
    const data = { tool: name, value: undefined, freeTexts: [] };
    if (lacking) return { ...lookUp, ...refusal('no_match', `There is no ${lacking} on record.`), data };

    const { conversationId } = asker;
    const invocation = {
      input: order ? { ...input, orderId: order.id } : input,
      customer,
      order,
      conversationId,
    };
    const result =
      write && customer
        ? proposeCall(custom, current, { ...invocation, customer }, asker)
        : await read(invocation, context);
    return lookUp ? withOrder(result, lookUp) : result;
  }

  return {
    name,
    run,
    isShops: true,
    isWrite: write,
    isKnown: () => offer() !== undefined,
    get description() {
      return `${offer()?.description}${write ? ' It only shows a card, which the customer must confirm.' : ''}`;
    },
    get input() {
      return offer()?.input ?? UNKNOWN_INPUT;
    },
  };
}

/** Adds the order's card to a result. If the order came from the backup, that is the source the customer is told. */
function withOrder(
  result: ToolResult,
  { orders, source, isOrderSystemUp, attempts = [] }: ToolResult,
): ToolResult {
  return {
    ...result,
    ...((source?.backup || !result.source) && { source, isOrderSystemUp }),
    orders,
    attempts: [...attempts, ...(result.attempts ?? [])],
  };
}
