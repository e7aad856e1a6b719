import type { z } from 'zod';
import { mappingSchema } from '../shops/mapping.ts';
import type { DateOrder } from '../tables/dates.ts';
import { guessedEncodingOf, type InputFile, kindOf } from '../tables/file.ts';
import type { DecimalMark } from '../tables/numbers.ts';
import { Scratch } from '../tables/scratch.ts';
import { Findings } from './findings.ts';
import { SkippedRows } from './skipped.ts';

/** A mapping with an `id` names every field. One without amends the recognised columns, or only adds `statuses`. */
export const importMappingSchema = mappingSchema.partial({ id: true });

export type ImportMapping = z.output<typeof importMappingSchema>;

export interface ImportOptions {
  /** The zone of times that name none. */
  timeZone: string;
  /** The currency of orders that name none. */
  currency?: string;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  encoding?: string;
  sheet?: string;
  mapping?: ImportMapping;
  onProgress?(counted: 'rows read' | 'checked', count: number): void;
}

/** One import of one file: what was asked for, and all that it has to report. */
export class Job {
  readonly file: InputFile;
  readonly options: ImportOptions;
  readonly scratch = new Scratch();
  readonly skipped = new SkippedRows(this.scratch);
  /** The row on which each record that is on its way to a store begins. */
  readonly firstRows = new WeakMap<object, number>();
  /** The ids of the products that the file says are not for sale. */
  readonly withdrawn: string[] = [];
  readonly findings = new Findings();

  constructor(path: string, options: ImportOptions) {
    this.options = options;
    this.file = {
      path,
      encoding: options.encoding,
      encodingRemedy: 'Name its encoding with --encoding, such as gb18030, big5, windows-1252 or utf-16',
      refusal: (causeAndRemedy) => new Error(`Cannot read ${path}: ${causeAndRemedy}.`),
    };
  }

  /** Tells the file's format, and warns if its encoding had to be guessed. */
  async kindOfFile() {
    const kind = await kindOf(this.file);
    const guess = kind !== 'xlsx' && (await guessedEncodingOf(this.file));
    if (guess)
      this.findings.warn(
        guess.line,
        `the file does not say its encoding, and ${guess.words}. ` +
          'If that is wrong, name the right one with --encoding.',
      );
    return kind;
  }

  /** Deletes the temporary files. The skipped rows cannot be listed afterwards. */
  close(): void {
    this.scratch.close();
  }
}
