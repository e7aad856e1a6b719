import { MAX_TEXT_LENGTH } from '../protocol/chat.ts';
import type { Channel, ReceivedMail } from '../protocol/mail.ts';
import type { Attachment } from '../protocol/message.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Conversations } from './conversations.ts';
import type { EventOf, NewEvent } from './events.ts';
import type { Decide } from './journal.ts';
import { hasExpired, type Sender } from './sender.ts';
import { type ConversationState, EMPTY_STATE } from './state.ts';

/** A customer's message, as a channel hands it in. */
interface Incoming {
  channel: Channel;
  conversationId: string;
  /** The channel's own id for the message. Of the messages that share one, only the first is stored. */
  outsideId: string;
  text: string;
  /** Files that were uploaded to the conversation beforehand. */
  fileIds?: string[];
  sender: Sender;
}

/** A mail, whose conversation is already open. */
interface IncomingMail extends Pick<Incoming, 'conversationId' | 'outsideId' | 'text'> {
  files: Attachment[];
  /** Absent if no person wrote it. Such a mail is kept, and starts nothing. */
  sender?: Sender;
  mail: ReceivedMail;
  /** It only thanks, so a resolved case stays resolved. */
  isThanks: boolean;
  /** Gives the events that take a person's mail to staff, if it goes there. `overLimit` says which limit it met. */
  route(received: Received, state: ConversationState, overLimit?: string): NewEvent[];
}

/** A message that has just been stored, in the transaction that is still open. */
export interface Received extends Pick<EventOf<'message'>, 'id' | 'conversationId' | 'message'> {
  sender: Sender;
  /** The conversation as it was without this message. */
  before: ConversationState;
}

/** A step of intake: gives the events that a customer's message causes at once, ahead of any turn. */
type IntakeStep = (received: Received, state: ConversationState) => NewEvent[];

/** Text with something hidden, and the step that acts on what was hidden. */
export interface Masked {
  text: string;
  step: IntakeStep;
}

interface IntakeSteps {
  /** Rejects with a refusal if the service is full or the sender has written too much. */
  limit(incoming: Pick<Incoming, 'conversationId' | 'sender' | 'text'>): Promise<void>;
  /** Rejects with a refusal if a file is not this conversation's. */
  attachments(conversationId: string, fileIds: string[]): Promise<Attachment[]>;
  /** Hides card numbers and passwords. Its step tells the customer so. */
  maskSecrets(conversationId: string, state: ConversationState, text: string, files: Attachment[]): Masked;
  /** Hides a guest's emailed code. Its step tries the code. */
  maskCodes(state: ConversationState, text: string): Masked;
  /** Confirms or declines the open card, if the message is a plain yes or no to it. */
  typedConsent: IntakeStep;
  /** Takes or withdraws the address that staff's replies are emailed to. */
  contactAddress: IntakeStep;
  /** Takes a bare score from 1 to 5 as the rating of a resolved conversation. */
  rating: IntakeStep;
  /** Gives a resolved case back to whoever had it. Only a mail takes this step. */
  returnToOwner: IntakeStep;
  /** Tells a widget's guest that staff now answer by email. */
  answersByMail: IntakeStep;
  /** Throws if what the journal holds would not outlive the process. */
  checkDurable(): void;
}

const keyOf = ({ outsideId }: Pick<Incoming, 'outsideId'>) => `send:${outsideId}`;

/** Runs a step in the message's transaction, unless the message was a repeat. */
const afterMessage =
  (received: Omit<Received, 'id'>) =>
  (step: IntakeStep): Decide =>
  (state, [stored]) =>
    stored ? step({ ...received, id: stored.id }, state) : [];

/** The one door for a customer's message, whichever channel it came by. */
export class Intake {
  readonly #conversations: Conversations;
  readonly #steps: IntakeSteps;

  constructor(conversations: Conversations, steps: IntakeSteps) {
    this.#conversations = conversations;
    this.#steps = steps;
  }

  /** Resolves to the message's id once it is on disk. A repeat stores nothing, and gives the same id. */
  async receive(incoming: Incoming): Promise<string> {
    const { conversationId, fileIds = [] } = incoming;

    let id = this.#storedId(incoming);
    if (!id) {
      await this.#steps.limit(incoming);
      const files = await this.#steps.attachments(conversationId, fileIds);
      // A repeat may have been stored during those waits, and the journal then takes no second one.
      id = this.#store(incoming, files) ?? this.#storedId(incoming);
    }

    this.#steps.checkDurable();
    if (!id)
      throw new Refused('unavailable', 'This conversation has been erased. Connect again for a new one.');
    return id;
  }

  /**
   * Resolves once a mail is on disk. A repeat stores nothing. Nobody can be asked to send a mail again, so no limit refuses
   * one. Anyone can write a From header, so it takes none of the steps that decide something.
   */
  async receiveMail(incoming: IncomingMail): Promise<void> {
    const { conversationId, sender, text } = incoming;
    if (!this.#storedId(incoming)) {
      const limiting = sender && this.#steps.limit({ conversationId, sender, text });
      const overLimit = await limiting?.then(
        () => undefined,
        () => 'Too much mail has come at once for the bot.',
      );
      this.#storeMail(incoming, overLimit);
    }
    this.#steps.checkDurable();
  }

  /** Hides the secrets in the subject of a mail that opens a conversation. */
  maskSubject(address: string, subject: string): string {
    return this.#mask('', { ...EMPTY_STATE, address }, subject);
  }

  #mask(conversationId: string, state: ConversationState, text: string): string {
    const { maskSecrets, maskCodes } = this.#steps;
    return maskCodes(state, maskSecrets(conversationId, state, text, []).text).text;
  }

  #storeMail(incoming: IncomingMail, overLimit: string | undefined): void {
    const { conversationId, sender, files, route } = incoming;
    const before = this.#conversations.journal.state(conversationId);
    if (!before) return;

    const mask = (text: string) => this.#mask(conversationId, before, text);
    const whole = mask(incoming.text);
    // Not inside a character of two units.
    const end = MAX_TEXT_LENGTH - Number((whole.codePointAt(MAX_TEXT_LENGTH - 1) ?? 0) > 0xffff);
    const message = {
      author: sender ? 'customer' : 'system',
      text: whole.slice(0, end),
      ...(files.length > 0 && { files }),
    } as const;
    const { name, subject, cutText, problems } = incoming.mail;
    const mail = {
      ...incoming.mail,
      name: mask(name),
      subject: mask(subject),
      cutText: [whole.slice(end), mask(cutText)].filter(Boolean).join('\n\n'),
      problems: problems.map(mask),
    };

    const event: NewEvent = { type: 'message', key: keyOf(incoming), message, sender, mail };
    const steps: IntakeStep[] = [
      ...(incoming.isThanks && !overLimit ? [] : [this.#steps.returnToOwner]),
      (received, state) => route(received, state, overLimit),
    ];
    const after = sender ? steps.map(afterMessage({ conversationId, message, sender, before })) : [];
    this.#conversations.append(conversationId, () => [event], ...after);
  }

  /** Stores the message and all that its steps make of it, in one transaction. Gives its id, if it was taken. */
  #store(incoming: Incoming, files: Attachment[]): string | undefined {
    const { channel, conversationId, outsideId, sender } = incoming;
    const { maskSecrets, maskCodes, typedConsent, contactAddress, rating, answersByMail } = this.#steps;
    const before = this.#conversations.journal.state(conversationId);
    // A conversation that is erased, or is another channel's, takes nothing.
    if (before?.channel !== channel) return undefined;

    const secrets = maskSecrets(conversationId, before, incoming.text, files);
    const codes = maskCodes(before, secrets.text);
    const message = {
      author: 'customer',
      clientId: outsideId,
      text: codes.text,
      ...(files.length > 0 && { files }),
    } as const;

    // Whoever holds an expired sign-in may still write, but may decide nothing for the customer.
    const decisions = hasExpired(sender) ? [] : [typedConsent, contactAddress, rating];
    const steps = [...decisions, codes.step, secrets.step, answersByMail];

    const after = steps.map(afterMessage({ conversationId, message, sender, before }));

    // What follows an append, the bot's turn included, is listed in `server/app/after-append.ts`.
    const event: NewEvent = { type: 'message', key: keyOf(incoming), message, sender };
    return this.#conversations.append(conversationId, () => [event], ...after)[0]?.id;
  }

  #storedId(incoming: Incoming | IncomingMail): string | undefined {
    return this.#conversations.journal.byKey(incoming.conversationId, keyOf(incoming))?.id;
  }
}
