import {
  type Output,
  runTool,
  type Tool,
  type ToolContext,
  type ToolError,
  type ToolResult,
  toolError,
} from '../../tools/tool.ts';
import type { Progress } from '../conversations/turn.ts';
import type { Recorder } from './recorder.ts';

const MAX_TRACED_INPUT = 500;

/** Runs tools for one route of one turn, and keeps what they returned as the evidence for its reply. */
export class Toolbox {
  readonly results: ToolResult[] = [];
  readonly #context: ToolContext;
  readonly #recorder: Recorder;
  readonly #progress: Progress;

  constructor(context: ToolContext, recorder: Recorder, progress: Progress) {
    this.#context = context;
    this.#recorder = recorder;
    this.#progress = progress;
  }

  async run<Input, Out extends Output>(tool: Tool<Input, Out>, input: Input): Promise<Out | ToolError> {
    if (tool.name.includes('order')) this.#progress.activity('checking_orders');
    return this.#record(tool.name, JSON.stringify(input), () => runTool(tool, input, this.#context));
  }

  /** A call as a model wrote it. An unknown tool or broken JSON comes back as an error to read. */
  async call(tools: Tool[], name: string, json: string): Promise<Output> {
    const refuse = (error: string) => this.#record(name, json, async () => toolError(error));
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool)
      return refuse(
        `There is no tool "${name}". Use one of: ${tools.map((known) => known.name).join(', ')}.`,
      );

    let input: unknown;
    try {
      input = JSON.parse(json.trim() || '{}');
    } catch {
      return refuse(`The arguments for ${name} are not valid JSON.`);
    }
    return this.run(tool, input);
  }

  /** Why a tool asked for a person, if one did. */
  get handoff(): string | undefined {
    return this.results.find((result) => result.handoff !== undefined)?.handoff;
  }

  has(outcome: string): boolean {
    return this.results.some(({ output }) => output.outcome === outcome);
  }

  async #record<Out extends Output>(
    name: string,
    input: string,
    run: () => Promise<ToolResult<Out>>,
  ): Promise<Out> {
    const end = this.#recorder.begin();
    const result = await run();
    const { output, attempts = [] } = result;

    end({ kind: 'tool', name, input: input.slice(0, MAX_TRACED_INPUT), outcome: output.outcome, attempts });
    this.results.push(result);
    return output;
  }
}
