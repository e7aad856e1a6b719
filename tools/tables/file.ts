import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { causeOf } from '../../fallbacks/cause.ts';
import { tryOr } from '../../fallbacks/try-or.ts';
import { encodingOf, guessOf, SAMPLE_BYTES, strictDecoder } from '../decode.ts';

/** The most characters that a line, a row or a cell may have. */
export const MAX_RECORD_LENGTH = 1_000_000;

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

/** A file to read, with its reader's wording for what goes wrong. */
export interface InputFile {
  path: string;
  /** The content, where it is in memory already. `path` is then only a name. */
  bytes?: Buffer;
  /** The encoding that the user has named. A byte order mark overrules it, and with neither it is detected. */
  encoding?: string;
  /** What the user should do about text in another encoding. */
  encodingRemedy: string;
  /** Makes the error for a fault that stops the reading of the whole file. */
  refusal(causeAndRemedy: string): Error;
}

type FileKind = 'xlsx' | 'csv' | 'json' | 'json-lines';

const firstBytes = async ({ path, bytes }: InputFile, count: number) =>
  bytes?.subarray(0, count) ?? buffer(createReadStream(path, { end: count - 1 }));

/** The start of a file, for telling its encoding. It ends at a line's end, since half a character is valid in none. */
async function sampleOf(file: InputFile): Promise<Buffer> {
  const bytes = await firstBytes(file, SAMPLE_BYTES);
  const end = bytes.length < SAMPLE_BYTES || bytes.includes(0) ? 0 : bytes.lastIndexOf('\n') + 1;
  return bytes.subarray(0, end || undefined);
}

export async function* textOf(file: InputFile): AsyncIterable<string> {
  try {
    const encoding = encodingOf(await sampleOf(file), { named: file.encoding });
    const misfit = () => new Error(`it is not ${encoding.name.toUpperCase()} text. ${file.encodingRemedy}`);
    const decode = strictDecoder(encoding, misfit);
    for await (const bytes of file.bytes ? [file.bytes] : createReadStream(file.path))
      yield decode(bytes, { stream: true });
    yield decode();
  } catch (error) {
    throw file.refusal(causeOf(error));
  }
}

/** The encoding of a text file, if it is a guess, with the first word that another encoding would change. */
export async function guessedEncodingOf(file: InputFile) {
  const sample = await sampleOf(file);
  return guessOf(sample, encodingOf(sample, { named: file.encoding }));
}

async function signatureOf(file: InputFile): Promise<string> {
  try {
    // Reading the signature would consume the start of a pipe.
    if (!file.bytes && !(await stat(file.path)).isFile())
      throw new Error('it is a folder or a pipe. Give a file');
    return (await firstBytes(file, 4)).toString('hex');
  } catch (error) {
    throw file.refusal(causeOf(error));
  }
}

async function startOf(file: InputFile): Promise<string> {
  let start = '';
  for await (const text of textOf(file)) {
    start += text;
    if (start.length > MAX_RECORD_LENGTH) break;
  }
  return start.trim();
}

/** Whether the first line is a whole JSON record, with more lines below it. */
function isOneRecordALine(start: string): boolean {
  const [first = '', second] = start.split(/[\r\n]+/, 2);
  return tryOr(() => second !== undefined && 'id' in JSON.parse(first), false);
}

/** Tells a file's format by its content where possible, since downloads are often misnamed. */
export async function kindOf(file: InputFile): Promise<FileKind> {
  const signature = await signatureOf(file);
  if (signature === ZIP) return 'xlsx';
  if (signature === OLD_OFFICE)
    throw file.refusal('it is an .xls workbook, or has a password. Save it as plain .xlsx or CSV');

  const start = await startOf(file);
  if (start === '') throw file.refusal('it is empty');
  if (/^\[\s*[{\]]/.test(start)) return 'json';
  if (/\.(jsonl|ndjson)$/i.test(file.path) || isOneRecordALine(start)) return 'json-lines';
  return /^\{\s*["}]/.test(start) || /\.json$/i.test(file.path) ? 'json' : 'csv';
}
