/**
 * Who may see a message: which widget shows it and its files, and which address it is mailed to.
 *
 * - An email conversation's messages go to its one address.
 * - A mail that joins a chat, and staff's answers to it, belong to that mail's address. They are mailed only there, and
 *   only a widget that has proved the address shows them.
 * - News of an order is stored only where the order was proved, so that widget shows it. It is mailed only to the
 *   order's address.
 * - An address that the customer has withdrawn gets nothing. Neither it nor one that they replaced can join the chat.
 */
import { emailKey } from '../../tools/orders/order.ts';
import type { Owner } from '../protocol/chat.ts';
import type { Channel } from '../protocol/mail.ts';
import { isStaffUpload } from './attachments/attached.ts';
import type { DeskState } from './desk-state.ts';
import type { EventOf, NewEvent } from './events.ts';
import { type Standing, vouchedFor } from './guest-state.ts';

/** The part of a conversation's state that decides an audience. */
type State = DeskState & Standing & { channel: Channel; owner: Owner; answeredFrom?: string };

type Message = EventOf<'message'>;

export interface Delivery {
  to: string;
  /** Whether it is mailed even to a customer who has the widget open. */
  isAlways: boolean;
  /** Why it may not go to `to`, which staff are told. */
  refusal?: string;
}

const isAmong = (emails: string[] | undefined, email: string) =>
  !!emails?.some((one) => emailKey(one) === emailKey(email));

const isWithdrawn = (email: string, state: DeskState) =>
  !!state.isEmailWithdrawn || isAmong(state.withdrawnEmails, email);

/** Whether an address may not take part in a chat: it was erased, withdrawn, or stored by mistake. */
export const isBarred = (email: string, state: DeskState) =>
  !email || isWithdrawn(email, state) || isAmong(state.misreadEmails, email);

/** The address that the customer left, or else the one that was vouched for. */
export const replyAddressOf = (state: State) =>
  state.isEmailWithdrawn ? undefined : (state.replyEmail ?? vouchedFor(state)?.email);

/** Whether the customer writes by mail. Its answers reach only the address, but anyone can write from it. */
export const isByMail = ({ channel, answeredFrom }: State) =>
  channel === 'email' || answeredFrom !== undefined;

/** Whether a mail from this address may join a conversation, whose letters have gone to `writtenTo`. */
export function mayContinue(from: string, state: State, writtenTo: string[]): boolean {
  const { address, answeredFrom } = state;
  if (address !== undefined) return address === from;
  // Staff's replies in a chat go to whoever has answered, so a second address must not take those over.
  const current = answeredFrom
    ? [answeredFrom]
    : [replyAddressOf(state) ?? '', vouchedFor(state)?.email ?? ''];
  return isAmong(current, from) && !isBarred(from, state) && isAmong(writtenTo, from);
}

/** Marks a new event as for one address alone, if it came to a chat by mail or is staff's answer to that. */
export function withAudience(event: NewEvent, { channel, answeredFrom }: State): NewEvent {
  if (event.type !== 'message' || channel !== 'widget') return event;

  const onlyFor = event.mail?.email ?? (event.message.author === 'human' ? answeredFrom : undefined);
  return onlyFor === undefined ? event : { ...event, onlyFor };
}

/** Whether something is for everyone in the conversation, or for the address that a widget has proved. */
export const isShownTo = ({ onlyFor }: { onlyFor?: string }, proved: string | undefined) =>
  onlyFor === undefined || (!!proved && emailKey(proved) === onlyFor);

/** Whether a widget may show a message. An automatic mail is only for staff. */
export const isShownInWidget = (event: Message, proved: string | undefined) =>
  isShownTo(event, proved) && !(event.mail && !event.sender);

/** Whether a widget may download a file, given the messages that carry it. With none, only its own upload is open. */
export const isFileShown = (fileId: string, carriers: Message[], proved: string | undefined) =>
  carriers.length > 0 ? carriers.some((event) => isShownInWidget(event, proved)) : !isStaffUpload(fileId);

/** Where a message is mailed; undefined if nowhere. `changeAddress` is that of the change that it tells of, if any. */
export function deliveryOf(event: Message, state: State, changeAddress?: string): Delivery | undefined {
  const { author, action } = event.message;
  if (state.channel === 'command' || event.mail || action?.state === 'expired') return undefined;

  const ordersAddress = event.mailTo ?? changeAddress;
  const only = state.address ?? event.onlyFor;
  if (only !== undefined) {
    if (event.isNotice) return undefined;
    return { to: only, isAlways: true, refusal: refusalFor(only, state, ordersAddress) };
  }

  const isAlways = !!action && state.owner !== 'bot' && isByMail(state);
  const to = author === 'human' ? replyAddressOf(state) : isAlways ? ordersAddress : event.mailTo;
  return to && !isWithdrawn(to, state) ? { to, isAlways } : undefined;
}

function refusalFor(to: string, state: State, ordersAddress = to): string | undefined {
  if (!to) return 'the mail that opened this conversation has no sender';
  if (isBarred(to, state)) return 'the customer has withdrawn that address';
  return emailKey(ordersAddress) === to ? undefined : 'the order has another address';
}

/** The address for a message that was queued for `to`, given any that was misread or withdrawn since; empty if none. */
export function recipientOf({ message, onlyFor }: Message, to: string, state: State): string {
  if (onlyFor !== undefined) return isBarred(onlyFor, state) ? '' : onlyFor;
  if (message.author !== 'human') return isWithdrawn(to, state) ? '' : to;
  return state.withdrawnEmails || isBarred(to, state) ? (replyAddressOf(state) ?? '') : to;
}
