import type { Customer } from '../../tools/orders/access.ts';

/** A customer as the shop's signed token names them. */
export type TokenCustomer = Customer & { id: string; expiresAtMs: number };

/** Who wrote a message, and on whose word. Its turn acts on this, even after a restart. */
export type Sender = { network: string; locale?: string; timeZone?: string } & (
  | { trust: 'anonymous'; customer?: undefined }
  /** The shop has signed the customer in, until the token expires. */
  | { trust: 'token'; customer: TokenCustomer }
  /** A member of staff, or whoever runs a command, has named the customer. That does not expire. */
  | { trust: 'staff'; customer: Customer }
);

/** Release 1 stored no level of trust: its senders had a token, or were anonymous. */
export type StoredSender =
  Sender | (Omit<Sender, 'trust' | 'customer'> & { trust?: undefined; customer?: TokenCustomer });

export function senderOf(stored: StoredSender): Sender {
  if (stored.trust) return stored;
  const { customer, ...rest } = stored;
  return customer ? { ...rest, trust: 'token', customer } : { ...rest, trust: 'anonymous' };
}

export const hasExpired = (sender: Sender | undefined) =>
  sender?.trust === 'token' && sender.customer.expiresAtMs <= Date.now();
