import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { type InputFile, MAX_RECORD_LENGTH, textOf } from './file.ts';
import { isFilled, MAX_COLUMNS, type Row, type Table } from './table.ts';

const DELIMITERS = { commas: ',', semicolons: ';', tabs: '\t', bars: '|' };

function faultOf({ code, message }: CsvError): string {
  if (code === 'CSV_QUOTE_NOT_CLOSED') return 'opens a quote that is never closed. Close it, or export again';
  if (code !== 'CSV_MAX_RECORD_SIZE') return `is not valid CSV: ${message}`;
  return `is longer than ${MAX_RECORD_LENGTH} characters. Look for a quote that is not closed`;
}

async function* rowsOf(file: InputFile, delimiter: string): AsyncIterable<Row> {
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: delimiter !== '\t',
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_RECORD_LENGTH,
    // Empty cells escape `max_record_size`, so cells past this column are joined into one that counts.
    ignore_last_delimiters: MAX_COLUMNS,
    // A fault queues up behind the rows before it, which a failed stream would discard.
    skip_records_with_error: true,
    on_skip: (error) => void parser.push(error),
  });
  // A failure to read reaches the loop through the parser.
  const records: AsyncIterable<string[] | CsvError> = pipeline(textOf(file), parser, () => {});

  let row = 1;
  for await (const record of records) {
    if (record instanceof CsvError) throw file.refusal(`row ${row} ${faultOf(record)}`);

    const cells = record.map((cell) => cell.trim());
    if (cells.some(isFilled)) yield { row, cells };
    row += 1 + (record.join().match(/\r\n?|\n/g)?.length ?? 0);
  }
}

/** The file as one table for each usual delimiter. The caller tells the right one by its header. */
export function csvTables(file: InputFile): Table[] {
  return Object.entries(DELIMITERS).map(([name, delimiter]) => ({
    description: `CSV with ${name}`,
    delimiter,
    rows: () => rowsOf(file, delimiter),
  }));
}
