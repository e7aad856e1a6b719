export const MAX_QUOTED_LENGTH = 60;

/** A value from a file, shortened and put in quotes for a message. */
export function quoted(value: unknown): string {
  const text = String(value);
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}
