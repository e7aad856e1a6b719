import type { Logger } from 'pino';
import type { Attempted, Turn } from '../assistant/turn.ts';
import type { Signal } from '../conversations/waiting.ts';
import { answerTo, isStop, pressed } from './answers.ts';
import { menu, personOffer, stopped, withOtherRequests } from './built-in/conversation.ts';
import type { Catalogue } from './catalogue.ts';
import { fingerprintOf, type Job, runFlows } from './runner.ts';

/** Intents that make no request, so they never pull a customer away from a question by themselves. */
const IDLE_INTENTS = ['greeting_or_thanks', 'out_of_scope'];

/** What the workflows would do with a turn. */
export interface Plan {
  intent: string | null;
  /** They cover the whole message, so the model is not needed. */
  isSure: boolean;
  run(): Promise<Attempted>;
}

interface Decision extends Omit<Plan, 'run'> {
  jobs: Job[];
  answer?: string;
}

/** Picks the flows for a turn: the one that is waiting, or the one that the message or signal calls for. */
export class Dispatcher {
  readonly #catalogue: Catalogue;
  readonly #turnMs: number;
  readonly #log: Logger;

  constructor(catalogue: Catalogue, turnMs: number, log: Logger) {
    this.#catalogue = catalogue;
    this.#turnMs = turnMs;
    this.#log = log;
  }

  plan(turn: Turn): Plan {
    const { signal } = turn.request;
    const { jobs, answer, ...plan } = signal
      ? this.#onSignal(signal, turn)
      : (this.#onAnswer(turn) ?? this.#onRequest(turn));
    return { ...plan, run: () => runFlows(jobs, turn, { answer, turnMs: this.#turnMs, log: this.#log }) };
  }

  /** The waiting flows that can go on. One whose file is gone or has other steps now cannot, and lapses. */
  #resumable({ request }: Turn): Required<Job>[] {
    return Object.entries(request.state.waiting).flatMap(([name, waiting]) => {
      const flow = this.#catalogue.named(name)?.flow;
      return flow && fingerprintOf(flow) === waiting.fingerprint ? [{ flow, waiting }] : [];
    });
  }

  #onSignal(signal: Signal, turn: Turn): Decision {
    const woken = this.#resumable(turn).filter(({ flow, waiting }) => {
      if (signal.kind === 'event') return waiting.event === signal.name;
      return signal.kind === 'timer' && flow.name === signal.flow && waiting.untilMs === signal.dueMs;
    });

    const triggered = signal.kind === 'event' ? this.#catalogue.forEvent(signal.name) : [];
    const scheduled = signal.kind === 'schedule' && !(signal.flow in turn.request.state.waiting);
    const started = [...triggered, ...(scheduled ? [this.#catalogue.named(signal.flow)] : [])]
      .flatMap((listed) => (listed ? [{ flow: listed.flow }] : []))
      .filter(({ flow }) => !woken.some((job) => job.flow === flow));

    return { intent: null, isSure: true, jobs: [...woken, ...started] };
  }

  /** Nothing if no question is waiting, or if the customer has changed the subject. */
  #onAnswer(turn: Turn): Decision | undefined {
    const job = this.#resumable(turn).find(({ waiting }) => waiting.question);
    const question = job?.waiting.question;
    if (!job || !question) return undefined;

    const ownIntent = this.#catalogue.named(job.flow.name)?.trigger.intent ?? null;
    const { routing, isBare } = turn.understood;
    const resume = (answer: string | undefined, isSure: boolean) => ({
      intent: ownIntent,
      isSure,
      jobs: [job],
      answer,
    });

    const button = pressed(question, turn);
    if (button !== undefined) return resume(button, true);
    if (isStop(turn)) return { intent: ownIntent, isSure: true, jobs: [{ flow: stopped }] };

    const answer = answerTo(question, turn);
    const isRequest = !isBare && routing.intent !== ownIntent && !IDLE_INTENTS.includes(routing.intent);
    // An answer that fits gives way only to a clear request, or to any likely wish for a person.
    const isClear =
      routing.confidence === 'sure' && (question.expects === 'text' || routing.intent !== 'order_status');
    const isLikely =
      routing.confidence !== 'unsure' && (answer === undefined || routing.intent === 'human_agent');
    if (isRequest && (isClear || isLikely)) return undefined;

    const saysMore =
      question.expects !== 'text' &&
      routing.complication !== undefined &&
      routing.complication !== 'follow_up';
    return resume(answer, answer !== undefined && !saysMore);
  }

  #onRequest(turn: Turn): Decision {
    const { routing, orderNumbers, emails, isBare } = turn.understood;
    const namesOrder = orderNumbers.length > 0 || (isBare && emails.length > 0);
    // Whatever else is unclear, showing an order that the customer named does no harm.
    const isIdleGuess = routing.confidence === 'unsure' || IDLE_INTENTS.includes(routing.intent);
    const isOverruled = namesOrder && isIdleGuess;
    const intent = isOverruled ? 'order_status' : routing.intent;
    const confidence = isOverruled ? 'likely' : routing.confidence;

    const listed = this.#catalogue.forIntent(intent);
    const decide = (flow: Job['flow'], isSure = false) => ({ intent, isSure, jobs: [{ flow }] });

    if (listed && confidence === 'sure') return decide(listed.flow, !repliesToAgent(turn));
    if (listed?.isSafe && confidence === 'likely') {
      const isSeveral = routing.complication === 'several_requests';
      const others = isSeveral ? [{ flow: withOtherRequests(this.#catalogue) }] : [];
      return { intent, isSure: false, jobs: [{ flow: listed.flow }, ...others] };
    }
    if (confidence === 'likely' && !listed?.choice) return decide(personOffer);
    return decide(menu(this.#catalogue));
  }
}

/** "A-1042" or "yes please" means what the agent's own question makes it mean. */
function repliesToAgent({ request: { history }, understood }: Turn): boolean {
  const lastTurn = history.findLast((event) => event.type === 'turn');
  const lastReply = history
    .filter((event) => event.type === 'message')
    .findLast(({ message }) => message.author === 'bot');
  const wasAsked = lastTurn?.trace.route === 'agent' && /[?？]/.test(lastReply?.message.text ?? '');

  return wasAsked && (understood.isBare || IDLE_INTENTS.includes(understood.routing.intent));
}
