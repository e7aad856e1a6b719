/** A message as it is stored, and the part of it that leaves the service. */
import type { Provenance } from '../../fallbacks/provenance.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { Citation } from '../../tools/tool.ts';
import type { ActionCard, Attachment, Author, Choice, Form, Message } from '../protocol/message.ts';

export interface StoredMessage {
  author: Author;
  text: string;
  /** The name of the member of staff who wrote it. */
  name?: string;
  /** The id that the customer's channel gave the message. */
  clientId?: string;
  files?: Attachment[];
  /** The id of the latest customer message that it answers. */
  replyTo?: string;
  orders?: Order[];
  sources?: Provenance[];
  citations?: Citation[];
  /** The end of `text` that says the data came from a backup. */
  notice?: string;
  choices?: Choice[];
  form?: Form;
  action?: ActionCard;
}

/** The message as sockets and the API show it. A stored field that is not named here stays inside. */
export function messageOf({ id, at, message }: { id: string; at: string; message: StoredMessage }): Message {
  const { author, text, name, clientId, files, replyTo } = message;
  const { orders, sources, citations, notice, choices, form, action } = message;
  const shown = { name, clientId, files, replyTo, orders, sources, citations, notice, choices, form, action };
  return { id, at, author, text, ...shown };
}

/** A message's text followed by its files' names, for where files cannot be shown. */
export function plainTextOf({ text, files = [] }: Pick<StoredMessage, 'text' | 'files'>): string {
  return [text, ...files.map(({ name }) => `[${name}]`)].join(' ').trim();
}
