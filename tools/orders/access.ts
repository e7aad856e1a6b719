import { emailKey, type Order } from './order.ts';

/** A customer whom the shop has vouched for. */
export interface Customer {
  id?: string;
  email?: string;
  name?: string;
}

export interface Credentials {
  customer?: Customer;
  /** An email that came with an order number. It opens that order only, so lists never pass one. */
  typedEmail?: string;
  /** Staff see every order. No tool passes this. */
  isStaff?: boolean;
}

function sameEmail(left: string | undefined, right: string | undefined): boolean {
  return !!left && !!right && emailKey(left) === emailKey(right);
}

/** The one rule of who sees an order, whichever store it came from. */
export function visibleOrder(
  order: Order,
  { customer, typedEmail, isStaff }: Credentials,
): Order | undefined {
  const isOwner =
    (!!customer?.id && customer.id === order.customerId) || sameEmail(customer?.email, order.email);
  if (isOwner || isStaff) return order;
  if (!sameEmail(typedEmail, order.email)) return undefined;

  const {
    shippingAddress: _address,
    customerId: _customerId,
    changes: _changes,
    paymentMethod: _method,
    ...guestView
  } = order;
  return guestView;
}

/** An order as a conversation may see it, by its customer or by any email typed there; undefined if it may not. */
export function visibleTo(
  order: Order,
  customer: Customer | undefined,
  typedEmails: string[],
): Order | undefined {
  return [undefined, ...typedEmails]
    .map((typedEmail) => visibleOrder(order, { customer, typedEmail }))
    .find(Boolean);
}
