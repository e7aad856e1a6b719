/** Limits on JSON from outside, checked before it is parsed. */

/** Deeper than any real document, and far from where code that recurses over one runs out of stack. */
const MAX_JSON_DEPTH = 32;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = Buffer.from('"\\,[{]}');

/** Which limit the JSON is past, in words; undefined if none. It does not say whether the JSON is valid. */
export function excessOfJson(json: string, maxValues: number): string | undefined {
  let depth = 0;
  let values = 0;
  let isInString = false;

  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === QUOTE) isInString = !isInString;
    else if (isInString) continue;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === COMMA || code === OPEN_LIST || code === OPEN_OBJECT) {
      if (code !== COMMA && ++depth > MAX_JSON_DEPTH)
        return `is nested more than ${MAX_JSON_DEPTH} levels deep`;
      if (++values > maxValues) return `has more than ${maxValues} values`;
    }
  }
  return undefined;
}
