import { LONG_SILENCE_MS } from '../../conversations/state.ts';
import type { Question, Signal, Waiting } from '../../conversations/waiting.ts';
import type { Attempted, Turn } from '../turn.ts';
import { answerTo, changesSubject, IDLE_INTENTS, isStop, pressed, repliesToAgent } from './answers.ts';
import { aboutChange, requestAgain } from './built-in/changes/dispatch.ts';
import {
  fileForPerson,
  fileKept,
  fileReceived,
  menu,
  signInAgain,
  stopped,
  withOtherRequests,
} from './built-in/conversation.ts';
import type { ReferenceTools } from './built-in/policy.ts';
import type { Catalogue } from './catalogue.ts';
import { type Flow, fingerprintOf } from './engine/node.ts';
import { type Decision, type Job, type RunOptions, runFlows, start } from './runner.ts';

/** What the workflows would do with a turn. */
export interface Plan extends Pick<Decision, 'intent' | 'isSure'> {
  run(): Promise<Attempted>;
}

/** Picks the flows for a turn: one that is waiting, or those that the message or signal calls for. */
export class Dispatcher {
  readonly #catalogue: Catalogue;
  readonly #menu: Flow;
  readonly #options: RunOptions;
  readonly #modelSees: boolean;

  constructor(catalogue: Catalogue, tools: ReferenceTools, options: RunOptions, modelSees: boolean) {
    this.#catalogue = catalogue;
    this.#menu = menu(catalogue, tools);
    this.#options = options;
    this.#modelSees = modelSees;
  }

  plan(turn: Turn): Plan {
    const { signal } = turn.request;
    const { jobs, answer, ...plan } = signal
      ? this.#onSignal(signal, turn)
      : (this.#onFilesAlone(turn) ??
        this.#onAnswer(turn) ??
        aboutChange(turn, this.#catalogue) ??
        this.#onRequest(turn));
    return { ...plan, run: () => runFlows(jobs, turn, { ...this.#options, answer }) };
  }

  /** The waiting runs that can resume, oldest first. A run cannot if its flow was removed or its steps have changed. */
  #resumable({ request }: Turn): (Job & { waiting: Waiting })[] {
    return Object.entries(request.state.waiting).flatMap(([runId, waiting]) => {
      const flow = this.#catalogue.named(waiting.flow)?.flow;
      return flow && fingerprintOf(flow) === waiting.fingerprint ? [{ flow, runId, waiting }] : [];
    });
  }

  #onSignal(signal: Signal, turn: Turn): Decision {
    const decide = (jobs: Job[]) => ({ intent: null, isSure: true, jobs });
    const waiting = this.#resumable(turn);

    if (signal.kind === 'request') return decide(requestAgain(signal.request, this.#catalogue));
    if (signal.kind === 'timer') {
      return decide(
        waiting.filter((job) => job.runId === signal.runId && job.waiting.untilMs === signal.dueMs),
      );
    }
    if (signal.kind === 'schedule') {
      const flow = this.#catalogue.named(signal.flow)?.flow;
      return decide(flow && !waiting.some((job) => job.flow === flow) ? [start(flow)] : []);
    }

    // Each event gets a run of its own: two late parcels are two follow-ups.
    const started = this.#catalogue
      .forEvent(signal.name)
      .map(({ flow }) => start(flow, `${flow.name}:${turn.request.replyTo}`));
    return decide([...waiting.filter((job) => job.waiting.event === signal.name), ...started]);
  }

  /** Decides on files with no text. A model with vision gets a photo, unless a flow is waiting for an answer. */
  #onFilesAlone(turn: Turn): Decision | undefined {
    if (turn.text !== '' || turn.files.length === 0) return undefined;

    const isAsking = this.#resumable(turn).some(({ waiting }) => waiting.question?.isOptional === false);
    const isSeen = this.#modelSees && turn.files.some(({ type }) => type.startsWith('image/'));
    return { intent: null, isSure: isAsking || !isSeen, jobs: [start(isAsking ? fileKept : fileReceived)] };
  }

  /** Decides on a reply to an open question, trying the newest first; undefined if the message replies to none. */
  #onAnswer(turn: Turn): Decision | undefined {
    for (const job of this.#resumable(turn).reverse()) {
      const decision = job.waiting.question && this.#asReplyTo(job.waiting.question, job, turn);
      if (!decision) continue;

      const isLockedOut = turn.asker.isExpired && job.waiting.read !== undefined;
      return isLockedOut ? { intent: decision.intent, isSure: true, jobs: [start(signInAgain)] } : decision;
    }
    return undefined;
  }

  #asReplyTo(question: Question, job: Job, turn: Turn): Decision | undefined {
    const intent = this.#catalogue.named(job.flow.name)?.trigger.intent ?? null;
    const resume = (answer: string | undefined, isSure: boolean) => ({ intent, isSure, jobs: [job], answer });

    const button = pressed(question, turn);
    if (button !== undefined) return resume(button, true);
    if (turn.request.clock.now() - question.askedAtMs > LONG_SILENCE_MS) return undefined;

    const answer = answerTo(question, turn);
    const fits = answer !== undefined;
    if (!fits && isStop(turn)) return { intent, isSure: true, jobs: [start(stopped)] };
    if ((!fits && question.isOptional) || changesSubject(question, fits, intent, turn)) return undefined;

    const { complication } = turn.understood.routing;
    const saysMore = question.expects !== 'text' && complication === 'several_requests';
    return resume(answer, fits && !saysMore);
  }

  #onRequest(turn: Turn): Decision {
    const { routing } = turn.understood;
    const isSeveral = routing.complication === 'several_requests';
    const isSafeGuess = this.#catalogue.forIntent(routing.intent)?.isSafe ?? false;
    const { intent, confidence } = isBestAnsweredByOrder(turn, isSeveral && !isSafeGuess)
      ? { intent: 'order_status', confidence: 'likely' }
      : routing;

    const listed = this.#catalogue.forIntent(intent);
    const decide = (flows: Flow[], isSure = false) => ({
      intent,
      isSure,
      jobs: flows.map((flow) => start(flow)),
    });

    if (listed && confidence === 'sure')
      return decide([listed.flow], this.#catalogue.isSureOf(routing) && !repliesToAgent(turn));
    if (turn.files.length > 0) return decide([fileForPerson]);
    if (listed?.isSafe && confidence === 'likely') {
      return decide(isSeveral ? [listed.flow, withOtherRequests(this.#catalogue)] : [listed.flow]);
    }
    if (isStop(turn)) return decide([stopped]);
    return decide([this.#menu]);
  }
}

/** Whether to answer an unclear message with the status of the order that it is about, which does no harm. */
function isBestAnsweredByOrder({ understood, request }: Turn, isHalfAnswerable: boolean): boolean {
  const { routing, orderNumbers, emails, isBare } = understood;
  const { intent, confidence, complication } = routing;
  const namesOrder = orderNumbers.length > 0 || (isBare && emails.length > 0);
  if (!namesOrder)
    return (
      confidence === 'unsure' && complication === 'follow_up' && request.state.ordersDiscussed.length === 1
    );

  const isVague = confidence === 'unsure' || (confidence === 'likely' && intent === 'policy_question');
  return isVague || isHalfAnswerable || IDLE_INTENTS.includes(intent);
}
