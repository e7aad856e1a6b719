import { causeOf } from '../../../fallbacks/cause.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import { CHANGE_KINDS, orderKey } from '../../../tools/orders/order.ts';
import type { Tool } from '../../../tools/tool.ts';
import { hasQuestion } from '../../language/words.ts';
import type { Settings } from '../../settings/settings.ts';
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
import { observer } from './observer.ts';
import { buildPrompt, correctionOf, instructions } from './prompt.ts';
import { react } from './react.ts';

const FAILED_TWICE = 'the reply failed the fact check twice';

/** A question with nothing found to go with it. "It has shipped. Anything else?" is an answer. */
function onlyAsks(text: string, { results, asked }: Toolbox): boolean {
  const opensWithQuestion = /^[^.!。！\n]*[?？]/.test(text);
  const usable = opensWithQuestion ? asked : results;
  return hasQuestion(text) && !usable.some(({ output }) => output.outcome === 'found');
}

/** A verdict on a change ends the loop and is told by code, so whatever else was asked for is retold by code too. */
function besidesVerdicts({ asked, verdicts }: Toolbox, { understood, voice }: Turn): string {
  if (understood.routing.complication !== 'several_requests') return '';

  const subjects = verdicts.map(({ orderId = '' }) => orderKey(orderId));
  const others = asked.filter(
    ({ passages, orders = [] }) =>
      passages || (orders.length === 1 && !orders.some(({ id }) => subjects.includes(orderKey(id)))),
  );
  return retell(others, voice) || (verdicts.length > 1 ? '' : voice.say('anythingElse'));
}

/** Answers a turn with a model and the tools, within the bounds in the settings. */
export class Agent {
  readonly #models: MeteredModels;
  readonly #checker: Checker;
  readonly #tools: Tool[];
  readonly #limits: Settings['agent'];
  readonly #instructions: string;

  constructor(
    models: MeteredModels,
    checker: Checker,
    tools: Tool[],
    { agent, shop }: Pick<Settings, 'agent' | 'shop'>,
  ) {
    this.#models = models;
    this.#checker = checker;
    this.#tools = tools;
    this.#limits = agent;
    this.#instructions = instructions(shop);
  }

  /** Gives nothing when the turn has to go down the ladder; the trace then says why. */
  async answer(turn: Turn): Promise<Attempted | undefined> {
    const { hurried, progress } = turn.request;
    const run = () => withDeadline((deadline) => this.#run(turn, deadline), this.#limits.deadlineMs, hurried);
    try {
      // Held between calls too, so that a turn which has spent tokens is not shed halfway.
      return await this.#models.places.hold(turn, run);
    } catch (error) {
      progress.withdraw();
      turn.recorder.fallback(causeOf(error));
      return undefined;
    }
  }

  async #run(turn: Turn, signal: AbortSignal): Promise<Attempted> {
    const { request, voice } = turn;
    const toolbox = turn.toolbox();
    const sink = this.#checker.stream(turn, toolbox);
    const observe = observer(turn.asker.timeZone);
    const known = await lookAhead(turn, toolbox, this.#tools, observe, signal);
    const specs = specsOf(this.#tools);
    // A change that lacks something is the model's to mend or to ask about, whatever became of the others.
    let hasLooseEnd = false;

    const outcome = await react(buildPrompt(this.#instructions, turn.asker, request, known), {
      think: async (entries) => {
        request.progress.activity('thinking');
        await sink.prepare();
        const step = await this.#models.ask({ entries, tools: specs, sink }, turn, signal);
        // Text that comes with calls was written before their results.
        if (step.calls.length > 0) sink.withdraw();
        hasLooseEnd = false;
        return { ...step, calls: mergeCalls(step.calls) };
      },
      act: async (call) => {
        const { output, verdict } = await toolbox.call(this.#tools, call.name, call.arguments, signal);
        hasLooseEnd ||= !verdict && CHANGE_KINDS.some((kind) => kind === call.name);
        return observe(output);
      },
      review: async (text) => {
        const problems = toolbox.isCutOff ? [] : await sink.review(text);
        if (problems.length > 0) sink.withdraw();
        return problems.length > 0 ? correctionOf(problems) : undefined;
      },
      hasEnded: () => toolbox.handoff !== undefined || (toolbox.verdicts.length > 0 && !hasLooseEnd),
      budget: new Budget(this.#limits.maxSteps),
    });
    const attempted = { route: 'agent' as const, toolbox, exchanges: [...known, ...outcome.exchanges] };

    // Whatever the model made of it, a customer whose order no store can give goes to a person.
    if (toolbox.isCutOff) return { ...attempted, text: '', handoff: OUTAGE };

    const { intent, confidence } = turn.understood.routing;
    const wantsPerson = intent === 'human_agent' && confidence !== 'unsure';
    if (toolbox.handoff !== undefined) {
      const handoff = { kind: wantsPerson ? 'asked' : 'agent', reason: toolbox.handoff } as const;
      return { ...attempted, text: '', handoff };
    }
    if (wantsPerson && confidence === 'sure') {
      turn.recorder.fallback('the model did not hand off when asked to');
      return { ...attempted, text: '', handoff: ASKED };
    }

    if (outcome.kind === 'ended') {
      toolbox.dropBackground();
      return { ...attempted, text: besidesVerdicts(toolbox, turn), isRetold: true };
    }
    if (outcome.kind === 'unfounded') {
      const text = retell(withoutInventedMisses(toolbox.asked, turn), voice);
      if (!text && toolbox.verdicts.length === 0) throw new Error(FAILED_TWICE);
      turn.recorder.fallback(FAILED_TWICE);
      toolbox.dropBackground();
      return { ...attempted, text, isRetold: true };
    }

    const asked = onlyAsks(outcome.text, toolbox);
    if (asked && request.state.questionsInARow >= this.#limits.maxQuestions) {
      throw new Error(`more than ${this.#limits.maxQuestions} questions in a row`);
    }
    // A reply from the help articles is not about the order that was looked up in case, unless it needs that order.
    const isFromArticles = toolbox.results.some(({ passages }) => passages);
    if (isFromArticles && (await this.#checker.holdsWithoutBackground(outcome.text, turn, toolbox)))
      toolbox.dropBackground();

    signal.throwIfAborted();
    sink.finish();
    return { ...attempted, text: outcome.text, asked };
  }
}
