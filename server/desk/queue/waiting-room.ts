import { foldCase } from '../../../tools/unicode.ts';
import { replyAddressOf } from '../../conversations/audience.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { NewEvent } from '../../conversations/events.ts';
import { openChallenge } from '../../conversations/guest-state.ts';
import type { Received } from '../../conversations/intake.ts';
import { positionOf } from '../../conversations/lists.ts';
import { moved } from '../../conversations/moves.ts';
import { notice } from '../../conversations/notice.ts';
import type { ConversationState } from '../../conversations/state.ts';
import { priorityOfNextRequest } from '../../conversations/triage-state.ts';
import type { DescribeWait } from '../../conversations/turn.ts';
import { isNumber } from '../../language/numbers.ts';
import type { Voice } from '../../language/packs/voice.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { Standing } from '../../protocol/chat.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import { closedUntil } from '../opening-hours.ts';
import type { Roster } from '../staff/roster.ts';
import type { LiveChats } from './live-chats.ts';
import { joinQueue } from './queue-share.ts';

interface Parts {
  conversations: Conversations;
  roster: Roster;
  liveChats: LiveChats;
  understanding: Understanding;
  settings: Pick<Settings, 'shop' | 'email' | 'rateLimits'>;
}

const asksEmail = (state: ConversationState) => state.case?.isToldOfDelay === true && !replyAddressOf(state);

/** Whether the customer has been told of a delay and staff have still not replied. */
const isNeglected = ({ case: open }: ConversationState) => open?.isToldOfDelay === true && !open.hasReply;

const mayResumeBot = (state: ConversationState) =>
  state.owner === 'queue' || (state.owner === 'human' && isNeglected(state));

/** The customer's side of the desk: what they are told while they wait, and what they can do. */
export class WaitingRoom {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  readonly describeWait: DescribeWait = (conversationId, state) => {
    const { liveChats, understanding, roster, settings } = this.#parts;
    const voice = understanding.voiceOf(state);
    const network = settings.rateLimits ? state.sender?.network : undefined;
    const { queuedAs, place: newPlace } = joinQueue(liveChats, priorityOfNextRequest(state), network);
    const place = this.#placeOf(conversationId, state) ?? newPlace;
    const delay = this.#closedText(voice) ?? (roster.isDeserted() ? voice.say('nobodyAvailable') : undefined);

    return {
      text: voice.join(
        voice.say('placeInQueue', { place }),
        delay && this.#delayText(delay, { ...state, owner: 'queue' }, voice),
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
      notice(this.#delayText(this.#closedText(voice) ?? voice.say('takingLonger'), state, voice)),
    ]);
  }

  /** The intake step that takes a bare score, such as "4" or "4/5", as the rating, as the widget's form would. */
  typedRating({ id, message, before }: Received, state: ConversationState): NewEvent[] {
    if (!before.isResolved || before.rating !== undefined) return [];

    const voice = this.#parts.understanding.voiceOf(state);
    const typed = foldCase(message.text).replace(/\/ ?5(?!\d)/, '');
    const score = [1, 2, 3, 4, 5].find((one) => isNumber(typed, one, voice.language.periods.numbers));
    return score ? [{ type: 'rating', score }, notice(voice.say('thanksForRating'), [id])] : [];
  }

  /** Gives a waiting customer back to the bot. What they wrote in the queue was for a person, so the bot skips it. */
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

  #say(conversationId: string, decide: (state: ConversationState, voice: Voice) => NewEvent[]): void {
    const { conversations, understanding } = this.#parts;
    conversations.append(conversationId, (state) => decide(state, understanding.voiceOf(state)));
  }

  #placeOf(conversationId: string, state: ConversationState): number | undefined {
    // A resolve that can still be undone changes nothing for the customer.
    const position = positionOf(conversationId, { ...state, resolving: undefined });
    return state.personWanted ? this.#parts.liveChats.placeAt(position) : undefined;
  }

  #closedText(voice: Voice): string | undefined {
    const opensAtMs = closedUntil(
      this.#parts.settings.shop().desk,
      this.#parts.conversations.journal.clock.now(),
    );
    return opensAtMs === undefined
      ? undefined
      : voice.say('closedUntil', { moment: voice.moment(opensAtMs) });
  }

  /** Why there is a delay, followed by what the customer can do about it. */
  #delayText(delay: string, state: ConversationState, voice: Voice): string {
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
