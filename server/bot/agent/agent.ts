import { causeOf } from '../../../fallbacks/cause.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import { CHANGE_KINDS, orderKey } from '../../../tools/orders/order.ts';
import type { Tool } from '../../../tools/tool.ts';
import { hasQuestion } from '../../language/words.ts';
import type { Handoff } from '../../protocol/desk.ts';
import type { Settings } from '../../settings/settings.ts';
import type { CheckedStream } from '../checked-stream.ts';
import type { Checker } from '../checker.ts';
import { withoutInventedMisses } from '../evidence.ts';
import { ASKED, OUTAGE } from '../handoffs.ts';
import type { MeteredModels } from '../models/metered-models.ts';
import { specsOf } from '../models/model.ts';
import { retell } from '../retell.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Attempted, Turn } from '../turn.ts';
import { Budget } from './budget.ts';
import { lookAhead } from './look-ahead.ts';
import { mergeCalls } from './merge-calls.ts';
import { type Observer, observer } from './observer.ts';
import { buildPrompt, correctionOf, instructions } from './prompt.ts';
import { type Loop, react } from './react.ts';

const FAILED_TWICE = 'the reply failed the fact check twice';

/** What the steps of the agent's attempt at one turn share. */
interface AgentRun {
  turn: Turn;
  toolbox: Toolbox;
  sink: CheckedStream;
  observe: Observer;
  signal: AbortSignal;
}

/** Whether a reply is a question with no findings. "It has shipped. Anything else?" is an answer. */
function onlyAsks(text: string, { results, asked }: Toolbox): boolean {
  const opensWithQuestion = /^[^.!。！\n]*[?？]/.test(text);
  const usable = opensWithQuestion ? asked : results;
  return hasQuestion(text) && !usable.some(({ output }) => output.outcome === 'found');
}

/** The handoff that overrides the model's reply: no store answered, a tool called for one, or the customer did. */
function handoffAfter({ turn, toolbox }: AgentRun): Handoff | undefined {
  if (toolbox.isCutOff) return OUTAGE;

  const { intent, confidence } = turn.understood.routing;
  const wantsPerson = intent === 'human_agent' && confidence !== 'unsure';
  if (toolbox.handoff !== undefined)
    return { kind: wantsPerson ? 'asked' : 'agent', reason: toolbox.handoff };
  if (!wantsPerson || confidence !== 'sure') return undefined;

  turn.recorder.fallback('the model did not hand off when asked to');
  return ASKED;
}

/** Answers the message's other requests from the tool results, since a verdict ends the loop before any reply. */
function retellOtherRequests({ turn, toolbox: { asked, verdicts } }: AgentRun): string {
  const { understood, voice } = turn;
  if (understood.routing.complication !== 'several_requests') return '';

  const subjects = verdicts.map(({ orderId = '' }) => orderKey(orderId));
  const others = asked.filter(
    ({ passages, orders = [] }) =>
      passages || (orders.length === 1 && !orders.some(({ id }) => subjects.includes(orderKey(id)))),
  );
  return retell(others, voice) || (verdicts.length > 1 ? '' : voice.say('anythingElse'));
}

/** Words the tool results in place of a reply that failed the fact check. Throws if there is nothing to say. */
function retellInsteadOfReply({ turn, toolbox }: AgentRun): string {
  const text = retell(withoutInventedMisses(toolbox.asked, turn), turn.voice);
  if (!text && toolbox.verdicts.length === 0) throw new Error(FAILED_TWICE);
  turn.recorder.fallback(FAILED_TWICE);
  return text;
}

/** Answers a turn with a model and the tools, within the bounds in the settings. */
export class Agent {
  readonly #models: MeteredModels;
  readonly #checker: Checker;
  readonly #tools: Tool[];
  readonly #limits: Settings['agent'];

  constructor(models: MeteredModels, checker: Checker, tools: Tool[], limits: Settings['agent']) {
    this.#models = models;
    this.#checker = checker;
    this.#tools = tools;
    this.#limits = limits;
  }

  /** The agent's answer; undefined if the workflows must answer instead, with the reason in the trace. */
  async answer(turn: Turn): Promise<Attempted | undefined> {
    const { hurried, progress } = turn.request;
    const run = () => withDeadline((deadline) => this.#run(turn, deadline), this.#limits.deadlineMs, hurried);
    try {
      // Held between calls too, so that a turn which has spent tokens is not shed halfway.
      return await this.#models.concurrency.hold(turn, run);
    } catch (error) {
      progress.withdraw();
      turn.recorder.fallback(causeOf(error));
      return undefined;
    }
  }

  async #run(turn: Turn, signal: AbortSignal): Promise<Attempted> {
    const toolbox = turn.toolbox();
    const sink = this.#checker.stream(turn, toolbox);
    const run = { turn, toolbox, sink, observe: observer(turn.asker.timeZone), signal };

    const known = await lookAhead(turn, toolbox, this.#tools, run.observe, signal);
    const prompt = buildPrompt(instructions(turn.shop), turn.asker, turn.request, known);
    const outcome = await react(prompt, this.#loop(run));
    const attempted = { route: 'agent' as const, toolbox, exchanges: [...known, ...outcome.exchanges] };

    const handoff = handoffAfter(run);
    if (handoff) return { ...attempted, text: '', handoff };
    if (outcome.kind === 'reply') return { ...attempted, ...(await this.#release(outcome.text, run)) };

    const text = outcome.kind === 'ended' ? retellOtherRequests(run) : retellInsteadOfReply(run);
    toolbox.dropBackground();
    return { ...attempted, text, isRetold: true };
  }

  /** Connects `react` to the models, the tools and the fact check. */
  #loop({ turn, toolbox, sink, observe, signal }: AgentRun): Loop {
    const specs = specsOf(this.#tools);
    // The model must correct a change that got no verdict, or ask about it, even if the others got theirs.
    let hasUnsettledChange = false;

    return {
      think: async (entries) => {
        turn.request.progress.activity('thinking');
        await sink.prepare();
        const step = await this.#models.ask({ entries, tools: specs, sink }, turn, signal);
        // Text that comes with calls was written before their results.
        if (step.calls.length > 0) sink.withdraw();
        hasUnsettledChange = false;
        return { ...step, calls: mergeCalls(step.calls) };
      },
      act: async (call) => {
        const { output, verdict } = await toolbox.call(this.#tools, call.name, call.arguments, signal);
        hasUnsettledChange ||= !verdict && CHANGE_KINDS.some((kind) => kind === call.name);
        return observe(output);
      },
      review: async (text) => {
        const problems = toolbox.isCutOff ? [] : await sink.review(text);
        if (problems.length === 0) return undefined;
        sink.withdraw();
        return correctionOf(problems);
      },
      hasEnded: () => toolbox.handoff !== undefined || (toolbox.verdicts.length > 0 && !hasUnsettledChange),
      budget: new Budget(this.#limits.maxSteps),
    };
  }

  /** Sends the rest of a reply that has passed the fact check. Throws if it is one question too many. */
  async #release(text: string, { turn, toolbox, sink, signal }: AgentRun) {
    const { maxQuestions } = this.#limits;
    const asked = onlyAsks(text, toolbox);
    if (asked && turn.request.state.questionsInARow >= maxQuestions)
      throw new Error(`more than ${maxQuestions} questions in a row`);

    // A reply from the help articles shows no order from a background look-up, unless it needs that order.
    const isFromArticles = toolbox.results.some(({ passages }) => passages);
    if (isFromArticles && (await this.#checker.holdsWithoutBackground(text, turn, toolbox)))
      toolbox.dropBackground();

    signal.throwIfAborted();
    sink.finish();
    return { text, asked };
  }
}
