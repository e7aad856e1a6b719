/** JSON and other nested data from outside, read within bounds. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { JSONParser, type JSONParserOptions, TokenType } from '@streamparser/json';

/** The deepest nesting allowed. Real data has a dozen levels; far more would overflow the stack of any walk. */
export const MAX_DEPTH = 100;

export const TOO_DEEP = `it is nested more than ${MAX_DEPTH} deep`;

/** The most lists and objects allowed. An empty object takes three bytes of text, and twenty times that of memory. */
const MAX_CONTAINERS = 1_000_000;

/** The largest text parsed in one go. Even the worst text of this size takes only a moment. */
const MAX_BYTES_AT_ONCE = 500_000;
const SLICE_BYTES = 32_768;

/** Whether a value is nested too deeply. Also true of circular data. */
export function isTooDeep(value: unknown, levelsLeft = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, levelsLeft - 1));
}

/** A parser for text that comes in pieces. `onTrouble` is called at the first bracket too many, and must throw. */
export function boundedParser(
  options: JSONParserOptions,
  onTrouble: (cause: string) => never,
  maxContainers = Number.POSITIVE_INFINITY,
): JSONParser {
  const parser = new JSONParser(options);
  let [depth, containers] = [0, 0];

  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (token !== TokenType.LEFT_BRACE && token !== TokenType.LEFT_BRACKET) return;

    if (++depth > MAX_DEPTH) onTrouble(TOO_DEEP);
    if (++containers > maxContainers) onTrouble(`it has more than ${maxContainers} lists and objects`);
  };
  return parser;
}

/** Parses JSON of any size without holding the event loop. Rejects with the cause if it is not valid or too deep. */
export async function parseJson(chunks: Uint8Array[], signal: AbortSignal): Promise<unknown> {
  const size = chunks.reduce((sum, { length }) => sum + length, 0);
  if (size > MAX_BYTES_AT_ONCE) return parseInSlices(chunks, signal);

  const value: unknown = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  if (isTooDeep(value)) throw new Error(TOO_DEEP);
  return value;
}

async function parseInSlices(chunks: Uint8Array[], signal: AbortSignal): Promise<unknown> {
  const refuse = (cause: string) => {
    throw new Error(cause);
  };
  const parser = boundedParser({ paths: ['$'], stringBufferSize: SLICE_BYTES }, refuse, MAX_CONTAINERS);
  let whole: unknown;
  parser.onValue = ({ value }) => {
    whole = value;
  };

  const decoder = new TextDecoder();
  for (const bytes of chunks) {
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      parser.write(decoder.decode(bytes.subarray(start, start + SLICE_BYTES), { stream: true }));
      await nextTurn(undefined, { signal });
    }
  }
  if (!parser.isEnded) parser.end();
  if (whole === undefined) throw new Error('it holds no value');
  return whole;
}
