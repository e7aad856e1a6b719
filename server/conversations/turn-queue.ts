import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import { Pacer } from '../../fallbacks/pacer.ts';
import { retryForever } from '../../fallbacks/retry-forever.ts';
import { type Activity, withoutNotice } from '../protocol/chat.ts';
import type { Conversations } from './conversations.ts';
import type { ConversationEvent, EventOf, NewEvent } from './events.ts';
import { moved } from './moves.ts';
import { nextReading, unreadable } from './reading.ts';
import { type ConversationState, nextForBot } from './state.ts';
import type { Outlook, Progress, Reply, Responder, ShareOf, TurnRequest, TurnResult } from './turn.ts';

const turnKey = (replyTo: string) => `turn:${replyTo}`;
export const retryKey = (messageId: string) => `retried:${messageId}`;

const whole: ShareOf = (_conversationId, state) => ({ state, isOrphaned: false });

interface Events {
  streamed: [conversationId: string, replyTo: string, text: string];
  withdrawn: [conversationId: string, replyTo: string];
  activity: [conversationId: string, activity: Activity | null];
}

interface Worker {
  done: Promise<void>;
  /** Ends the turn under way, because a person has taken over. */
  cancel?: () => void;
  hurry?: () => void;
}

/** Runs the bot's turns, one at a time in each conversation. All bot output leaves through here. */
export class TurnQueue extends EventEmitter<Events> {
  readonly #conversations: Conversations;
  readonly #responder: Responder;
  readonly #log: Logger;
  readonly #outlook: Outlook | undefined;
  readonly #shareOf: ShareOf;
  readonly #workers = new Map<string, Worker>();
  readonly #pacer = new Pacer();
  readonly #stopping = new AbortController();

  constructor(
    conversations: Conversations,
    responder: Responder,
    log: Logger,
    { outlook, shareOf = whole }: { outlook?: Outlook; shareOf?: ShareOf } = {},
  ) {
    super();
    this.#shareOf = shareOf;
    this.#outlook = outlook;
    this.#conversations = conversations;
    this.#responder = responder;
    this.#log = log;
  }

  /** Starts a turn if the conversation needs one, or cancels the one under way if a person has taken over. */
  noteEvents(conversationId: string, events: ConversationEvent[]): void {
    const isTakenOver = events.some(
      (event) => event.type === 'owner' && (event.owner !== 'bot' || event.move === 'resolved'),
    );
    if (isTakenOver) this.#workers.get(conversationId)?.cancel?.();
    else this.#wake(conversationId);
  }

  /** Picks up what a crash left unanswered. */
  recover(): void {
    for (const conversationId of this.#conversations.journal.awaitingBot()) this.#wake(conversationId, true);
  }

  /** Looks again for what is this node's to answer, which changes as other nodes come and go. */
  review(): void {
    for (const conversationId of this.#conversations.journal.awaitingBot()) this.#wake(conversationId);
  }

  /** How many conversations have a turn under way. */
  get size(): number {
    return this.#workers.size;
  }

  /** Resolves once the conversation has no turn under way. */
  async whenIdle(conversationId: string): Promise<void> {
    await this.#workers.get(conversationId)?.done;
  }

  /** Has every turn under way finish without its model, and starts no other. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    const workers = [...this.#workers.values()];
    for (const worker of workers) worker.hurry?.();
    await Promise.all(workers.map((worker) => worker.done));
  }

  #wake(conversationId: string, isAfterCrash = false): void {
    if (this.#workers.has(conversationId) || this.#stopping.signal.aborted) return;

    const worker: Worker = { done: Promise.resolve() };
    this.#workers.set(conversationId, worker);
    // Deferred, so that a message is acknowledged and shown before its turn shows anything.
    worker.done = this.#pacer
      .next()
      .then(() => this.#work(conversationId, worker, isAfterCrash))
      .catch((error) => {
        this.#workers.delete(conversationId);
        this.#log.error({ conversationId, err: error }, 'a turn could not be run');
      });
  }

  async #work(conversationId: string, worker: Worker, isAfterCrash: boolean): Promise<void> {
    const { journal } = this.#conversations;

    for (let isFirst = true; !this.#stopping.signal.aborted; isFirst = false) {
      const state = journal.state(conversationId);
      const share = state && nextForBot(state) ? this.#shareOf(conversationId, state) : undefined;
      const messageId = share && nextForBot(share.state);
      if (!messageId) break;

      const isRetry = share.isOrphaned || (isFirst && isAfterCrash);
      if (isRetry)
        await this.#write(conversationId, () => [{ type: 'retried', key: retryKey(messageId), messageId }]);
      await this.#turn(conversationId, share.state, worker, isRetry && share.state.retried === messageId);
      // The worker of a finished conversation must not linger, so only one with more to do waits.
      if (nextForBot(this.#conversations.state(conversationId))) await this.#pacer.next();
    }
    this.#workers.delete(conversationId);
  }

  async #turn(conversationId: string, state: ConversationState, worker: Worker, mustGiveUp: boolean) {
    const [cancel, hurry] = [new AbortController(), new AbortController()];
    const { journal } = this.#conversations;
    const { messages, history } = nextReading(journal, conversationId, state.unanswered);
    const woken = state.unanswered.length === 0 ? state.signals[0] : undefined;
    const replyTo = woken?.id ?? messages.at(-1)?.id ?? '';
    const live = this.#liveOutput(conversationId, replyTo);
    // Nobody is waiting on a signal's turn, so it shows nothing until it speaks.
    if (woken) live.end();
    worker.hurry = () => hurry.abort(new Error('the service is stopping'));
    worker.cancel = () => {
      live.withdraw();
      live.end();
      for (const controller of [cancel, hurry]) controller.abort(new Error('a person took over'));
    };

    const request: TurnRequest = {
      conversationId,
      state: { ...state, unanswered: messages.map(({ id }) => id) },
      messages,
      signal: woken?.signal,
      replyTo,
      history,
      turnOf: (messageId) => journal.byKey(conversationId, turnKey(messageId)) as EventOf<'turn'> | undefined,
      progress: live,
      cancelled: cancel.signal,
      hurried: hurry.signal,
    };

    live.activity('thinking');
    // In the service the responder is the assistant, in `server/bot/assistant.ts`.
    const result = mustGiveUp
      ? this.#responder.giveUp(request, 'The service stopped twice while answering this message.')
      : await this.#responder.respond(request);

    // A person may have taken over while the model was thinking, so the owner is read again at the write.
    await this.#write(conversationId, (current) => {
      worker.cancel = undefined;
      if (current.owner !== 'bot' || cancel.signal.aborted) return cancelled(result);
      // A node that was taken for gone finds its message answered.
      if (!woken && !current.unanswered.includes(replyTo)) {
        live.withdraw();
        return cancelled(result);
      }

      const outlook =
        result.handoff && this.#outlook?.(conversationId, { ...current, language: result.language });
      // A handoff passes on the messages that were left for later turns as well.
      const covered = result.handoff && !woken ? { state, replyTo: state.unanswered.at(-1) ?? replyTo } : {};
      return [
        ...(result.hasCrashed ? messages.map(({ id }) => unreadable(id)) : []),
        ...(result.lead?.(current) ?? []),
        ...answered({ ...request, ...covered }, result, outlook),
      ];
    });
    live.end();
    if (result.handoff && !cancel.signal.aborted)
      this.#log.info({ conversationId }, 'a customer is waiting for a person');
  }

  /** A full disk may clear, and the reply is worth more than the wait. */
  async #write(conversationId: string, decide: (state: ConversationState) => NewEvent[]): Promise<void> {
    const write = async () => this.#conversations.append(conversationId, decide);
    await write().catch((error) => {
      this.#log.error({ conversationId, cause: causeOf(error) }, 'cannot write to the journal; still trying');
      return retryForever(write, { signal: this.#stopping.signal });
    });
  }

  /** Falls silent for good at `end`. */
  #liveOutput(conversationId: string, replyTo: string): Progress & { end(): void } {
    let isOpen = true;
    let hasStreamed = false;
    let current: Activity | null = null;

    const activity = (next: Activity | null) => {
      if (isOpen && next !== current) this.emit('activity', conversationId, next);
      current = next;
    };

    return {
      activity,
      stream: (text) => {
        hasStreamed = true;
        if (isOpen) this.emit('streamed', conversationId, replyTo, text);
      },
      withdraw: () => {
        if (isOpen && hasStreamed) this.emit('withdrawn', conversationId, replyTo);
        hasStreamed = false;
      },
      end: () => {
        activity(null);
        isOpen = false;
      },
    };
  }
}

function answered(
  { replyTo, state, signal }: TurnRequest,
  { reply, handoff, unanswered, lead: _stored, hasCrashed: _marked, ...turn }: TurnResult,
  outlook: ReturnType<Outlook> | undefined,
): NewEvent[] {
  const events: NewEvent[] = [];

  if (handoff) events.push(moved('handed_off', { handoff, queuedAs: outlook?.queuedAs }));
  if (outlook?.isDelayed) events.push({ type: 'delayed' });
  if (reply) {
    const said = outlook ? withParagraph(reply, outlook.text) : reply;
    const message = { author: handoff ? 'system' : 'bot', ...(!signal && { replyTo }), ...said } as const;
    events.push({ type: 'message', key: `reply:${replyTo}`, message, covers: state.unanswered });
  }
  if (unanswered) events.push({ type: 'unanswered', key: `unanswered:${replyTo}`, question: unanswered });
  return [...events, { type: 'turn', key: turnKey(replyTo), ...turn, trace: { ...turn.trace, replyTo } }];
}

/** The backup notice stays at the end. */
function withParagraph(reply: Reply, paragraph: string): Reply {
  const paragraphs = [withoutNotice(reply), paragraph, reply.notice];
  return { ...reply, text: paragraphs.filter(Boolean).join('\n\n') };
}

function cancelled({ trace }: TurnResult): NewEvent[] {
  return [
    {
      type: 'turn',
      trace: { ...trace, outcome: 'cancelled' },
      exchanges: [],
      asked: false,
      endsOnCard: false,
    },
  ];
}
