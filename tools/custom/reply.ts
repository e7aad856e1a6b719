/** How much of another system's reply is taken in, and how much of it goes on to a model. */
import { valueAt } from '../../fallbacks/paths.ts';
import { TurnedDown } from './custom.ts';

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

/** A value's texts and numbers, one a line. A code such as `OUT_FOR_DELIVERY` is also given as words. */
export function valuesIn(value: unknown): string {
  const lines: string[] = [];
  JSON.stringify(value, (_name, inner) => {
    if (typeof inner === 'string' || typeof inner === 'number') lines.push(String(inner));
    if (typeof inner === 'string' && /^[a-z_]+$/i.test(inner))
      lines.push(inner.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '));
    return inner;
  });
  return [...new Set(lines)].join('\n').slice(0, MAX_DATA_LENGTH);
}
