/** How much of another system's reply is taken in, and how much of it goes on to a model. */

import { z } from 'zod';
import { valueAt } from '../../fallbacks/paths.ts';
import { type Custom, type Invocation, TurnedDown } from './custom.ts';

export const MAX_REPLY_BYTES = 1_000_000;

/** The most characters that go to a model: about 3,000 tokens. */
const MAX_DATA_LENGTH = 12_000;

export function picked(body: unknown, path: string | undefined): unknown {
  if (path === undefined) return body;
  if (typeof body !== 'object') throw new Error(`the reply is not JSON, so it has no "${path}"`);

  // A list or a value that is empty further down is a miss. A first step that leads nowhere is a mistake.
  const [first = ''] = path.split('.');
  const fields = Array.isArray(body) ? [] : Object.keys(body ?? {});
  if (fields.length > 0 && !fields.includes(first))
    throw new TurnedDown(`the reply has no "${first}", only: ${fields.join(', ')}. Check pick`);
  return valueAt(body, path);
}

/** A value as plain JSON, or the start of its text if it is too long. */
export function capped(value: unknown): { data: unknown; isCut?: true } {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (text.length > MAX_DATA_LENGTH)
    return { data: text.slice(0, MAX_DATA_LENGTH).toWellFormed(), isCut: true };
  return { data: typeof value === 'string' ? value : JSON.parse(text) };
}

/** A value as it would come over the wire, since a tool in code may return dates and classes. */
export const plainJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const TIME_OR_COUNT = /^(?:\d{4}-\d\d-\d\d(?:T[\d.:+Z-]{5,24})?|\d{0,2}|\d\d?:\d\d)$/;

/** The texts among a call's arguments that are neither one of the tool's own choices, nor a time or a small count. */
export function freeTextsOf({ input }: Invocation, custom: Custom): string[] {
  const texts: string[] = [];
  JSON.stringify(input, (_name, value) => {
    if (typeof value === 'string' && !TIME_OR_COUNT.test(value)) texts.push(value);
    return value;
  });

  const schema = texts.length > 0 && custom.offer()?.input;
  const declared = schema ? JSON.stringify(z.toJSONSchema(schema, { io: 'input' })) : '';
  return texts.filter((text) => !declared.includes(JSON.stringify(text)));
}
