import type { Customer } from '../../tools/orders/access.ts';
import { foldWords } from '../../tools/unicode.ts';
import { type Action, isCard } from '../conversations/actions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { EventOf, NewEvent } from '../conversations/events.ts';
import { currentCustomer } from '../conversations/guest-state.ts';
import type { Received } from '../conversations/intake.ts';
import type { Sender } from '../conversations/sender.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Language } from '../language/packs/language.ts';
import type { Understanding } from '../language/understanding.ts';
import { hasQuestion, isOneOf, mentionsAny } from '../language/words.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Routes } from './route.ts';
import { type Step, stepped } from './steps.ts';

const MAX_REFUSAL_LENGTH = 30;

const isTheirs = ({ customer }: Action, who: Customer | undefined) =>
  who !== undefined && (customer.id ? customer.id === who.id : customer.email === who.email);

/** Whether a typed yes or no can only be for the card, and not for a person, a workflow's question or a model's text. */
const mayAnswerCard = ({ isCardTheLastWord, owner, waiting }: ConversationState) =>
  isCardTheLastWord && owner !== 'human' && !Object.values(waiting).some(({ question }) => question);

/**
 * Whether a text confirms or declines; undefined if it does neither.
 * Consent is one of a few words and nothing else. A refusal may be looser, since declining loses nothing.
 */
function answerIn(
  text: string,
  { changeWords: { confirm, decline }, replies }: Language,
): boolean | undefined {
  if (isOneOf(text, confirm)) return true;

  const isShort = text.length <= MAX_REFUSAL_LENGTH && !/\d/.test(text);
  const isRefusal =
    isShort && mentionsAny(text, decline) && !confirm.some((word) => foldWords(text).startsWith(word));
  return isRefusal || isOneOf(text, replies.no) ? false : undefined;
}

export type Consent = ReturnType<typeof createConsent>;

/** Confirms or declines cards, by button or by typing. Neither way passes through a turn, so no model can consent. */
export function createConsent(conversations: Conversations, understanding: Understanding, routes: Routes) {
  const { journal } = conversations;
  const hasLapsed = ({ expiresAt }: Action) => Date.parse(expiresAt) <= journal.clock.now();

  function fromCard(
    { conversationId, action }: EventOf<'action'>,
    step: (action: Action, state: ConversationState) => NewEvent[],
  ): void {
    conversations.append(conversationId, (state) => (isCard(action) ? step(action, state) : []));
  }

  function decision(
    action: Action,
    approve: boolean,
    state: ConversationState,
    how: Pick<Step, 'via' | 'covers'>,
  ): NewEvent[] {
    const voice = understanding.voiceOf(state);
    if (approve) return stepped(action, { step: 'confirmed', ...routes.afterConsent(action, voice), ...how });

    const text = voice.say('cardDeclined', { order: action.change.orderId });
    return stepped(action, { step: 'declined', to: { stage: 'declined' }, text, ...how });
  }

  function expiry(action: Action, state: ConversationState): NewEvent[] {
    const text = understanding.voiceOf(state).say('cardExpired', { order: action.change.orderId });
    return stepped(action, { step: 'expired', to: { stage: 'expired' }, text });
  }

  return {
    /** Takes a press of a card's button. Repeating it changes nothing, and is no error. */
    decide(conversationId: string, actionId: string, approve: boolean, sender: Sender): void {
      const latest = journal.actions.latest(actionId);
      if (latest?.conversationId !== conversationId)
        throw new Refused('not_now', 'This conversation has no such card.');
      if (!isTheirs(latest.action, currentCustomer({ ...conversations.state(conversationId), sender })))
        throw new Refused('invalid_identity', 'The sign-in has expired.');

      fromCard(latest, (action, state) =>
        hasLapsed(action) ? expiry(action, state) : decision(action, approve, state, { via: 'button' }),
      );

      const stage = journal.actions.latest(actionId)?.action.stage;
      if (stage === 'expired') throw new Refused('not_now', 'That card has expired. Please ask again.');
      if ((stage === 'declined') === approve)
        throw new Refused('not_now', `That card was ${approve ? 'declined' : 'confirmed'} before.`);
    },

    expireCards(): void {
      for (const latest of journal.actions.expired(journal.clock.now())) fromCard(latest, expiry);
    },

    /** The intake step that takes a plain yes or no as the answer to the one open card. */
    typed({ id, message }: Received, state: ConversationState): NewEvent[] {
      const [card, ...others] = state.actions.filter(isCard);
      const isWholeInput = state.unanswered.join() === id && !message.files && !hasQuestion(message.text);
      if (
        !card ||
        others.length > 0 ||
        !isWholeInput ||
        hasLapsed(card) ||
        !isTheirs(card, currentCustomer(state))
      )
        return [];

      const text = understanding.inPackWords(message.text, state);
      const language = understanding.languageOf(text, [state.language]);
      const approve = answerIn(text, language);
      if (approve === undefined || !mayAnswerCard(state)) return [];

      // "No, get me a person" declines the card, and is still to be answered.
      const wantsPerson = !approve && understanding.route(text, language).intent === 'human_agent';
      return decision(card, approve, state, { via: 'typing', covers: wantsPerson ? [] : [id] });
    },
  };
}
