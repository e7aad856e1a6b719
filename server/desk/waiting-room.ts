import { findEmails } from '../../tools/orders/emails.ts';
import type { Conversations, Written } from '../conversations/conversations.ts';
import type { NewEvent, Sender } from '../conversations/events.ts';
import { openChallenge } from '../conversations/guest-state.ts';
import { positionOf } from '../conversations/lists.ts';
import { moved } from '../conversations/moves.ts';
import { notice } from '../conversations/notice.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Outlook } from '../conversations/turn.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { Understanding } from '../language/understanding.ts';
import { isOneOf, plain } from '../language/words.ts';
import type { Standing } from '../protocol/chat.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Settings } from '../settings/settings.ts';
import { closedUntil } from './opening-hours.ts';
import { joinQueue } from './queue-share.ts';
import { addressStepFor, replyAddressOf } from './reply-address.ts';
import type { Roster } from './staff/roster.ts';
import { type Withdrawal, withdrawalIn } from './withdrawal.ts';

/** How many messages back "that is wrong" may refer to the address. */
const IN_VIEW = 4;

interface Parts {
  conversations: Conversations;
  roster: Roster;
  understanding: Understanding;
  settings: Pick<Settings, 'desk' | 'email' | 'rateLimits'>;
}

const asksEmail = (state: ConversationState) => state.case?.isToldOfDelay === true && !replyAddressOf(state);

/** They have been told of a delay, and whoever has the conversation has still not written. */
const isNeglected = ({ case: open }: ConversationState) => open?.isToldOfDelay === true && !open.hasReply;

const mayResumeBot = (state: ConversationState) =>
  state.owner === 'queue' || (state.owner === 'human' && isNeglected(state));

/** The customer's side of the desk: what they are told while they wait, and what they can do. */
export class WaitingRoom {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  readonly outlook: Outlook = (conversationId, state) => {
    const { conversations, understanding, roster, settings } = this.#parts;
    const voice = understanding.voiceOf(state);
    const network = settings.rateLimits ? state.sender?.network : undefined;
    const { queuedAs, place: newPlace } = joinQueue(conversations.journal.lists, network);
    const place = this.#placeOf(conversationId, state) ?? newPlace;
    const delay = this.#closed(voice) ?? (roster.isDeserted() ? voice.say('nobodyAvailable') : undefined);

    return {
      text: voice.join(
        voice.say('placeInQueue', { place }),
        delay && this.#meanwhile(delay, { ...state, owner: 'queue' }, voice),
      ),
      isDelayed: delay !== undefined,
      queuedAs,
    };
  };

  standing(conversationId: string): Standing {
    const state = this.#parts.conversations.state(conversationId);
    const challenge = openChallenge(state);
    return {
      place: this.#placeOf(conversationId, state) ?? null,
      staffName: state.case?.assignee?.name ?? null,
      asksEmail: asksEmail(state),
      mayResumeBot: mayResumeBot(state),
      isResolved: state.isResolved,
      rating: (state.isResolved ? state.rating : undefined) ?? null,
      code: challenge
        ? { email: challenge.email, expiresAt: new Date(challenge.expiresAtMs).toISOString() }
        : null,
    };
  }

  tellOfDelay(conversationId: string): void {
    this.#say(conversationId, (state, voice) => [
      { type: 'delayed' },
      notice(this.#meanwhile(this.#closed(voice) ?? voice.say('takingLonger'), state, voice)),
    ]);
  }

  /** Stores a customer's message. They may type an address or a score, as well as use the widget's forms. */
  receive(conversationId: string, message: Written, sender: Sender): void {
    const { conversations } = this.#parts;
    const state = conversations.state(conversationId);
    // A message that is sent again must not undo what the customer has said since.
    const isRepeat = conversations.received(conversationId, message.clientId) !== undefined;
    const withdrawal = this.#withdrawalIn(conversationId, message.text, state);
    conversations.receive(conversationId, message, sender);

    if (isRepeat) return;

    const text = plain(message.text);
    const covers = () => [conversations.received(conversationId, message.clientId) ?? ''];
    if (withdrawal || this.#takesAddress(state, sender))
      this.#readAddress(conversationId, message.text, state, withdrawal, covers);
    else if (this.#isGarbledAnswer(message.text, state))
      this.#say(conversationId, (_state, voice) => [notice(voice.say('retypeEmail'), covers())]);

    if (state.isResolved && state.rating === undefined && /^[1-5]$/.test(text)) {
      this.#say(conversationId, (_state, voice) => [
        { type: 'rating', score: Number(text) },
        notice(voice.say('thanksForRating'), covers()),
      ]);
    }
  }

  leaveEmail(conversationId: string, email: string, covers: string[] = []): void {
    this.#say(conversationId, (state, voice) => {
      if (!state.case) throw new Refused('not_now', 'This conversation is not waiting for a person.');
      if (state.replyEmail === email) return [];
      const text = voice.say(this.#parts.settings.email ? 'replyByEmail' : 'emailNoted', { email });
      return [{ type: 'contact', email, isMeant: true }, notice(text, covers)];
    });
  }

  /** What they wrote in the queue was for a person, so the bot does not answer it. */
  resumeBot(conversationId: string): void {
    this.#say(conversationId, (state, voice) => {
      if (state.owner === 'bot') return [];
      if (!mayResumeBot(state)) throw new Refused('not_now', 'A person has this conversation now.');
      return [moved('back_to_bot'), notice(voice.say('backWithBot'), state.unanswered)];
    });
  }

  /** A new score keeps the comment that went with the last one. */
  rate(conversationId: string, { score, comment }: { score: number; comment?: string }): void {
    const { conversations } = this.#parts;
    conversations.append(conversationId, ({ isResolved, rating }) => {
      if (!isResolved) throw new Refused('not_now', 'A conversation can be rated once it is resolved.');
      const [last] = rating ? conversations.journal.events(conversationId, ['rating'], { limit: 1 }) : [];
      return [{ type: 'rating', score, comment: comment ?? last?.comment }];
    });
  }

  /** In a talk with the bot or with a person, an address is more likely that of an order. */
  #takesAddress(state: ConversationState, { customer }: Sender): boolean {
    const { owner, case: open } = state;
    if (open && (state.proposedEmail || (state.isEmailWithdrawn && owner !== 'bot'))) return true;
    if (customer?.email) return false;
    return open?.isToldOfDelay
      ? owner !== 'bot'
      : owner === 'queue' && this.#parts.settings.email !== undefined;
  }

  /** An address can be taken back whoever has the conversation. It is asked before the message is stored. */
  #withdrawalIn(conversationId: string, text: string, state: ConversationState): Withdrawal | undefined {
    if (!state.case && !state.replyEmail) return undefined;
    const current = replyAddressOf(state);
    if (!current) return state.owner === 'bot' ? undefined : withdrawalIn(text, undefined, false);

    // The address is in view until staff or the bot have spoken of something else.
    const recent = this.#parts.conversations.journal.events(conversationId, ['message'], { limit: IN_VIEW });
    const last = recent.findLast(
      ({ message }) => message.text.includes(current) || ['human', 'bot'].includes(message.author),
    );
    const isInView = !state.proposedEmail && last?.message.text.includes(current) === true;
    return withdrawalIn(text, current, isInView);
  }

  /** `state` is from before the message. */
  #readAddress(
    conversationId: string,
    text: string,
    state: ConversationState,
    withdrawal: Withdrawal | undefined,
    covers: () => string[],
  ): void {
    const voice = this.#parts.understanding.voiceOf(state);
    const [yes, no] = [voice.say('useThatEmail'), voice.say('notThatEmail')];
    const say = (...newEvents: NewEvent[]) => this.#say(conversationId, () => newEvents);
    const [current, proposed] = [replyAddressOf(state), state.proposedEmail];
    const step = state.case && addressStepFor(text, state, withdrawal);

    if (
      proposed &&
      state.case &&
      isOneOf(text, [yes, ...voice.words.confirm, ...voice.language.replies.yes])
    ) {
      this.leaveEmail(conversationId, proposed, covers());
      return;
    }
    if (proposed && isOneOf(text, [no, ...voice.language.replies.no])) {
      const answer = current ? voice.say('emailKept', { email: current }) : voice.say('askForReplyEmail');
      say(notice(answer, covers()));
      return;
    }

    const withdraws = withdrawal !== undefined || (step?.kind === 'confirm' && step.disowns);
    const told = withdraws && voice.say('emailWithdrawn', { email: current });
    if (withdraws || (current && step?.kind === 'use' && !proposed)) say({ type: 'contact_withdrawn' });

    if (step?.kind === 'use')
      this.leaveEmail(conversationId, step.email, plain(text) === plain(step.email) ? covers() : []);
    else if (step?.kind === 'retype') say(notice(voice.join(told, voice.say('retypeEmail'))));
    else if (step) {
      const { email, disowns } = step;
      const choices = [yes, no].map((label) => ({ label, text: label }));
      const question = voice.say('confirmEmail', { email, current: withdraws ? undefined : current });
      // An answer by the bot would come between the question and their yes.
      const covered = state.owner === 'bot' ? covers() : [];
      say({ type: 'contact_proposed', email, disowns }, notice(voice.join(told, question), covered, choices));
    } else if (told)
      say(notice(voice.join(told, state.case && state.owner !== 'bot' && voice.say('emailAgain'))));
  }

  /** The bot has asked for an address, and the answer is one that cannot be read whole. Its question stays open. */
  #isGarbledAnswer(text: string, { owner, waiting }: ConversationState): boolean {
    const isAsked = Object.values(waiting).some(({ question }) => question?.expects.endsWith('email'));
    const found = owner === 'bot' && isAsked ? findEmails(text) : [];
    const isGarbled = found.length > 0 && found.every(({ isWhole }) => !isWhole);
    return isGarbled && this.#parts.understanding.orderNumbersIn(text).length === 0;
  }

  #say(conversationId: string, decide: (state: ConversationState, voice: Voice) => NewEvent[]): void {
    const { conversations, understanding } = this.#parts;
    conversations.append(conversationId, (state) => decide(state, understanding.voiceOf(state)));
  }

  #placeOf(conversationId: string, state: ConversationState): number | undefined {
    const { lists } = this.#parts.conversations.journal;
    return state.personWanted ? lists.count('waiting', positionOf(conversationId, state)) : undefined;
  }

  #closed(voice: Voice): string | undefined {
    const opensAtMs = closedUntil(this.#parts.settings.desk, Date.now());
    return opensAtMs === undefined
      ? undefined
      : voice.say('closedUntil', { moment: voice.moment(opensAtMs) });
  }

  /** Why there is a delay, followed by what the customer can do about it. */
  #meanwhile(delay: string, state: ConversationState, voice: Voice): string {
    const email = replyAddressOf(state);
    return voice.join(
      delay,
      email
        ? this.#parts.settings.email && voice.say('replyByEmail', { email })
        : voice.say('askForReplyEmail'),
      state.owner === 'queue' && voice.say('botMeanwhile'),
    );
  }
}
