import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { QueryResult } from '../../../tools/analysis/tables.ts';
import { Recorder } from '../../bot/recorder.ts';
import type {
  AnalysisEntry,
  AnalysisStep,
  AnalysisView,
  Mode,
  OPEN_STATES,
  Result,
  Task,
} from '../../protocol/analysis.ts';
import { Refused } from '../../protocol/refusal.ts';

const ROWS_SHOWN = 100;
const MAX_WAIT_MINUTES = 30;

export interface Ending {
  state: Exclude<AnalysisEntry['state'], (typeof OPEN_STATES)[number]>;
  answer: string;
}

/** One question to the analyst: its steps and results so far, and the admin's replies and approvals. */
export class Analysis extends EventEmitter<{ changed: []; resumed: [reply: string] }> {
  readonly id = randomUUID();
  readonly recorder = new Recorder<AnalysisStep>(() => this.emit('changed'));
  readonly isOutsideJournal = true;
  readonly question: string;
  readonly mode: Mode;
  ordersAsOf: string | null = null;
  readonly #earlier: AnalysisView['earlier'];
  readonly #at = new Date().toISOString();
  readonly #results: QueryResult[] = [];
  readonly #ending = new AbortController();
  #state: AnalysisEntry['state'] = 'working';
  #answer: string | null = null;

  constructor(question: string, mode: Mode, earlier: AnalysisView['earlier']) {
    super();
    this.question = question;
    this.mode = mode;
    this.#earlier = earlier;
  }

  /** The earlier questions and answers, oldest first, without their ids, whose digits the fact check would trust. */
  get earlier(): { question: string; answer: string }[] {
    return this.#earlier.map(({ question, answer }) => ({ question, answer }));
  }

  /** Aborts when the analysis ends, for any reason. */
  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  get isOpen(): boolean {
    return !this.signal.aborted;
  }

  tokensUsed() {
    const { input, output } = this.recorder.tokens;
    return { perAnalysis: input + output };
  }

  entry(): AnalysisEntry {
    return { id: this.id, at: this.#at, question: this.question, mode: this.mode, state: this.#state };
  }

  view(): AnalysisView {
    const { steps, tokens } = this.recorder;
    return {
      ...this.entry(),
      earlier: this.#earlier,
      answer: this.#answer,
      ordersAsOf: this.ordersAsOf,
      steps,
      tokens,
    };
  }

  keep(result: QueryResult): Result {
    const { columns, rows, isCut } = result;
    return {
      id: this.#results.push(result),
      columns,
      rows: rows.slice(0, ROWS_SHOWN),
      rowCount: rows.length,
      isCut,
    };
  }

  result(id: number): QueryResult {
    const result = this.#results[id - 1];
    if (!result) throw new Refused('not_found', 'This analysis has no such result.');
    return result;
  }

  /** Asks the admin a question, and resolves to the reply. */
  async ask(question: string): Promise<string> {
    this.recorder.begin()({ kind: 'question', text: question });
    const text = await this.#await('asking');
    this.recorder.begin()({ kind: 'reply', text });
    return text;
  }

  /** Shows the admin a plan, and resolves once it is approved. Later changes to the tasks are shown too. */
  async propose(tasks: Task[]): Promise<void> {
    this.recorder.begin()({ kind: 'plan', tasks });
    await this.#await('proposed');
  }

  reply(text: string): void {
    if (this.#state !== 'asking') throw new Refused('conflict', 'The analyst is not waiting for a reply.');
    this.#resume(text);
  }

  approve(): void {
    if (this.#state !== 'proposed') throw new Refused('conflict', 'No plan is waiting for approval.');
    this.#resume('');
  }

  stop(answer = 'It was stopped.'): void {
    this.end({ state: 'stopped', answer });
  }

  /** Ends the analysis. Later calls do nothing. */
  end({ state, answer }: Ending): void {
    if (!this.isOpen) return;
    this.#answer = answer;
    this.#ending.abort(new Error('the analysis has ended'));
    this.#enter(state);
  }

  async #await(state: 'asking' | 'proposed'): Promise<string> {
    const resumed = once(this, 'resumed', { signal: this.signal });
    const giveUp = () => this.stop(`It was stopped after waiting ${MAX_WAIT_MINUTES} minutes for you.`);
    const timer = setTimeout(giveUp, MAX_WAIT_MINUTES * 60_000);
    if (this.isOpen) this.#enter(state);

    const [reply] = await resumed.finally(() => clearTimeout(timer));
    return reply;
  }

  #resume(reply: string): void {
    this.#enter('working');
    this.emit('resumed', reply);
  }

  #enter(state: AnalysisEntry['state']): void {
    this.#state = state;
    this.emit('changed');
  }
}
