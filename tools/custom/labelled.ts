/** Shows JSON to a customer as labelled values, one a line. */

/** `giftMessage` and `gift_message` are both "Gift message". */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|_+/g, ' ').toLowerCase();
  return words.replace(/^./, (first) => first.toUpperCase());
}

type Format = (value: unknown) => string;

const isGroup = (value: unknown): value is object => typeof value === 'object' && value !== null;

const isBlank = (value: unknown) => value == null || value === '' || (isGroup(value) && Object.keys(value).length === 0);

/** A value on one line, whatever is nested in it. */
export function inline(value: unknown, format: Format = String): string {
  if (!isGroup(value)) return format(value);

  const entries = Object.entries(value).filter(([, inner]) => !isBlank(inner));
  if (Array.isArray(value)) return entries.map(([, inner]) => inline(inner, format)).join(value.some(isGroup) ? '; ' : ', ');
  const fieldOf = ([name, inner]: [string, unknown]) =>
    isGroup(inner) ? `${labelOf(name)} (${inline(inner, format)})` : `${labelOf(name)}: ${format(inner)}`;
  return entries.map(fieldOf).join(', ');
}

/** A line for each field of an object, and for each record of a list. `name` labels a value that has no fields. */
export function labelledLines(value: unknown, format: Format, name?: string): string[] {
  if (isBlank(value)) return [];
  if (Array.isArray(value) && value.some(isGroup)) return value.filter((one) => !isBlank(one)).map((one) => inline(one, format));
  if (!isGroup(value) || Array.isArray(value)) return [[name && labelOf(name), inline(value, format)].filter(Boolean).join(': ')];

  return Object.entries(value).flatMap(([field, inner]) =>
    isGroup(inner) && !Array.isArray(inner) && !isBlank(inner)
      ? `${labelOf(field)}: ${inline(inner, format)}`
      : labelledLines(inner, format, field),
  );
}
