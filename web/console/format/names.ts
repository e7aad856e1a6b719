import type { Entry, HandoffKind } from '../../../server/protocol/desk.ts';
import { guestLabel } from '../../../server/protocol/staff-socket.ts';

export const HANDOFF_NAMES: Record<HandoffKind, string> = {
  asked: 'Asked for a person',
  agent: 'The agent passed it on',
  workflow: 'A workflow passed it on',
  problem: 'Reported a problem',
  repeated_failures: 'The bot could not help',
  outage: 'Orders were unreachable',
  error: 'The bot failed',
  email: 'An email for staff',
};

/** The name to show for a customer. A guest is named by the end of their conversation's id, to tell two apart. */
export function customerName({ id, customer }: { id: string; customer: Partial<Entry['customer']> }): string {
  const known = customer.name ?? customer.email ?? customer.replyEmail;
  return known ?? (customer.id ? `Customer ${customer.id}` : guestLabel(id));
}

/** The name of whoever has an assigned conversation. */
export const holderName = ({ assignee }: Entry) => assignee?.name ?? 'Another system';

/** Whether a conversation is assigned to someone other than `me`. */
export const isColleagues = ({ list, assignee }: Entry, me: { id: string }) =>
  (list === 'assigned' || list === 'snoozed') && assignee?.id !== me.id;

/** Turns a code such as `return_requested` into `Return requested`. */
export function inWords(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
}
