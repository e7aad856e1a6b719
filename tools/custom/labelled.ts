/** Shows JSON to a customer as labelled values, one a line. */

/** `giftMessage` and `gift_message` are both "Gift message". */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|_+/g, ' ').toLowerCase();
  return words.replace(/^./, (first) => first.toUpperCase());
}

/** Writes out one plain value, given the name of its field. An empty result leaves the field out. */
type Format = (value: unknown, name: string) => string;

const isGroup = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const isBlank = (value: unknown) =>
  value == null || value === '' || (isGroup(value) && Object.keys(value).length === 0);

/** A value on one line, whatever is nested in it. */
export function inline(value: unknown, format: Format, name = ''): string {
  if (!isGroup(value) || isBlank(value)) return format(value, name);
  if (Array.isArray(value)) {
    const entries = value.map((inner) => inline(inner, format, name));
    return entries.filter(Boolean).join(value.some(isGroup) ? '; ' : ', ');
  }

  const fields = Object.entries(value).flatMap(([field, inner]) => {
    const text = inline(inner, format, field);
    if (!text) return [];
    return isGroup(inner) ? `${labelOf(field)} (${text})` : `${labelOf(field)}: ${text}`;
  });
  return fields.join(', ');
}

/** A line for each field of an object, and for each record of a list. Blank values are left out. */
export function labelledLines(value: unknown, format: Format): string[] {
  const unlessBlank: Format = (one, name) => (isBlank(one) ? '' : format(one, name));
  const fields = isGroup(value) && !Array.isArray(value) ? Object.entries(value) : [['', value] as const];

  return fields.flatMap(([name, inner]) =>
    (Array.isArray(inner) && inner.some(isGroup) ? inner : [inner])
      .map((one) => inline(one, unlessBlank, name))
      .filter(Boolean)
      .map((text) => (name ? `${labelOf(name)}: ${text}` : text)),
  );
}
