import type { JSONParser, ParsedElementInfo } from '@streamparser/json';
import { causeOf } from '../../../fallbacks/cause.ts';
import { boundedParser } from '../../../fallbacks/json.ts';
import { valueAt } from '../../../fallbacks/paths.ts';
import { MAX_RECORD_LENGTH, textOf } from '../../tables/file.ts';
import { quoted } from '../../tables/quoted.ts';
import type { Job } from '../job.ts';
import { isJsonObject, type JsonRow } from './lines.ts';

/** The most characters in one record. An indented order with all its plugin data is far longer than a CSV row. */
const MAX_LENGTH = 5 * MAX_RECORD_LENGTH;

/** The paths at which APIs put their lists. The empty path is the document itself. */
const LIST = /^(data|results|records|products)?$|^(data\.(\w+\.)?)?orders(\.edges|\.nodes)?$/;
const MAX_LIST_DEPTH = 5;

const pathOf = (steps: { key?: unknown }[]) =>
  steps
    .slice(1)
    .map(({ key }) => key)
    .join('.');

/** A parser that hands over each entry of a list as it ends, and forgets it. A document with no list is one entry. */
function entryParser(job: Job, take: (entry: unknown) => void, refuse: (cause: string) => never): JSONParser {
  // With this separator, several saved pages may follow each other in one file.
  const parser = boundedParser({ separator: '' }, refuse);
  let hasList = false;

  parser.onValue = ({ value, key, parent, stack }: ParsedElementInfo) => {
    if (stack.length > MAX_LIST_DEPTH) return;

    if (Array.isArray(parent) && LIST.test(pathOf(stack))) {
      parent.pop();
      take(valueAt(value, 'node') ?? value);
    }
    hasList ||= Array.isArray(value) && LIST.test(pathOf([...stack, { key }]));

    if (key === 'hasNextPage' && value === true && LIST.test(pathOf(stack.slice(0, -1))))
      job.findings.warn(1, 'this is one page of a longer list. Import the other pages too.');
    if (stack.length > 0) return;

    const failure = valueAt(value, 'errors.0.message');
    if (failure) job.findings.warn(1, `the reply reports an error, and may lack data: ${quoted(failure)}`);
    if (!hasList) take(value);
    hasList = false;
  };
  return parser;
}

/** The records of a JSON document of any size. Throws if it is not valid, or is cut short. */
export async function* readJsonDocument(job: Job): AsyncIterable<JsonRow> {
  const ready: JsonRow[] = [];
  let [row, line, pendingLength] = [0, 1, 0];

  const take = (record: unknown) => {
    row += 1;
    pendingLength = 0;
    if (isJsonObject(record)) ready.push({ row, record });
    else job.skipped.add(row, 'not a JSON object');
  };
  let refusal: Error | undefined;
  // The tokenizer catches a refusal and passes it to `onError`, so the first one is kept and thrown again.
  const refuse = (causeAndRemedy: string): never => {
    refusal ??= job.file.refusal(causeAndRemedy);
    throw refusal;
  };

  const parser = entryParser(job, take, (cause) => refuse(`${cause}, on line ${line}. Export it again`));
  parser.onError = (error) => {
    const cause = causeOf(error).replace(/ at (chunk )?position.*| in state.*/, '');
    refuse(`it is not valid JSON, or is cut short, on line ${line}: ${cause}`);
  };

  for await (const chunk of textOf(job.file)) {
    // Line by line, only so that an error can name its line.
    for (const piece of chunk.split(/(?<=\n)/)) {
      pendingLength += piece.length;
      parser.write(piece);
      if (piece.endsWith('\n')) line += 1;
    }
    if (pendingLength > MAX_LENGTH)
      throw job.file.refusal(
        `a record near line ${line} is longer than ${MAX_LENGTH} characters. A list should stand alone, or under "orders"`,
      );
    yield* ready.splice(0);
  }
  parser.end();
  yield* ready;
}
