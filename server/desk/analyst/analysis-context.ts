import type { FileTool } from '../../../tools/analysis/file-tools.ts';
import type { QueryResult } from '../../../tools/analysis/tables.ts';
import type { Workspace } from '../../../tools/analysis/workspace.ts';
import { readCall, runTool, type ToolResult, toolError } from '../../../tools/tool.ts';
import { Budget } from '../../bot/agent/budget.ts';
import { react, sideBySide } from '../../bot/agent/react.ts';
import { checkAgainst } from '../../bot/evidence.ts';
import type { MeteredModels } from '../../bot/models/metered-models.ts';
import { type Completion, type Entry, specOf, type ToolSpec } from '../../bot/models/model.ts';
import type { Analysis, Ending } from './analysis.ts';
import { Findings } from './findings.ts';
import { correctionOf, type Shop, situation } from './prompts.ts';
import type { OpenWorkspace } from './uploads.ts';

export interface Observed {
  /** The tool's output as the model reads it. */
  observation: string;
  isFound: boolean;
  error?: string;
  table?: QueryResult;
}

/** What exploring and planning share: the model, the tools, and the figures that the tools have returned. */
export class AnalysisContext {
  readonly analysis: Analysis;
  readonly workspace: Workspace;
  readonly #opened: OpenWorkspace;
  readonly #models: MeteredModels;
  readonly #situation: string;
  readonly #findings = new Findings();

  constructor(analysis: Analysis, opened: OpenWorkspace, models: MeteredModels, shop: Shop) {
    this.analysis = analysis;
    this.workspace = opened.workspace;
    this.#opened = opened;
    this.#models = models;
    this.#situation = situation(shop);
    const fileNames = this.workspace.contents.files.map(({ name }) => name);
    this.trust([this.#situation, analysis.question, analysis.earlier, fileNames]);
  }

  /** Lets an answer use the figures in `said`. */
  trust(said: unknown): void {
    this.#findings.add(said);
  }

  prompt(instructions: string, ...material: string[]): Entry[] {
    const { question, earlier } = this.analysis;
    return [
      { role: 'system', text: `${instructions}\n${this.#situation}` },
      ...earlier.flatMap(({ question, answer }): Entry[] => [
        { role: 'user', text: question },
        { role: 'assistant', text: answer },
      ]),
      { role: 'user', text: [question, ...material].join('\n\n') },
    ];
  }

  async think(entries: Entry[], tools: ToolSpec[]): Promise<Completion> {
    const completion = await this.#models.ask(
      { entries, tools, isUnhurried: true },
      this.analysis,
      this.analysis.signal,
    );
    if (!completion.text && completion.calls.length === 0)
      throw new Error('the model wrote only its reasoning');
    return completion;
  }

  /** Runs and records a tool call. A bad call or a failed tool, such as wrong SQL, is returned as an observation. */
  async call(
    tools: FileTool[],
    name: string,
    json: string,
    earlier: Record<string, QueryResult> = {},
  ): Promise<Observed> {
    const { analysis, workspace } = this;
    const end = analysis.recorder.begin();
    const call = readCall(tools, name, json);
    const { output, table }: ToolResult =
      'error' in call
        ? toolError(call.error)
        : await runTool(call.tool, call.input, { workspace, earlier, signal: analysis.signal });

    const error = 'error' in output ? String(output.error) : undefined;
    if (!error && 'input' in call) this.#learn(output, Object(call.input));

    const observation = JSON.stringify(output);
    const { outcome } = output;
    const result = table && analysis.keep(table);
    end({ kind: 'tool', name, input: json, outcome, attempts: [], output: observation, error, result });
    return { observation, isFound: outcome === 'found', error, table };
  }

  /** The figures in a model's text that nothing supports. */
  unsupportedIn(text: string): string[] {
    return checkAgainst(this.#findings, text, this.analysis.recorder).map(({ claim }) => claim);
  }

  /** Runs the ReAct loop until an answer passes the fact check. Throws if none does. */
  async answer(prompt: Entry[], tools: FileTool[], maxSteps: number): Promise<Ending> {
    let unsupported: string[] = [];
    const outcome = await react(prompt, {
      think: (entries) => this.think(entries, tools.map(specOf)),
      act: sideBySide(async (call) => (await this.call(tools, call.name, call.arguments)).observation),
      review: (text) => {
        unsupported = this.unsupportedIn(text);
        return unsupported.length > 0 ? correctionOf(unsupported) : undefined;
      },
      hasEnded: () => false,
      budget: new Budget(maxSteps),
    });

    if (outcome.kind === 'reply') return { state: 'answered', answer: outcome.text.trim() };
    throw new Error(
      `the model's answer failed the fact check twice, as no result supports ${unsupported.join(', ')}`,
    );
  }

  #learn(output: object, { sql, file }: { sql?: string; file?: string }): void {
    // The names of a query's columns are the model's own words.
    this.#findings.add({ ...output, columns: undefined }, sql);
    const tables = 'tables' in output ? file : sql;
    this.analysis.ordersAsOf ??= this.#opened.ordersAsOf(tables ?? '') ?? null;
  }
}
