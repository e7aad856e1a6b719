import { z } from 'zod';
import { causeOf } from '../../../fallbacks/cause.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { Tool } from '../../../tools/tool.ts';
import type { Settings } from '../../config/settings.ts';
import { consult } from '../models/consult.ts';
import type { Entry, Models, ToolSpec } from '../models/model.ts';
import type { Attempted, Turn } from '../turn.ts';
import { Budget } from './budget.ts';
import { buildPrompt, instructions } from './prompt.ts';
import { react } from './react.ts';

function specOf({ name, description, input }: Tool): ToolSpec {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input, { io: 'input' });
  return { name, description, parameters };
}

/** Answers a turn with a model and the tools, within the bounds in the settings. */
export class Agent {
  readonly #models: Models;
  readonly #tools: Tool[];
  readonly #specs: ToolSpec[];
  readonly #limits: Settings['agent'];
  readonly #instructions: string;

  constructor(models: Models, tools: Tool[], { agent, shop }: Pick<Settings, 'agent' | 'shop'>) {
    this.#models = models;
    this.#tools = tools;
    this.#specs = tools.map(specOf);
    this.#limits = agent;
    this.#instructions = instructions(shop.name);
  }

  /** Gives nothing when the turn has to go down the ladder; the trace then says why. */
  async answer(turn: Turn): Promise<Attempted | undefined> {
    const { hurried, progress } = turn.request;
    try {
      return await withDeadline((deadline) => this.#run(turn, deadline), this.#limits.deadlineMs, hurried);
    } catch (error) {
      progress.withdraw();
      turn.recorder.fallback(causeOf(error));
      return undefined;
    }
  }

  async #run(turn: Turn, signal: AbortSignal): Promise<Attempted> {
    const toolbox = turn.toolbox();
    const outcome = await react(buildPrompt(this.#instructions, turn.asker, turn.request), {
      think: (entries) => this.#think(entries, turn, signal),
      act: async (call) =>
        JSON.stringify((await toolbox.call(this.#tools, call.name, call.arguments, signal)).output),
      hasEnded: () => toolbox.handoff !== undefined,
      budget: new Budget(this.#limits),
    });
    if (outcome.kind === 'stopped') throw new Error(outcome.reason);

    // Whatever the model made of it, a customer whose order no store can give goes to a person.
    const handoff = toolbox.isCutOff ? 'No order store is answering.' : toolbox.handoff;
    const text = outcome.kind === 'reply' && handoff === undefined ? outcome.text : '';
    const asked = /[?？]/.test(text) && !toolbox.has('found');
    if (asked && turn.request.state.questionsInARow >= this.#limits.maxQuestions) {
      throw new Error(`more than ${this.#limits.maxQuestions} questions in a row`);
    }
    return { route: 'agent', text, asked, handoff, toolbox, exchanges: outcome.exchanges };
  }

  async #think(entries: Entry[], { recorder, request: { progress } }: Turn, signal: AbortSignal) {
    progress.activity('thinking');
    const step = await consult(
      this.#models,
      { entries, tools: this.#specs, sink: progress },
      recorder,
      signal,
    );

    // Text that comes with calls was written before their results.
    if (step?.calls.length) progress.withdraw();
    return step;
  }
}
