import type { Codes } from '../../../tools/changes/verification.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { NewEvent } from '../../conversations/events.ts';
import { openChallenge } from '../../conversations/guest-state.ts';
import type { Masked } from '../../conversations/intake.ts';
import { notice } from '../../conversations/notice.ts';
import type { Sender } from '../../conversations/sender.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Understanding } from '../../language/understanding.ts';
import { mentionsAny } from '../../language/words.ts';
import { Refused } from '../../protocol/refusal.ts';
import { challenged, codeOf, digitsOf, maskCodes } from './codes.ts';

/** A message up to this long is taken to hold only a code, so the bot does not answer it. */
const MAX_CODE_MESSAGE_LENGTH = 30;

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  codes: Codes;
  secret: string;
}

export type Guests = ReturnType<typeof createGuests>;

/** Makes a guest a verified customer, by a code that was sent to their address. */
export function createGuests({ conversations, understanding, codes, secret }: Parts) {
  function tryCodes(typed: string[], covers: string[], state: ConversationState): NewEvent[] {
    const voice = understanding.voiceOf(state);
    const challenge = openChallenge(state);
    if (!challenge) return covers.length > 0 ? [notice(voice.say('codeSpent'), covers)] : [];

    const { id, email, triesLeft, requests } = challenge;
    const tried = typed.slice(0, triesLeft);
    if (tried.includes(codeOf(id, secret))) {
      const resumed = requests.map(
        (request): NewEvent => ({ type: 'signal', signal: { kind: 'request', request } }),
      );
      return [{ type: 'verified', email }, notice(voice.say('codeAccepted'), covers), ...resumed];
    }

    const count = triesLeft - tried.length;
    return [
      ...tried.map((): NewEvent => ({ type: 'wrong_code' })),
      notice(count > 0 ? voice.say('codeWrong', { count }) : voice.say('codeSpent'), covers),
    ];
  }

  return {
    /** Starts a challenge for an address. It does and says the same whether or not any order has that address. */
    async requestCode(conversationId: string, email: string, { customer, network }: Sender): Promise<void> {
      if (customer) throw new Refused('not_now', 'A signed-in customer needs no code.');
      if (!codes.canSend()) throw new Refused('unavailable', 'No email can be sent right now.');
      if (!(await codes.allow({ conversationId, network }, email)))
        throw new Refused('rate_limited', 'Too many codes have been sent. Try again later.');

      conversations.append(conversationId, (state) => [
        challenged(email, state.challenge?.requests ?? []),
        notice(understanding.voiceOf(state).say('codeSent', { email })),
      ]);
    },

    submitCode(conversationId: string, typed: string): void {
      const events = conversations.append(conversationId, (state) => tryCodes([digitsOf(typed)], [], state));
      if (!events.some(({ type }) => type === 'verified'))
        throw new Refused('wrong_code', 'That code is wrong, or no longer valid.');
    },

    /**
     * Hides the codes in a message, and gives the step that tries them. While one is awaited, anything that
     * looks like a code is hidden and costs a try: hiding only the right one would show a guesser which it is.
     */
    mask(state: ConversationState, written: string): Masked {
      const challenge = openChallenge(state);
      // A guest may read the email on another device, and open a new chat there.
      const isCalledCode =
        !state.customerId &&
        mentionsAny(written, understanding.languageOf(written, [state.language]).changeWords.code);
      const sent = state.challengeIds.map((id) => codeOf(id, secret));
      const {
        text,
        codes: found,
        embedded,
      } = maskCodes(written, sent, challenge !== undefined || isCalledCode);

      // Hiding it has shown where it was. If it still counted, one long number could hold a thousand guesses.
      const isExposed = challenge && embedded.includes(codeOf(challenge.id, secret));
      const tries = isExposed ? Array<string>(challenge.triesLeft).fill('') : found;
      const isOnlyCode = text.length <= MAX_CODE_MESSAGE_LENGTH;
      return {
        text,
        step: ({ id }, now) => (tries.length > 0 ? tryCodes(tries, isOnlyCode ? [id] : [], now) : []),
      };
    },
  };
}
