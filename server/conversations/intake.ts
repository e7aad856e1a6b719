import type { Channel } from '../protocol/mail.ts';
import type { Attachment } from '../protocol/message.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Conversations } from './conversations.ts';
import type { EventOf, NewEvent } from './events.ts';
import type { Decide } from './journal.ts';
import { hasExpired, type Sender } from './sender.ts';
import type { ConversationState } from './state.ts';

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

/** A message that has just been stored, in the transaction that is still open. */
export interface Received extends Pick<EventOf<'message'>, 'id' | 'conversationId' | 'message'> {
  /** The channel that the message came by. */
  channel: Channel;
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
  limit(incoming: Incoming): Promise<void>;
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
  /** Gives a resolved case back to whoever had it, if the message came by email. */
  returnToOwner: IntakeStep;
  /** Throws if what the journal holds would not outlive the process. */
  checkDurable(): void;
}

const keyOf = ({ outsideId }: Incoming) => `send:${outsideId}`;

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

  /** Stores the message and all that its steps make of it, in one transaction. Gives its id, if it was taken. */
  #store(incoming: Incoming, files: Attachment[]): string | undefined {
    const { channel, conversationId, outsideId, sender } = incoming;
    const { maskSecrets, maskCodes, typedConsent, contactAddress, rating, returnToOwner } = this.#steps;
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
    const steps = [...decisions, codes.step, secrets.step, returnToOwner];

    const afterMessage =
      (step: IntakeStep): Decide =>
      (state, [stored]) =>
        stored ? step({ id: stored.id, conversationId, channel, message, sender, before }, state) : [];

    // What follows an append, the bot's turn included, is listed in `server/app/after-append.ts`.
    const event: NewEvent = { type: 'message', key: keyOf(incoming), message, sender };
    return this.#conversations.append(conversationId, () => [event], ...steps.map(afterMessage))[0]?.id;
  }

  #storedId(incoming: Incoming): string | undefined {
    return this.#conversations.journal.byKey(incoming.conversationId, keyOf(incoming))?.id;
  }
}
