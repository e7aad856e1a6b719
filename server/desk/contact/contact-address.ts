import { findEmails } from '../../../tools/orders/emails.ts';
import { foldWords } from '../../../tools/unicode.ts';
import { isShownTo, replyAddressOf } from '../../conversations/audience.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { NewEvent } from '../../conversations/events.ts';
import { vouchedFor } from '../../conversations/guest-state.ts';
import type { Received } from '../../conversations/intake.ts';
import { notice } from '../../conversations/notice.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Voice } from '../../language/packs/voice.ts';
import type { Understanding } from '../../language/understanding.ts';
import { isOneOf } from '../../language/words.ts';
import { Refused } from '../../protocol/refusal.ts';
import { addressStepFor } from './reply-address.ts';
import { type Withdrawal, withdrawalIn } from './withdrawal.ts';

/** How many messages back "that is wrong" may refer to the address. */
const IN_VIEW = 4;

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  canSendEmail: boolean;
}

/** Takes, corrects and withdraws the address at which a customer wants staff's replies. */
export class ContactAddress {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes an address from the widget's form. */
  leave(conversationId: string, email: string): void {
    const { conversations, understanding } = this.#parts;
    conversations.append(conversationId, (state) => {
      if (!state.case) throw new Refused('not_now', 'This conversation is not waiting for a person.');
      return state.replyEmail === email ? [] : this.#taken(email, understanding.voiceOf(state), []);
    });
  }

  /** The intake step that reads an address, or a withdrawal of one, in what the customer typed. */
  typed(received: Received, state: ConversationState): NewEvent[] {
    const withdrawal = this.#withdrawalIn(received);
    const voice = this.#parts.understanding.voiceOf(state);
    if (withdrawal || this.#expectsAddress(received))
      return this.#answerToProposal(received, voice) ?? this.#addressIn(received, withdrawal, voice);
    return this.#isGarbledAnswer(received) ? [notice(voice.say('retypeEmail'), [received.id])] : [];
  }

  /** The notice, once in a case, for a widget that is not shown staff's replies because they answer a mail. */
  tellOfAnswersByMail(state: ConversationState): NewEvent[] {
    if (
      !state.case ||
      state.owner === 'bot' ||
      isShownTo({ onlyFor: state.answeredFrom }, vouchedFor(state)?.email)
    )
      return [];
    return [
      {
        ...notice(this.#parts.understanding.voiceOf(state).say('answersByMail')),
        key: `by-mail:${state.case.id}`,
      },
    ];
  }

  /** In a talk with the bot or with a person, an address is more likely that of an order. */
  #expectsAddress({ before, sender }: Received): boolean {
    const { owner, case: open } = before;
    if (open && (before.proposedEmail || (before.isEmailWithdrawn && owner !== 'bot'))) return true;
    if (sender.customer?.email) return false;
    return open?.isToldOfDelay ? owner !== 'bot' : owner === 'queue' && this.#parts.canSendEmail;
  }

  /** An address can be taken back whoever has the conversation. */
  #withdrawalIn({ id, conversationId, message: { text }, before }: Received): Withdrawal | undefined {
    if (!before.case && !before.replyEmail) return undefined;
    const current = replyAddressOf(before);
    if (!current) return before.owner === 'bot' ? undefined : withdrawalIn(text, undefined, false);

    // The address is in view until staff or the bot have spoken of something else.
    const last = this.#parts.conversations.journal
      .events(conversationId, ['message'], { before: id, limit: IN_VIEW })
      .findLast(({ message }) => message.text.includes(current) || ['human', 'bot'].includes(message.author));
    const isInView = !before.proposedEmail && last?.message.text.includes(current) === true;
    return withdrawalIn(text, current, isInView);
  }

  /** The events for a yes or no to "Shall replies go to this address?"; undefined if the message is neither. */
  #answerToProposal({ id, message: { text }, before }: Received, voice: Voice): NewEvent[] | undefined {
    const [current, proposed] = [replyAddressOf(before), before.proposedEmail];
    const { yes, no } = voice.language.replies;
    if (!proposed) return undefined;

    if (before.case && isOneOf(text, [voice.say('useThatEmail'), ...voice.words.confirm, ...yes]))
      return before.replyEmail === proposed ? [] : this.#taken(proposed, voice, [id]);
    if (!isOneOf(text, [voice.say('notThatEmail'), ...no])) return undefined;
    return [
      notice(current ? voice.say('emailKept', { email: current }) : voice.say('askForReplyEmail'), [id]),
    ];
  }

  #addressIn(
    { id, message: { text }, before }: Received,
    withdrawal: Withdrawal | undefined,
    voice: Voice,
  ): NewEvent[] {
    const current = replyAddressOf(before);
    const step = before.case && addressStepFor(text, before, withdrawal);
    const withdraws = withdrawal !== undefined || (step?.kind === 'confirm' && step.disowns);
    const replaces = current && step?.kind === 'use' && !before.proposedEmail;
    const withdrawn: NewEvent[] = withdraws || replaces ? [{ type: 'contact_withdrawn' }] : [];
    const told = withdraws && voice.say('emailWithdrawn', { email: current });

    if (!step) {
      const again = before.case && before.owner !== 'bot' && voice.say('emailAgain');
      return told ? [...withdrawn, notice(voice.join(told, again))] : [];
    }
    if (step.kind === 'retype') return [...withdrawn, notice(voice.join(told, voice.say('retypeEmail')))];
    if (step.kind === 'use')
      return [
        ...withdrawn,
        ...this.#taken(step.email, voice, foldWords(text) === foldWords(step.email) ? [id] : []),
      ];

    const { email, disowns } = step;
    const labels = [voice.say('useThatEmail'), voice.say('notThatEmail')];
    const choices = labels.map((label) => ({ label, text: label }));
    const question = voice.say('confirmEmail', { email, current: withdraws ? undefined : current });
    // An answer by the bot would come between the question and their yes.
    const asked = notice(voice.join(told, question), before.owner === 'bot' ? [id] : [], choices);
    return [...withdrawn, { type: 'contact_proposed', email, disowns }, asked];
  }

  /** The bot has asked for an address, and the answer is one that cannot be read whole. Its question stays open. */
  #isGarbledAnswer({ message: { text }, before: { owner, waiting } }: Received): boolean {
    const isAsked = Object.values(waiting).some(({ question }) => question?.expects.endsWith('email'));
    const found = owner === 'bot' && isAsked ? findEmails(text) : [];
    const isGarbled = found.length > 0 && found.every(({ isWhole }) => !isWhole);
    return isGarbled && this.#parts.understanding.orderNumbersIn(text).length === 0;
  }

  #taken(email: string, voice: Voice, covers: string[]): NewEvent[] {
    const text = voice.say(this.#parts.canSendEmail ? 'replyByEmail' : 'emailNoted', { email });
    return [{ type: 'contact', email, isMeant: true }, notice(text, covers)];
  }
}
