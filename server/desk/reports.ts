import type { Knowledge } from '../../tools/knowledge/knowledge.ts';
import type { Table } from '../../tools/tables/write-csv.ts';
import {
  type Breakdown,
  type Dimension,
  dimensionSchema,
  type Period,
  type Report,
  type TableName,
} from '../protocol/report.ts';
import type { Settings } from '../settings/settings.ts';
import type { Insights } from './insights/insights.ts';
import { LISTED } from './insights/report.ts';
import { breakdownTable, OVERVIEW_TABLES } from './insights/tables.ts';
import { stillOpen } from './open-questions.ts';
import { dueAtMs } from './reply-target.ts';

interface Parts {
  insights: Insights;
  knowledge: Knowledge;
  shop: Settings['shop'];
}

const isDimension = (name: TableName): name is Dimension => dimensionSchema.safeParse(name).success;

/** The ledger's figures, held against today's articles and today's reply-time target. */
export class Reports {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async overview(period: Period): Promise<Report> {
    const { insights, knowledge } = this.#parts;
    const { questions, ...figures } = await insights.report(period);
    const open = await stillOpen(questions, knowledge, LISTED);
    return { ...figures, unanswered: open.map(({ question, count }) => ({ question, count })) };
  }

  breakdown(period: Period, by: Dimension): Promise<Breakdown> {
    const target = this.#parts.shop().desk;
    const isInTime = (owedSinceMs: number, atMs: number) =>
      // Most replies are in time even with the closed hours counted, which spares reading the calendar.
      atMs - owedSinceMs < target.replyWithinMs ||
      atMs < (dueAtMs(target, owedSinceMs) ?? Number.POSITIVE_INFINITY);
    return this.#parts.insights.breakdown(period, by, isInTime);
  }

  async table(period: Period, name: TableName): Promise<Table> {
    return isDimension(name)
      ? breakdownTable(name, await this.breakdown(period, name))
      : OVERVIEW_TABLES[name](await this.overview(period));
  }
}
