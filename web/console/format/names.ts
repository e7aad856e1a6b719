import type { Entry, HandoffKind } from '../../../server/protocol/desk.ts';
import { guestLabel } from '../../../server/protocol/staff-socket.ts';

export const HANDOFF_NAMES: Record<HandoffKind, string> = {
  asked: 'Asked for a person',
  agent: 'The agent passed it on',
  workflow: 'A workflow passed it on',
  repeated_failures: 'The bot could not help',
  outage: 'Orders were unreachable',
  error: 'The bot failed',
};

/** A guest goes by the end of their conversation's id, so that two can be told apart. */
export function customerName({ id, customer }: { id: string; customer: Partial<Entry['customer']> }): string {
  const known = customer.name ?? customer.email ?? customer.replyEmail;
  return known ?? (customer.id ? `Customer ${customer.id}` : guestLabel(id));
}

/** Who has a conversation that is assigned. */
export const holderName = ({ assignee }: Entry) => assignee?.name ?? 'Another system';

/** Whether someone other than `me` has it. */
export const isColleagues = ({ list, assignee }: Entry, me: { id: string }) =>
  list === 'assigned' && assignee?.id !== me.id;

/** `return_requested` as `Return requested`. */
export function inWords(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
}
