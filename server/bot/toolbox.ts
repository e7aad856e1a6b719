import type { Verdict } from '../../tools/changes/change.ts';
import {
  type Output,
  readCall,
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
  /** The replies to a workflow's HTTP steps, which count as evidence too. */
  readonly documents: unknown[] = [];
  readonly #background = new Set<ToolResult>();
  readonly #toolNames = new Map<ToolResult, string>();
  readonly #context: Omit<ToolContext, 'signal'>;
  readonly #recorder: Recorder;
  readonly #progress: Progress;

  constructor(context: Omit<ToolContext, 'signal'>, recorder: Recorder, progress: Progress) {
    this.#context = context;
    this.#recorder = recorder;
    this.#progress = progress;
  }

  run<Input, Out extends Output>(
    tool: Tool<Input, Out>,
    input: Input,
    signal: AbortSignal,
  ): Promise<ToolResult<Out | ToolError>> {
    if (tool.activity) this.#progress.activity(tool.activity);
    return this.#record(tool.name, JSON.stringify(input), () =>
      runTool(tool, input, {
        ...this.#context,
        signal,
        onBackup: () => this.#progress.activity('checking_backup'),
      }),
    );
  }

  /** Runs a call as a model wrote it. An unknown tool or bad JSON gives an error result. */
  call(tools: Tool[], name: string, json: string, signal: AbortSignal): Promise<ToolResult> {
    const call = readCall(tools, name, json);
    if ('error' in call) return this.#record(name, json, async () => toolError(call.error));
    return this.run(call.tool, call.input, signal);
  }

  /** Traces a call that was not run, because its arguments could not be read. */
  traceBadCall(name: string, json: string): void {
    this.#recorder.begin()({
      kind: 'tool',
      name,
      input: json.slice(0, MAX_TRACED_INPUT),
      outcome: 'error',
      attempts: [],
    });
  }

  toolOf(result: ToolResult): string {
    return this.#toolNames.get(result) ?? '';
  }

  /** Marks a result as background, which nobody asked for. */
  markAsBackground(result: ToolResult): void {
    this.#background.add(result);
  }

  /** Removes a result that the reply does not use. */
  drop(result: ToolResult): void {
    this.results.splice(this.results.indexOf(result), 1);
  }

  /** Removes the background results, except those that the reply rests on. */
  dropBackground(used: ToolResult[] = []): void {
    for (const result of this.#background) if (!used.includes(result)) this.drop(result);
    this.#background.clear();
  }

  /** The results that the customer or the model asked for. */
  get asked(): ToolResult[] {
    return this.results.filter((result) => !this.#background.has(result));
  }

  /** Why a tool asked for a person, if one did. */
  get handoff(): string | undefined {
    return this.results.find((result) => result.handoff !== undefined)?.handoff;
  }

  /** The problem that the model has reported, if any. */
  get problem(): ToolResult['problem'] {
    return this.results.find((result) => result.problem)?.problem;
  }

  get verdicts(): Verdict[] {
    return this.results.flatMap(({ verdict }) => verdict ?? []);
  }

  /** Whether a store was unavailable and no other look-up found anything. */
  get isCutOff(): boolean {
    return this.#has('unavailable') && !this.#has('found');
  }

  #has(outcome: string): boolean {
    return this.results.some(({ output }) => output.outcome === outcome);
  }

  async #record<Out extends Output>(name: string, input: string, run: () => Promise<ToolResult<Out>>) {
    const end = this.#recorder.begin();
    const result = await run();
    const { output, attempts = [] } = result;

    end({ kind: 'tool', name, input: input.slice(0, MAX_TRACED_INPUT), outcome: output.outcome, attempts });
    this.results.push(result);
    this.#toolNames.set(result, name);
    return result;
  }
}

/** Whether a result came from a backup because the order system is down. */
export const showsOutage = ({ source, isOrderSystemUp }: ToolResult) => source?.backup && !isOrderSystemUp;
