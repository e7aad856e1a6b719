import type { Order } from '../orders/order.ts';
import { nfkc } from '../unicode.ts';
import type { Findings } from './findings.ts';

/** The email addresses in a cell such as `Ann <a@example.com>`. Unlike in a chat, they may be in any script. */
function addressesIn(written: string): string[] {
  const words = nfkc(written).split(/[\s<>()[\]",;:|/?、。]+/);
  return words.map((word) => word.replace(/^'|['.]$/g, '')).filter((word) => /^[^@]+@[^@]+$/.test(word));
}

/** Reduces an order's email to one bare address, as look-ups need, and warns if no customer could see the order. */
export function withOwner(order: Order, row: number, findings: Findings): Order {
  const { email: written, ...rest } = order;
  const [email, ...others] = addressesIn(written ?? '');

  if (written && !email) findings.warn(row, 'its email is no address, and was left out.');
  if (others.some((other) => other.toLowerCase() !== email?.toLowerCase()))
    findings.warn(row, 'it has several email addresses, and only the first can see the order.');
  if (!email && !order.customerId)
    findings.warn(
      row,
      'the order has no email or customer id, so no customer can see it, even if it replaces one that had. ' +
        'Import an export that has them.',
    );
  return email ? { ...order, email } : rest;
}
