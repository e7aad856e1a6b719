import { withTypedEmails } from '../../tools/orders/email-roles.ts';
import { emailKey } from '../../tools/orders/order.ts';
import type { Owner } from '../protocol/chat.ts';
import type { Channel } from '../protocol/mail.ts';
import { type Action, stillOpen } from './actions.ts';
import { type DeskState, deskChanges } from './desk-state.ts';
import { inOrder } from './event-id.ts';
import type { ConversationEvent, EventOf, Focus } from './events.ts';
import { type GuestState, guestChanges } from './guest-state.ts';
import { type MailState, mailChanges } from './mail-state.ts';
import { type Sender, senderOf } from './sender.ts';
import { type TriageState, triageChanges } from './triage-state.ts';
import { type Signal, stillWaiting, type Waiting } from './waiting.ts';

/** The version of the fold. Raise it when `apply` or the state's shape changes, and summaries are refolded on use. */
export const FOLD_VERSION = 14;

const REMEMBERED = 10;
const REMEMBERED_MARKS = 200;

/** A customer who comes back after this long has most likely come for something else. */
export const LONG_SILENCE_MS = 6 * 3_600_000;

export interface ConversationState extends DeskState, GuestState, MailState, TriageState {
  latestEventId: string;
  channel: Channel;
  customerId?: string;
  tokenHash?: string;
  hasMessages: boolean;
  owner: Owner;
  /** Whether the customer is in the queue: from a handoff until a person takes the conversation or gives it back. */
  personWanted: boolean;
  /** Customer messages that no reply covers yet, oldest first. */
  unanswered: string[];
  /** The unanswered message whose turn has already been run again after a crash. */
  retried?: string;
  typedEmails: string[];
  /** The orders of the latest reply that had any, or the order of a later card. */
  ordersDiscussed: string[];
  /** It lapses in a long silence. */
  focus?: Focus;
  questionsInARow: number;
  /** The sender of the customer's latest message. */
  sender?: Sender;
  /** The name in the From header of an email conversation's latest mail. It proves nothing. */
  mailName?: string;
  wroteAtMs?: number;
  /** Model tokens spent since the customer's last long silence, as a signed-in customer's conversation never ends. */
  tokensUsed: number;
  /** The language of the bot's latest turn. */
  language?: string;
  /** The runs of workflows that wait, by id, oldest first. */
  waiting: Record<string, Waiting>;
  /** Signals that have had no turn yet, oldest first. */
  signals: { id: string; signal: Signal }[];
  /** The keys that a workflow's `once` has used. */
  marks: string[];
  /** The changes to orders that have not ended. */
  actions: Action[];
  /** Whether the bot's or staff's last reply was about a card, so that a typed "yes" can mean nothing else. */
  isCardTheLastWord: boolean;
  /** The customer has confirmed a change in this conversation, so nobody may tell them that nothing has changed. */
  hasConfirmedChange?: true;
}

export const EMPTY_STATE: ConversationState = {
  latestEventId: '',
  channel: 'widget',
  hasMessages: false,
  owner: 'bot',
  personWanted: false,
  isResolved: false,
  unanswered: [],
  typedEmails: [],
  ordersDiscussed: [],
  questionsInARow: 0,
  tokensUsed: 0,
  waiting: {},
  signals: [],
  marks: [],
  actions: [],
  isCardTheLastWord: false,
  challengeIds: [],
  tags: [],
  priority: 'normal',
};

/** The id of what the bot should answer next: a customer's message before any signal. */
export function nextForBot({ owner, unanswered, signals }: ConversationState): string | undefined {
  return owner === 'bot' ? (unanswered[0] ?? signals[0]?.id) : undefined;
}

export function earliestTimer({ waiting }: ConversationState): number | undefined {
  const timers = Object.values(waiting).flatMap(({ untilMs }) => untilMs ?? []);
  return timers.length > 0 ? Math.min(...timers) : undefined;
}

/** Folds events into a state. The result is the same for any order and any repetition of the same events. */
export function fold(events: ConversationEvent[]): { state: ConversationState; shadowed: string[] } {
  const firstByKey = new Map<string, string>();
  const firstOf = new Map<string, string>();
  let state = EMPTY_STATE;

  for (const event of inOrder(events)) {
    const first = event.key === undefined ? undefined : firstByKey.get(event.key);
    if (first) {
      firstOf.set(event.id, first);
      state = { ...state, latestEventId: event.id };
      continue;
    }
    if (event.key !== undefined) firstByKey.set(event.key, event.id);
    // A message that was sent again to another node has been answered if either copy has.
    const covers = 'covers' in event && event.covers?.map((id) => firstOf.get(id) ?? id);
    state = apply(state, covers ? { ...event, covers } : event);
  }
  return { state, shadowed: [...firstOf.keys()] };
}

/** Whether `apply` gives what a whole new fold would, for another node's event whose key is unused. */
export function followsOn(state: ConversationState, event: ConversationEvent): boolean {
  const covers = ('covers' in event && event.covers) || [];
  const unanswered = new Set(state.unanswered);
  return event.id > state.latestEventId && covers.every((id) => unanswered.has(id));
}

/** One step of the fold, for an event that sorts after all those already in `state`. */
export function apply(state: ConversationState, event: ConversationEvent): ConversationState {
  return {
    ...state,
    ...changes(state, event),
    ...deskChanges(state, event),
    ...guestChanges(state, event),
    ...mailChanges(state, event),
    ...triageChanges(state, event),
    latestEventId: event.id,
  };
}

function changes(state: ConversationState, event: ConversationEvent): Partial<ConversationState> {
  switch (event.type) {
    case 'opened':
      return { channel: event.channel ?? 'widget', customerId: event.customerId, tokenHash: event.tokenHash };
    case 'message':
      return { ...messageChanges(state, event), hasMessages: true };
    case 'owner':
      // What the bot had planned before a person stepped in is no longer its business.
      return {
        owner: event.owner,
        personWanted: event.personWanted,
        questionsInARow: 0,
        waiting: {},
        signals: [],
      };
    case 'action':
      return {
        actions: stillOpen(state.actions, event.action),
        // Once one card is settled, a "yes" is not for another that happens to be open.
        isCardTheLastWord:
          state.isCardTheLastWord && !['confirmed', 'declined', 'expired'].includes(event.step),
        ...(event.step === 'confirmed' && { hasConfirmedChange: true }),
        ...(event.step === 'proposed' &&
          event.action.change.orderId && { ordersDiscussed: [event.action.change.orderId] }),
      };
    case 'retried':
      return { retried: event.messageId };
    case 'turn':
      return turnChanges(state, event);
    case 'signal':
      return state.owner === 'bot'
        ? { signals: [...state.signals, { id: event.id, signal: event.signal }] }
        : {};
    default:
      return {};
  }
}

function turnChanges(state: ConversationState, event: EventOf<'turn'>): Partial<ConversationState> {
  const { trace, asked, language = state.language, flows, focus = state.focus } = event;
  const signals = state.signals.filter(({ id }) => id !== trace.replyTo);
  const signal = state.signals.find(({ id }) => id === trace.replyTo)?.signal;

  return {
    signals,
    language,
    focus,
    isCardTheLastWord: event.endsOnCard ?? tracedToCard(trace),
    tokensUsed: state.tokensUsed + trace.tokens.input + trace.tokens.output,
    waiting: state.owner === 'bot' ? stillWaiting(state.waiting, flows, signal) : {},
    marks: [...state.marks, ...(flows?.marks ?? [])].slice(-REMEMBERED_MARKS),
    ...(!signal && { questionsInARow: asked ? state.questionsInARow + 1 : 0 }),
  };
}

/** Whether a turn that release 1 stored ended on a card. Only its trace tells. */
function tracedToCard({ steps }: EventOf<'turn'>['trace']): boolean {
  const showsCard = steps.some(
    (step) =>
      (step.kind === 'tool' && step.outcome === 'proposed') ||
      (step.kind === 'flow' && step.name === 'built-in/point_to_card'),
  );
  return showsCard && !steps.some(({ kind }) => kind === 'check');
}

function messageChanges(
  state: ConversationState,
  { id, at, message, sender, mail, covers = [] }: EventOf<'message'>,
): Partial<ConversationState> {
  if (message.author === 'customer') {
    const isBack = Date.parse(at) - (state.wroteAtMs ?? 0) > LONG_SILENCE_MS;
    return {
      // A mail says nothing of who is in the widget.
      ...(!(mail && state.channel === 'widget') && {
        sender: sender && senderOf(sender),
        wroteAtMs: Date.parse(at),
      }),
      // A name with an address in it could pass for another sender.
      ...(mail?.name && mail.email === state.address && !/[@＠]/.test(mail.name) && { mailName: mail.name }),
      ...(isBack && { tokensUsed: 0, focus: undefined }),
      unanswered: [...state.unanswered, id],
      // An address that is typed in a mail opens no order.
      ...(!mail && { typedEmails: withTypedEmails(state.typedEmails, message.text).slice(-REMEMBERED) }),
    };
  }

  const { orders = [] } = message;
  const covered = new Set(covers);
  // The address that has just opened an order is the one to go on with.
  const opens = (email: string) => Number(orders.some((order) => emailKey(order.email ?? '') === email));
  return {
    typedEmails: state.typedEmails.toSorted((left, right) => opens(left) - opens(right)),
    unanswered: state.unanswered.filter((messageId) => !covered.has(messageId)),
    ...(message.author === 'human' && { isCardTheLastWord: false }),
    ...(orders.length > 0 && { ordersDiscussed: orders.slice(0, REMEMBERED).map((order) => order.id) }),
  };
}
