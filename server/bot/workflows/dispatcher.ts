import type { ProblemCall } from '../../../tools/orders/problem.ts';
import { LONG_SILENCE_MS } from '../../conversations/state.ts';
import type { Question, Signal, Waiting } from '../../conversations/waiting.ts';
import type { Said } from '../parts/said.ts';
import type { Attempted, Turn } from '../turn.ts';
import { answerTo, changesSubject, isStop, pressed, repliesToAgent } from './answers.ts';
import { referenceAside, withAsides } from './asides.ts';
import { aboutChange, continuingChange, requestAgain } from './built-in/changes/dispatch.ts';
import {
  automated,
  fileForPerson,
  fileKept,
  fileReceived,
  menu,
  otherLanguage,
  signInAgain,
  someChange,
  stopped,
} from './built-in/conversation.ts';
import { isOffered } from './built-in/in-focus.ts';
import type { ReferenceTools } from './built-in/policy.ts';
import { aboutProblem, duringProblem, problemCalled } from './built-in/problems/dispatch.ts';
import { PROBLEM } from './built-in/problems/problem.ts';
import type { Catalogue } from './catalogue.ts';
import { type Flow, fingerprintOf } from './engine/node.ts';
import { AUTOMATED, isAccountedFor, isShopsOwn, SOME_CHANGE, UNCLEAR } from './intents/request.ts';
import { intendedRequests } from './intents/several.ts';
import { type Decision, type Job, type RunOptions, runFlows, start } from './runner.ts';

/** What the workflows would do with a turn. */
export interface Plan extends Pick<Decision, 'intent' | 'isSure'> {
  /** Whether the agent cannot do what the flow does, so that a sure plan holds even where the agent takes every turn. */
  isBeyondAgent: boolean;
  run(): Promise<Attempted>;
}

/** Picks the flows for a turn: one that is waiting, or those that the message or signal calls for. */
export class Dispatcher {
  readonly #catalogue: Catalogue;
  readonly #menu: Flow;
  readonly #someChange: Flow;
  readonly #aside: Flow;
  readonly #options: RunOptions;
  readonly #modelSees: boolean;

  constructor(catalogue: Catalogue, tools: ReferenceTools, options: RunOptions, modelSees: boolean) {
    this.#catalogue = catalogue;
    this.#menu = menu(catalogue, tools);
    this.#someChange = someChange(tools);
    this.#aside = referenceAside(tools);
    this.#options = options;
    this.#modelSees = modelSees;
  }

  plan(turn: Turn): Plan {
    const { signal } = turn.request;
    const { jobs, answer, ...plan } = signal
      ? this.#onSignal(signal, turn)
      : (duringProblem(turn, this.#resumable(turn)) ??
        this.#onFilesAlone(turn) ??
        this.#onOfferedArticle(turn) ??
        this.#onAnswer(turn) ??
        this.#onOtherLanguage(turn) ??
        continuingChange(turn, this.#catalogue) ??
        aboutProblem(turn, this.#catalogue) ??
        aboutChange(turn, this.#catalogue) ??
        this.#onRequest(turn));
    const isBeyondAgent = jobs.some(({ flow }) => flow.name === PROBLEM || flow === otherLanguage);
    const run = () => {
      const all = withAsides({ ...plan, jobs }, turn, this.#catalogue, this.#aside);
      return runFlows(all, turn, { ...this.#options, answer });
    };
    return { ...plan, isBeyondAgent, run };
  }

  /** Goes on from the agent's call of `report_problem`. The flow's reply follows whatever else the agent answered. */
  async takeUp(call: ProblemCall, fromAgent: Attempted, turn: Turn): Promise<Attempted> {
    const { toolbox, exchanges } = fromAgent;
    const flow = await runFlows(problemCalled(call, toolbox, turn, this.#catalogue), turn, {
      ...this.#options,
      toolbox,
    });
    const isQuoted = ({ citation }: Said) =>
      citation && flow.said.some((one) => one.citation?.title === citation.title);
    const answers = fromAgent.said.filter((one) => one.place === undefined && !isQuoted(one));
    const said = [...answers.map(({ choices, needsPerson, ...one }) => one), ...flow.said];
    return { ...flow, route: 'agent', said, exchanges };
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

  #onOfferedArticle(turn: Turn): Decision | undefined {
    return isOffered(turn)
      ? { intent: 'policy_question', isSure: true, jobs: [start(this.#menu)] }
      : undefined;
  }

  /** Decides on a message in a language with no pack. Where replies are worded, the agent may answer it. */
  #onOtherLanguage({ otherLanguage: code, shop }: Turn): Decision | undefined {
    return code
      ? { intent: null, isSure: shop.replies !== 'worded', jobs: [start(otherLanguage)] }
      : undefined;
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
    const saysMore =
      question.expects !== 'text' && (complication === 'several_requests' || turn.requests.length > 1);
    return resume(answer, fits && !saysMore);
  }

  #onRequest(turn: Turn): Decision {
    const { routing } = turn.understood;
    const isClear =
      routing.confidence === 'sure' && (routing.intent !== 'order_status' || isAccountedFor(turn));
    if (!isClear && turn.files.length > 0)
      return { intent: routing.intent, isSure: false, jobs: [start(fileForPerson)] };

    const requests = intendedRequests(turn);
    const jobs = requests.map(({ intent, request }, at) => {
      const flow = this.#flowFor(intent, turn);
      return { ...start(flow, at === 0 ? flow.name : `${flow.name}:${at}`), request };
    });

    const intent = requests[0]?.intent ?? UNCLEAR;
    const isAgreed = intent === routing.intent && this.#catalogue.isSureOf(routing) && !repliesToAgent(turn);
    // A person reads all of a message, and a shop's own phrases are the shop's to judge.
    const isWhole = intent === 'human_agent' || isShopsOwn(intent) || isAccountedFor(turn);
    return {
      intent: this.#catalogue.forIntent(intent) ? intent : routing.intent,
      isSure: jobs.length === 1 && (isAgreed || intent === AUTOMATED) && isWhole,
      jobs,
    };
  }

  #flowFor(intent: string, turn: Turn): Flow {
    if (intent === AUTOMATED) return automated;
    if (intent === SOME_CHANGE) return this.#someChange;
    return this.#catalogue.forIntent(intent)?.flow ?? (isStop(turn) ? stopped : this.#menu);
  }
}
