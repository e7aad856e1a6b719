import { createFormat } from '../../messaging/format.ts';

export const money = (amount: string, currency?: string) =>
  createFormat(navigator.language).money(amount, currency);

export const whole = (value: number) => value.toLocaleString();

export const compact = (value: number) => value.toLocaleString(undefined, { notation: 'compact' });

export const counted = (count: number, noun: string) => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const NO_FIGURE = '–';

export function share(part: number, total: number): string {
  return total === 0 ? NO_FIGURE : (part / total).toLocaleString(undefined, { style: 'percent' });
}

/** A share of a total, as a CSS percentage. */
export const extent = (part: number, total: number) =>
  `${total > 0 ? Math.min(100, (100 * part) / total) : 0}%`;

export function fileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1_000);
  return kilobytes < 1_000 ? `${kilobytes} kB` : `${(kilobytes / 1_000).toFixed(1)} MB`;
}
