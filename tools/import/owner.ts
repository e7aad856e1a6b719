import type { Order } from '../orders/order.ts';
import type { Findings } from './findings.ts';

/** As in `Ann <a@example.com>` or `mailto:a@example.com`. Unlike in a chat, an address may be in any script. */
function addressesIn(written: string): string[] {
  const words = written.normalize('NFKC').split(/[\s<>()[\]",;:|/?、。]+/);
  return words.map((word) => word.replace(/^'|['.]$/g, '')).filter((word) => /^[^@]+@[^@]+$/.test(word));
}

/** Leaves an order one plain address, which is what look-ups compare, and warns if nobody could see it. */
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
