import type { Smtp } from '../../../fallbacks/clients/smtp.ts';
import type { Outbox } from '../../../fallbacks/outbox.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { domainOf, letterName } from './message-ids.ts';

export interface Letter {
  /** The Message-ID before its domain. It is the same on every attempt, so a mailbox can drop a copy after a lost acknowledgement. */
  id: string;
  /** A customer's address is given as an object, so that it is never read as a list of addresses. */
  to: string | { name: ''; address: string };
  replyTo?: string;
  /** Letters with the same `threadId` appear as one thread. */
  threadId?: string;
  /** The ids of the mail that it answers and of those before that, nearest first. */
  answers?: string[];
  /** A person wrote it. Every other letter is marked as automatic, so that no responder answers it. */
  isByPerson?: boolean;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
  subject: string;
  /** Plain text only, so that nothing a customer typed can become markup. */
  text: string;
  queuedAt: string;
  /** Parts of the text that must stay out of the log, even if the mail server quotes them. */
  secrets?: string[];
  /** Called once the letter is sent, or with the cause once it never will be. */
  onEnd?(refusal: string | undefined): void;
}

/** One kind of email: which events call for it, and what it says. */
export interface Mailing {
  /** The name that its rows are stored under in the outbox. */
  destination: string;
  /** The outbox row that an event calls for, if any. */
  rowFor(event: ConversationEvent): { lane: string; payload: string } | undefined;
  /** The letters to send now for an outbox row, which may be none. */
  letters(payload: string, signal: AbortSignal): Promise<Letter[]>;
}

interface Parts {
  outbox: Outbox;
  smtp: Smtp;
  from: string;
  mailings: Mailing[];
}

/** Sends every email, through the outbox. */
export function createMailer({ smtp, from, outbox, mailings }: Parts) {
  const idOf = (name: string) => `${name}@${domainOf(from)}`;

  async function send(letter: Letter): Promise<void> {
    const { id, threadId, answers = [], isByPerson, queuedAt, secrets = [], onEnd, ...content } = letter;
    // Some mail services replace a Message-ID, so the thread's own id is always among the references.
    const thread = threadId ? [idOf(letterName(threadId))] : [];
    const references = [...new Set([...thread, ...answers.toReversed()])].map((one) => `<${one}>`);
    const automatic = {
      'Auto-Submitted': answers.length > 0 ? 'auto-replied' : 'auto-generated',
      'X-Auto-Response-Suppress': 'All',
    };
    const mail = {
      ...content,
      from,
      messageId: `<${idOf(id)}>`,
      inReplyTo: answers[0] && `<${answers[0]}>`,
      references,
      headers: isByPerson ? {} : automatic,
    };

    const hidden = (text: string) => secrets.reduce((rest, secret) => rest.replaceAll(secret, ''), text);
    const refusal = await smtp.sendOrGiveUp(mail, queuedAt).catch((error) => {
      error.message = hidden(error.message);
      throw error;
    });
    onEnd?.(refusal && hidden(refusal));
  }

  return {
    /** Puts the emails that an event calls for in the outbox. Call it in the event's transaction. */
    queue(event: ConversationEvent): void {
      for (const mailing of mailings) {
        const row = mailing.rowFor(event);
        if (row) outbox.add(mailing.destination, row.lane, row.payload);
      }
    },

    start(): void {
      for (const mailing of mailings) {
        outbox.route(mailing.destination, {
          breaker: smtp.breaker,
          deliver: async ([payload = ''], signal) => {
            for (const letter of await mailing.letters(payload, signal)) await send(letter);
          },
        });
      }
    },
  };
}
