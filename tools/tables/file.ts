import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Job } from '../import/job.ts';

/** Of a line, a row or a cell, in characters. */
export const MAX_RECORD_LENGTH = 1_000_000;

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

type FileKind = 'xlsx' | 'csv' | 'json' | 'json-lines';

export async function* textOf(job: Job): AsyncIterable<string> {
  const { encoding = 'UTF-8' } = job.options;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const bytes of createReadStream(job.file)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (!String(Object(error).code).startsWith('ERR_ENCODING')) throw job.refusal(causeOf(error));
    throw job.refusal(`it is not ${encoding} text. ${job.forOtherEncodings}`);
  }
}

async function signatureOf(job: Job): Promise<string> {
  try {
    // A pipe would lose its start to this look at it.
    if (!(await stat(job.file)).isFile()) throw new Error('it is a folder or a pipe. Give a file');
    return (await buffer(createReadStream(job.file, { end: 3 }))).toString('hex');
  } catch (error) {
    throw job.refusal(causeOf(error));
  }
}

async function startOf(job: Job): Promise<string> {
  let start = '';
  for await (const text of textOf(job)) {
    start += text;
    if (start.length > MAX_RECORD_LENGTH) break;
  }
  return start.trim();
}

/** Whether a whole record stands on the first line, with more below it. */
function isOneRecordALine(start: string): boolean {
  const [first = '', second] = start.split(/[\r\n]+/, 2);
  try {
    return second !== undefined && 'id' in JSON.parse(first);
  } catch {
    return false;
  }
}

/** Goes by the content where that tells, since downloads are often misnamed. */
export async function kindOf(job: Job): Promise<FileKind> {
  const signature = await signatureOf(job);
  if (signature === ZIP) return 'xlsx';
  if (signature === OLD_OFFICE)
    throw job.refusal('it is an .xls workbook, or has a password. Save it as plain .xlsx or CSV');

  const start = await startOf(job);
  if (start === '') throw job.refusal('it is empty');
  if (/^\[\s*[{\]]/.test(start)) return 'json';
  if (/\.(jsonl|ndjson)$/i.test(job.file) || isOneRecordALine(start)) return 'json-lines';
  return /^\{\s*["}]/.test(start) || /\.json$/i.test(job.file) ? 'json' : 'csv';
}
