import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { causeOf } from '../../../fallbacks/cause.ts';
import { FILE_TOOLS } from '../../../tools/analysis/file-tools.ts';
import type { MeteredModels } from '../../bot/models/metered-models.ts';
import type { AnalysisEntry, AnalysisView, Mode } from '../../protocol/analysis.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import { Analysis, type Ending } from './analysis.ts';
import { AnalysisContext } from './analysis-context.ts';
import { Planner } from './planner.ts';
import { EXPLORING } from './prompts.ts';
import type { Uploads } from './uploads.ts';

const MAX_OPEN = 3;
const MAX_EARLIER = 5;

/** How many analyses are kept, and how long. They may hold customers' data, so they stay in memory only. */
const KEPT = { max: 20, ttl: 24 * 3_600_000, ttlAutopurge: true };

interface Parts {
  uploads: Uploads;
  models: MeteredModels | undefined;
  settings: Pick<Settings, 'shop' | 'timeZone' | 'analyst'>;
}

/** Answers admins' questions over their files and the shop's data. */
export class Analyst extends EventEmitter<{ changed: [id: string] }> {
  readonly uploads: Uploads;
  readonly #parts: Parts;
  readonly #analyses = new LRUCache<string, Analysis>({ ...KEPT, dispose: (analysis) => analysis.stop() });
  readonly #running = new Set<Promise<void>>();

  constructor(parts: Parts) {
    super();
    this.uploads = parts.uploads;
    this.#parts = parts;
  }

  list(): AnalysisEntry[] {
    return [...this.#analyses.values()].map((analysis) => analysis.entry());
  }

  get(id: string): Analysis {
    const analysis = this.#analyses.peek(id);
    if (analysis) return analysis;
    throw new Refused(
      'not_found',
      `There is no such analysis. The last ${KEPT.max} are kept for a day, or until a restart.`,
    );
  }

  /** Starts an analysis in the background. A later failure does not reject: it ends the analysis as `failed`. */
  start(question: string, mode: Mode, follows?: string): Analysis {
    const { models } = this.#parts;
    if (!models)
      throw new Refused(
        'not_now',
        'The analyst needs a model. Set OPENAI_API_KEY, or OPENAI_BASE_URL and OPENAI_MODEL, and leave HOLDLINE_ROUTING off "workflows".',
      );
    if ([...this.#analyses.values()].filter(({ isOpen }) => isOpen).length >= MAX_OPEN)
      throw new Refused('not_now', `${MAX_OPEN} analyses are open already. Let one finish, or stop it.`);

    const previous = follows ? this.get(follows) : undefined;
    const analysis = new Analysis(question, mode, previous ? this.#historyOf(previous) : []);
    // A follow-up may repeat the earlier figures, so it keeps the date of their older data.
    analysis.ordersAsOf = previous?.ordersAsOf ?? null;
    this.#analyses.set(analysis.id, analysis);
    analysis.on('changed', () => this.emit('changed', analysis.id));

    const running = this.#work(analysis, models)
      .catch((error): Ending => ({ state: 'failed', answer: `There is no answer: ${causeOf(error)}.` }))
      .then((ending) => analysis.end(ending))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    this.emit('changed', analysis.id);
    return analysis;
  }

  /** Stops and drops every analysis. Resolves once their processes and temporary files are gone. */
  async forgetAll(): Promise<void> {
    this.#analyses.clear();
    await Promise.all(this.#running);
  }

  #work(analysis: Analysis, models: MeteredModels): Promise<Ending> {
    const { shop, timeZone, analyst } = this.#parts.settings;
    return this.uploads.open(analysis.signal, (opened) => {
      const context = new AnalysisContext(analysis, opened, models, { name: shop().name, timeZone });
      if (analysis.mode === 'plan') return new Planner(context).run();
      return context.answer(context.prompt(EXPLORING), FILE_TOOLS, analyst.maxSteps);
    });
  }

  /** The history for a follow-up question. It holds only fact-checked answers, since their figures may be reused. */
  #historyOf(analysis: Analysis): AnalysisView['earlier'] {
    const { id, question, state, answer, earlier } = analysis.view();
    const checked = state === 'answered' || state === 'declined' ? answer : null;
    return [...earlier, { id, question, answer: checked ?? 'I found no answer.' }].slice(-MAX_EARLIER);
  }
}
