/** How a filled-in form is written as a message, and read back. The widget bundles only the writing. */
import type { Form } from './message.ts';

/** The longest value of a field. It is the longest line of a card. */
export const MAX_FIELD_LENGTH = 200;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The message that a form sends: a line for each field that has a value, or a heading and a line for each pick. */
export function textOf(form: Form): string {
  const lines =
    form.kind === 'address'
      ? form.fields.flatMap(({ label, value }) => (value.trim() ? `${label}: ${value}` : []))
      : [
          form.heading,
          ...form.items.flatMap(({ label, quantity }) => (quantity ? `${quantity} × ${label}` : [])),
        ];
  return lines.map(oneLine).join('\n');
}

/** The form as a message fills it in; undefined unless every line of the message is one that the form can send. */
export function filledIn(form: Form, text: string): Form | undefined {
  const lines = text.split('\n').map(oneLine).filter(Boolean);

  if (form.kind === 'address') {
    const fields = form.fields.map((field) => {
      const start = `${oneLine(field.label)}: `;
      return { ...field, value: lines.find((line) => line.startsWith(start))?.slice(start.length) ?? '' };
    });
    const read = fields.filter(({ value }) => value !== '' && value.length <= MAX_FIELD_LENGTH);
    return read.length > 0 && read.length === lines.length ? { ...form, fields } : undefined;
  }

  const [heading, ...picks] = lines;
  const quantities = new Map(
    picks.map((line) => {
      const [, quantity, label] = /^([\d.]+) × (.*)/.exec(line) ?? [];
      return [label, Number(quantity)];
    }),
  );
  const items = form.items.map((item) => ({ ...item, quantity: quantities.get(oneLine(item.label)) ?? 0 }));
  const read = items.filter(
    ({ quantity, most }) =>
      quantity === most || (Number.isInteger(quantity) && quantity > 0 && quantity < most),
  );
  const isWhole = heading === oneLine(form.heading) && read.length > 0 && read.length === picks.length;
  return isWhole ? { ...form, items } : undefined;
}
