export interface Correspondent {
  /** In lower case. */
  address: string;
  /** Empty if the mail gives none. */
  name: string;
}

/** An attachment, of any type and size. Its name and type are the sender's word. */
export interface MailFile {
  name: string;
  type: string;
  bytes: Uint8Array;
}

/** What sort of mail it is. Only a person's may be answered. */
export type Nature =
  | { kind: 'person' }
  /** A contact form's mail: it is from the shop's own or a no-reply address, and names someone else in Reply-To. */
  | { kind: 'relayed' }
  /** An out-of-office reply, a receipt, a notice of delay, or mail from a no-reply address. `cause` names the sign. */
  | { kind: 'automatic'; cause: string }
  | { kind: 'list'; cause: string }
  /** Mail from one of the shop's own addresses, such as a letter of Holdline's that came back. */
  | { kind: 'own' }
  /** A mail could not be delivered. `bouncedId` is that mail's Message-ID. */
  | { kind: 'bounce'; cause: string; bouncedId?: string }
  /** The mail is too large, broken, or has no one sender. It has whatever could be read, which may be nothing. */
  | { kind: 'unreadable'; cause: string };

/** One mail from the support mailbox. Message ids are given without their angle brackets. */
export type Arrival = Nature & {
  /** 32 hex digits. It is the same whenever and wherever this mail is read, and differs for any other mail. */
  id: string;
  /** The mail has lain for over a week, or predates the first start. Staff may have dealt with it, so the bot must not. */
  isOld: boolean;
  /** What the From header claims, which proves nothing. A person's mail always has one. */
  from?: Correspondent;
  /** The addresses in Cc and in Reply-To, without the sender's and the shop's own. Nothing is ever sent to them. */
  cc?: string[];
  replyTo?: string[];
  /** Whether the shop's own mail server found that the mail comes from the domain in `from`. */
  dmarc: 'pass' | 'fail' | 'unknown';
  /** On one line; empty if there is none. */
  subject: string;
  /** The sender's choice, so it may be missing or used before. */
  messageId?: string;
  /** The ids of the mails that it answers, nearest first: In-Reply-To, then References backwards. */
  answers: string[];
  /** What the sender newly wrote, as plain text. It is empty only if the mail has no text at all. */
  text: string;
  /** The quotes and the signature that were cut from `text`; empty if none were. */
  cutText: string;
  files: MailFile[];
};

/**
 * Stores an arrival for good before it resolves. It must be safe to call again with the same `id`. After it has
 * rejected a mail several times, it is given that `id` as `unreadable`, with no text and no files.
 */
export type Take = (arrival: Arrival) => Promise<void>;
