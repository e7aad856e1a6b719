import type { z } from 'zod';
import { mappingSchema } from '../shops/mapping.ts';
import type { DateOrder } from '../tables/dates.ts';
import { Findings } from '../tables/findings.ts';
import type { DecimalMark } from '../tables/numbers.ts';
import { Scratch } from './scratch.ts';
import { SkippedRows } from './skipped.ts';

/** With an `id` it says everything. Without one it amends what is recognised, if only by some `statuses`. */
export const importMappingSchema = mappingSchema.partial({ id: true });

export type ImportMapping = z.output<typeof importMappingSchema>;

export interface ImportOptions {
  /** Of the times that name none. */
  timeZone: string;
  /** Of the orders that name none. */
  currency?: string;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  encoding?: string;
  sheet?: string;
  mapping?: ImportMapping;
  /** A workbook's number is otherwise rounded as its cell shows it. */
  keepsAllDecimals?: boolean;
  onProgress?(counted: 'rows read' | 'checked', count: number): void;
}

/** One import of one file: what was asked for, and all that it has to report. */
export class Job {
  readonly file: string;
  readonly options: ImportOptions;
  readonly scratch = new Scratch();
  readonly skipped = new SkippedRows(this.scratch);
  /** The row on which each record that is on its way to a store begins. */
  readonly firstRows = new WeakMap<object, number>();
  readonly findings = new Findings();
  readonly forOtherEncodings: string =
    'Name its encoding with --encoding, such as gb18030, big5, windows-1252 or utf-16';

  constructor(file: string, options: ImportOptions) {
    this.file = file;
    this.options = options;
  }

  /** For a fault that stops the import. It is thrown before anything is written. */
  refusal(causeAndRemedy: string): Error {
    return new Error(`Cannot read ${this.file}: ${causeAndRemedy}.`);
  }

  /** The skipped rows cannot be listed after this. */
  close(): void {
    this.scratch.close();
  }
}
