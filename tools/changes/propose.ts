import type { OrderLookup } from '../orders/lookup.ts';
import { type Miss, type Refused, refuse, reportMiss } from '../orders/misses.ts';
import { type ChangeKind, type Order, orderKey } from '../orders/order.ts';
import type { ProductLookup } from '../products/lookup.ts';
import { report, type StoreReport } from '../report.ts';
import type { Asker, ToolContext, ToolResult } from '../tool.ts';
import { assess, needsProducts } from './assess.ts';
import { type ChangeRequest, type Gap, resultOf, type Verdict } from './change.ts';
import { variantKeysOf } from './items.ts';
import { kindsFor } from './rules.ts';
import { type Codes, codeVerdict } from './verification.ts';

export interface ChangeParts {
  orders: OrderLookup;
  products: ProductLookup;
  codes: Codes;
  timeZone: string;
}

export type ChangeOutput =
  | (StoreReport & { outcome: Verdict['outcome'] })
  | (StoreReport & { outcome: 'incomplete'; order: Order; problem: Gap; advice: string })
  | { outcome: 'other_tool'; use: ChangeKind }
  | Miss
  | Refused;

const ADVICE = {
  needs_reason: 'Ask which of these reasons applies. No other is accepted.',
  needs_address: 'Ask the customer for the missing parts of the new address.',
  needs_items: 'Ask which items.',
  unknown_item: 'The order has no such item, or more than one. Use a SKU from the order.',
  too_many: 'The order does not have that many left.',
  needs_variant: "Call get_product with the item's SKU, and pass the SKU of the variant that they want.",
  not_a_variant: 'newSku must be another variant of the same product. See get_product.',
  out_of_stock: 'That variant is out of stock. Tell the customer, and offer the others.',
};

/** Each kind of change as a verb for staff, to fill "wants to … order A-1042". */
export const WANTS: Record<ChangeKind, string> = {
  cancel_order: 'cancel',
  change_address: 'change the address of',
  swap_items: 'swap items in',
  return_items: 'return items from',
  exchange_items: 'exchange items from',
};

/** Pairs a swap with an exchange, which are the same request before and after shipping. */
export const COUNTERPARTS: Partial<Record<ChangeKind, ChangeKind>> = {
  swap_items: 'exchange_items',
  exchange_items: 'swap_items',
};

const settled = (verdict: Verdict): ToolResult<ChangeOutput> => ({
  ...resultOf(verdict),
  ...(verdict.outcome === 'refused' &&
    verdict.kind !== 'call' &&
    verdict.objection.is === 'for_staff' && {
      handoff: `The customer wants to ${WANTS[verdict.kind]} order ${verdict.orderId}. ${verdict.objection.why}`,
    }),
});

/** Whether the order has a pending change of this kind or a pending cancellation, which this could only repeat or undo. */
export function clashes(
  { kind, orderId }: ChangeRequest,
  { pendingChanges }: Pick<Asker, 'pendingChanges'>,
): boolean {
  return pendingChanges.some(
    (pending) =>
      orderKey(pending.orderId ?? '') === orderKey(orderId) && [kind, 'cancel_order'].includes(pending.kind),
  );
}

/** Checks who is asking and what the rules say, and works out a card. It changes nothing. */
export async function propose(
  request: ChangeRequest,
  { asker, rules, ...watching }: ToolContext,
  { orders, products, codes, timeZone }: ChangeParts,
): Promise<ToolResult<ChangeOutput>> {
  const { kind, orderId } = request;
  if (asker.isExpired) return refuse('sign_in_expired', orderId);
  if (!asker.customer) {
    const verdict = await codeVerdict(request, asker, codes);
    return verdict ? settled(verdict) : refuse('needs_email', orderId);
  }

  const { id, email, name } = asker.customer;
  const customer = { id, email, name };
  const reading = await orders.find(orderId, { customer }, watching);
  const order = reading.kind === 'found' ? reading.value[0] : undefined;
  if (!order) return reportMiss(reading, orderId);

  const possible = kindsFor(order, rules, timeZone);
  const counterpart = COUNTERPARTS[kind];
  if (counterpart && possible.includes(counterpart) && !possible.includes(kind))
    return { output: { outcome: 'other_tool', use: counterpart } };

  const skus = variantKeysOf(order.items);
  const stock = needsProducts(kind) ? await products.withSkus(skus, watching) : undefined;
  const circumstances = {
    rules,
    timeZone,
    askedAt: new Date().toISOString(),
    products: stock?.kind === 'found' ? stock.value : [],
  };
  const assessed = clashes(request, asker)
    ? { objection: { is: 'forbidden', code: 'pending' } as const }
    : assess(request, order, circumstances);

  const basis = [reading, stock].find((one) => one?.kind === 'found' && one.source.backup) ?? reading;
  const withOrder = ({ output, ...rest }: ToolResult<ChangeOutput>) => ({
    ...rest,
    ...report(basis, output),
    orders: [order],
  });
  const subject = { kind, orderId: order.id };

  if ('change' in assessed)
    return withOrder(
      settled({
        ...subject,
        outcome: 'proposed',
        change: assessed.change,
        customer,
        email: customer.email ?? order.email,
      }),
    );

  const { objection } = assessed;
  if (objection.is !== 'incomplete')
    return withOrder(settled({ ...subject, outcome: 'refused', objection, possible }));
  return withOrder({
    output: { outcome: 'incomplete', order, problem: objection, advice: ADVICE[objection.code] },
  });
}
