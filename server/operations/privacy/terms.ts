/** The strings by which a customer's data is found. A tombstone holds their hashes. */
import { createHash } from 'node:crypto';
import { findEmails } from '../../../tools/orders/emails.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { byNumber, ORDER_TERMS } from '../../../tools/orders/store.ts';
import type { ConversationEvent } from '../../conversations/events.ts';

/** Matches what may be an order number or a tracking number. */
export const REFERENCE = /[a-z\d]+(?:[-_./][a-z\d]+)*/gi;

/** Matches a reference that would not turn up by chance as an amount or a postal code. */
export const DISTINCTIVE = /^(?=.*\d)(?:(?=.*[a-z]).{5,}|.{10,})$/i;

export const hashOf = (term: string) => createHash('sha256').update(term).digest('hex');

export const termsOf = ({ id, email }: { id?: string; email?: string }) =>
  ORDER_TERMS.ofQuery({ kind: 'customer', customerId: id, email });

export const ownerTermsOf = ({ customerId, email }: Pick<Order, 'customerId' | 'email'>) =>
  termsOf({ id: customerId, email });

export const referenceTermsOf = (reference: string) => ORDER_TERMS.ofQuery(byNumber(reference));

/** The terms of an address as written, and without a last word that may only touch it: `ana@example.com.pdf`. */
export const termsOfWritten = (email: string) =>
  [...new Set([email, email.replace(/(?<=@.+\..+)\.[a-z]{3,}$/, '')])].flatMap((one) =>
    termsOf({ email: one }),
  );

/** The terms of the customer whom the shop's identity token names in this event, or whose email conversation it opens. */
export function signedTermsOf(event: ConversationEvent): string[] {
  if (event.type === 'opened') return termsOf({ id: event.customerId, email: event.mail?.email });
  return event.type === 'message' ? termsOf(event.sender?.customer ?? {}) : [];
}

/** The terms of the customer whose order staff have changed in this event, if its conversation was opened for that. */
export const changedForTermsOf = (event: ConversationEvent) =>
  event.type === 'action' && event.action.staff && event.action.staff.told !== 'conversation'
    ? termsOf(event.action.customer)
    : [];

/** Every customer and order that an event names, whoever wrote it and why. */
export function termsNamedIn(event: ConversationEvent): string[] {
  const whole = JSON.stringify(event).replace(/\\+[nrt"]/g, ' ');
  const text = event.type === 'message' ? event.message.text : event.type === 'note' ? event.text : '';
  const orders = (event.type === 'message' && event.message.orders) || [];
  return [
    ...signedTermsOf(event),
    ...changedForTermsOf(event),
    ...findEmails(whole).flatMap(({ email }) => termsOfWritten(email)),
    ...orders.flatMap(ownerTermsOf),
    ...(text.match(REFERENCE) ?? []).filter((word) => DISTINCTIVE.test(word)).flatMap(referenceTermsOf),
  ];
}
