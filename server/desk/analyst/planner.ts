import { z } from 'zod';
import { FILE_TOOLS, listFiles } from '../../../tools/analysis/file-tools.ts';
import { problemsOf } from '../../../tools/problems.ts';
import { readCall } from '../../../tools/tool.ts';
import { Budget } from '../../bot/agent/budget.ts';
import { react, sideBySide } from '../../bot/agent/react.ts';
import { specOf } from '../../bot/models/model.ts';
import type { ToolCall } from '../../conversations/events.ts';
import type { Task } from '../../protocol/analysis.ts';
import type { Ending } from './analysis.ts';
import type { AnalysisContext } from './analysis-context.ts';
import { execute } from './execute.ts';
import { type Done, describeResults, faultsOf, planSchema, tasksOf } from './plan.ts';
import { CONCLUDING, correctionOf, planning } from './prompts.ts';

const MAX_QUESTIONS = 2;
const MAX_REPLANS = 2;

/** Model calls for one plan: the clarifying questions, a malformed plan and its repair. */
const MAX_PLANNING_CALLS = MAX_QUESTIONS + 2;

/** Model calls for the conclusion: an answer and its repair. */
const MAX_CONCLUDING_CALLS = 2;

const words = z.string().trim().min(1).max(1_000);

const DECLINE = {
  name: 'decline',
  description: "Says why the goal cannot be met, and what is missing, in the admin's language.",
  input: z.object({ reason: words }),
};
const ASK = {
  name: 'ask_admin',
  description: 'Asks the admin one clarifying question. Ask for a figure; do not suggest one.',
  input: z.object({ question: words }),
};
const PROPOSE = {
  name: 'propose_plan',
  description: 'Shows the admin a plan to approve.',
  input: planSchema,
};

type Decision = { tasks: Task[] } | { reason: string };

/** Plan and execute: judge the goal, clarify it, plan, run the approved plan, and plan again if a step fails. */
export class Planner {
  readonly #context: AnalysisContext;
  readonly #done: Done = new Map();
  readonly #clarifications: string[] = [];

  constructor(context: AnalysisContext) {
    this.#context = context;
  }

  async run(): Promise<Ending> {
    const context = this.#context;
    const { observation } = await context.call(FILE_TOOLS, listFiles.name, '{}');
    const inventory = `The files and tables: ${observation}`;
    const failures: string[] = [];

    for (let replans = 0; replans <= MAX_REPLANS; replans++) {
      const decision = await this.#decide([inventory, ...describeResults(this.#done), ...failures]);
      if ('reason' in decision) return { state: 'declined', answer: decision.reason };

      await context.analysis.propose(decision.tasks);
      const failed = await execute(decision.tasks, this.#done, context, [...this.#clarifications, inventory]);
      if (failed.length === 0) {
        const prompt = context.prompt(CONCLUDING, ...this.#clarifications, ...describeResults(this.#done));
        return context.answer(prompt, [], MAX_CONCLUDING_CALLS);
      }
      failures.push(
        `This step of an earlier plan failed, so plan what is left in another way: ${JSON.stringify(failed)}`,
      );
    }
    throw new Error(`a step failed in each of ${MAX_REPLANS + 1} plans`);
  }

  /** Asks the model for a plan or a reason to decline. It may repair one malformed response. */
  async #decide(material: string[]): Promise<Decision> {
    let decision: Decision | undefined;
    let hasRepaired = false;
    const repair = (fault: string) => {
      if (hasRepaired) throw new Error(`the model gave no sound plan, even after a repair. ${fault}`);
      hasRepaired = true;
      return `That was not accepted. ${fault} Try once more.`;
    };

    await react(this.#context.prompt(planning(), ...this.#clarifications, ...material), {
      think: async (entries) => {
        const completion = await this.#context.think(entries, this.#choices().map(specOf));
        return { ...completion, calls: completion.calls.slice(0, 1) };
      },
      act: sideBySide(async (call) => {
        const outcome = await this.#handleCall(call);
        if ('fault' in outcome) return repair(outcome.fault);
        if ('reply' in outcome) return outcome.reply;
        decision = outcome;
        return '';
      }),
      review: () => repair('A call of a tool was expected, and not text.'),
      hasEnded: () => decision !== undefined,
      budget: new Budget(MAX_PLANNING_CALLS),
    });
    if (!decision) throw new Error('the model gave no plan');
    return decision;
  }

  #choices() {
    return this.#clarifications.length < MAX_QUESTIONS ? [DECLINE, ASK, PROPOSE] : [DECLINE, PROPOSE];
  }

  async #handleCall({
    name,
    arguments: json,
  }: ToolCall): Promise<Decision | { reply: string } | { fault: string }> {
    const context = this.#context;
    if (name === ASK.name && !this.#choices().includes(ASK))
      return { fault: `No more than ${MAX_QUESTIONS} questions may be asked.` };

    const call = readCall(this.#choices(), name, json);
    if ('error' in call) return { fault: call.error };
    const { data, error } = call.tool.input.safeParse(call.input);
    if (error) return { fault: problemsOf(error) };

    if ('steps' in data) {
      const tasks = tasksOf(data);
      const faults = faultsOf(tasks, this.#done, context.workspace);
      return faults.length > 0 ? { fault: faults.join(' ') } : { tasks };
    }
    if ('reason' in data) {
      const unsupported = context.unsupportedIn(data.reason);
      return unsupported.length > 0 ? { fault: correctionOf(unsupported) } : data;
    }

    const reply = await context.analysis.ask(data.question);
    this.#clarifications.push(`Asked "${data.question}", the admin replied: ${reply}`);
    context.trust(reply);
    return { reply };
  }
}
