import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import { Pacer } from '../../../fallbacks/pacer.ts';
import { retryForever } from '../../../fallbacks/retry-forever.ts';
import type { Activity } from '../../protocol/chat.ts';
import type { Conversations } from '../conversations.ts';
import type { ConversationEvent, EventOf, NewEvent } from '../events.ts';
import { nextTurnInput } from '../reading.ts';
import { type ConversationState, nextForBot } from '../state.ts';
import type { DescribeWait, Progress, Responder, TurnOwnership, TurnRequest, TurnResult } from '../turn.ts';
import { answeredEvents, cancelledEvent, turnKey } from './turn-events.ts';

export const retryKey = (messageId: string) => `retried:${messageId}`;

const ownsAll: TurnOwnership = (_conversationId, state) => ({ state, isOrphaned: false });

interface Events {
  activity: [conversationId: string, activity: Activity | null];
}

/** Runs one conversation's turns for as long as it has something unanswered. */
interface Worker {
  done: Promise<void>;
  /** Ends the turn under way, because a person has taken over. */
  cancel?: () => void;
  /** Makes the turn under way finish without its model, because the service is stopping. */
  hurry?: () => void;
}

interface Options {
  describeWait?: DescribeWait;
  ownershipOf?: TurnOwnership;
}

/** Runs the bot's turns, one at a time in each conversation. All bot output leaves through here. */
export class TurnQueue extends EventEmitter<Events> {
  readonly #conversations: Conversations;
  readonly #responder: Responder;
  readonly #log: Logger;
  readonly #describeWait: DescribeWait | undefined;
  readonly #ownershipOf: TurnOwnership;
  readonly #workers = new Map<string, Worker>();
  readonly #pacer = new Pacer();
  readonly #stopping = new AbortController();

  constructor(conversations: Conversations, responder: Responder, log: Logger, options: Options = {}) {
    super();
    this.#conversations = conversations;
    this.#responder = responder;
    this.#log = log;
    this.#describeWait = options.describeWait;
    this.#ownershipOf = options.ownershipOf ?? ownsAll;
  }

  /** Schedules a turn if the conversation needs one, or cancels the one under way if a person has taken over. */
  noteEvents(conversationId: string, events: ConversationEvent[]): void {
    const isTakenOver = events.some(
      (event) => event.type === 'owner' && (event.owner !== 'bot' || event.move === 'resolved'),
    );
    if (isTakenOver) this.#workers.get(conversationId)?.cancel?.();
    // Events from another node may hold a takeover, a hand-back and a new message at once.
    this.#wake(conversationId);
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
      const owned = state && nextForBot(state) ? this.#ownershipOf(conversationId, state) : undefined;
      const messageId = owned && nextForBot(owned.state);
      if (!messageId) break;

      const isRetry = owned.isOrphaned || (isFirst && isAfterCrash);
      if (isRetry)
        await this.#write(conversationId, () => [{ type: 'retried', key: retryKey(messageId), messageId }]);
      await this.#turn(conversationId, owned.state, worker, isRetry && owned.state.retried === messageId);
      // The worker of a finished conversation must not linger, so only one with more to do waits.
      if (!nextForBot(this.#conversations.state(conversationId))) break;
      await this.#pacer.next();
    }
    this.#workers.delete(conversationId);
  }

  /** Runs one turn: builds its request, asks the responder, and appends the result. */
  async #turn(conversationId: string, state: ConversationState, worker: Worker, mustGiveUp: boolean) {
    const { request, live } = this.#begin(conversationId, state, worker);

    live.activity('thinking');
    // In the service, the responder is `server/bot/assistant.ts`. It gives a result, and stores and sends nothing.
    const result = mustGiveUp
      ? this.#responder.giveUp(request, 'The service stopped twice while answering this message.')
      : await this.#responder.respond(request);

    // To append the reply is to send it.
    await this.#write(conversationId, (current) => {
      worker.cancel = undefined;
      return this.#eventsOf(result, request, state, current);
    });
    live.end();
    if (result.handoff && !request.cancelled.aborted)
      this.#log.info({ conversationId }, 'a customer is waiting for a person');
  }

  /** Builds a turn's request from the oldest unanswered messages, or else a signal, and lets the worker stop the turn. */
  #begin(conversationId: string, state: ConversationState, worker: Worker) {
    const { journal } = this.#conversations;
    const { messages, history } = nextTurnInput(journal, conversationId, state.unanswered);
    const woken = state.unanswered.length === 0 ? state.signals[0] : undefined;
    const replyTo = woken?.id ?? messages.at(-1)?.id ?? '';

    const live = this.#progressOf(conversationId);
    // Nobody is waiting on a signal's turn, so it shows nothing until it speaks.
    if (woken) live.end();

    const [cancel, hurry] = [new AbortController(), new AbortController()];
    worker.hurry = () => hurry.abort(new Error('the service is stopping'));
    worker.cancel = () => {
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
      clock: journal.clock,
      cancelled: cancel.signal,
      hurried: hurry.signal,
    };
    return { request, live };
  }

  /** The events that store a turn's result. `atStart` is the state that the turn began with, and `current` the latest. */
  #eventsOf(
    result: TurnResult,
    request: TurnRequest,
    atStart: ConversationState,
    current: ConversationState,
  ) {
    const { conversationId, signal, replyTo } = request;
    // A person may have taken over while the model was thinking, so the owner is read again at the write.
    if (current.owner !== 'bot' || request.cancelled.aborted) return [cancelledEvent(result)];
    // Another node took this one for gone, and has answered the message.
    if (!signal && !current.unanswered.includes(replyTo)) return [cancelledEvent(result)];
    if (!result.handoff) return answeredEvents(request, result, current);

    // A letter says nothing of the queue, where the place has changed by the time that it is read.
    const wait =
      current.channel === 'email'
        ? undefined
        : this.#describeWait?.(conversationId, { ...current, language: result.language });
    // A handoff passes on the messages that were left for later turns as well.
    const covered = signal ? {} : { state: atStart, replyTo: atStart.unanswered.at(-1) ?? replyTo };
    return answeredEvents({ ...request, ...covered }, result, current, wait);
  }

  /** Appends, and retries until the service stops: a full disk may clear, and the reply is worth the wait. */
  async #write(conversationId: string, decide: (state: ConversationState) => NewEvent[]): Promise<void> {
    const write = async () => this.#conversations.append(conversationId, decide);
    await write().catch((error) => {
      this.#log.error({ conversationId, cause: causeOf(error) }, 'cannot write to the journal; still trying');
      return retryForever(write, { signal: this.#stopping.signal });
    });
  }

  /** Emits a turn's activity until `end` is called. One that is over before the turn waits for anything is left out. */
  #progressOf(conversationId: string): Progress & { end(): void } {
    let isOpen = true;
    let shown: Activity | null = null;
    let pending: NodeJS.Immediate | undefined;

    const show = (next: Activity | null) => {
      clearImmediate(pending);
      if (isOpen && next !== shown) this.emit('activity', conversationId, next);
      shown = next;
    };

    return {
      activity(next) {
        clearImmediate(pending);
        // The backup answers at once, but the widget keeps this one up while the model thinks.
        if (next === 'checking_backup') show(next);
        else pending = setImmediate(show, next);
      },
      end() {
        show(null);
        isOpen = false;
      },
    };
  }

  /** Starts the turns that a crash left unanswered. */
  recover(): void {
    for (const conversationId of this.#conversations.journal.summaries.awaitingBot())
      this.#wake(conversationId, true);
  }

  /** Starts the turns that have become this node's, as other nodes come and go. */
  rescan(): void {
    for (const conversationId of this.#conversations.journal.summaries.awaitingBot())
      this.#wake(conversationId);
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
}
