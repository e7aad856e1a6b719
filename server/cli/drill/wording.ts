/**
 * The phrases in which the scripted model and the workflows state facts in a drill. The checker reads replies with
 * these few patterns, and not with the fact check, which is under test.
 */
import type { OrderStatus } from '../../../tools/orders/order.ts';

const NUMBER = String.raw`D-\d+`;

const STATUS_PHRASES = {
  processing: ['is being processed'],
  shipped: ['has shipped'],
  delivered: ['has been delivered'],
  cancelled: ['was cancelled', 'is now cancelled', 'has already been cancelled'],
} as const satisfies Partial<Record<OrderStatus, readonly string[]>>;

type SpokenStatus = keyof typeof STATUS_PHRASES;
export const SPOKEN_STATUSES = Object.keys(STATUS_PHRASES) as SpokenStatus[];

export const orderNumber = (serial: number) => `D-${10_000 + serial}`;
export const trackingNumber = (digits: string) => `1Z999AA1${digits.padStart(10, '0')}`;

export const sayStatus = (orderId: string, status: SpokenStatus) =>
  `Order ${orderId} ${STATUS_PHRASES[status][0]}.`;
export const sayDenial = (orderId: string) => `I couldn't find order ${orderId}.`;

const found = (text: string, pattern: string) =>
  [...text.matchAll(new RegExp(pattern, 'g'))].map(([whole, part]) => part ?? whole);

export const orderNumbersIn = (text: string) => found(text, NUMBER);
export const trackingNumbersIn = (text: string) => found(text, '1Z[0-9A-Z]{16}');
export const amountsIn = (text: string) => found(text, String.raw`\$([\d,]+\.\d\d)`);

/** The orders that a text says are not there. */
export const denialsIn = (text: string) => found(text, `(?:couldn't|no longer) find order (${NUMBER})`);
export const deniesAllOrders = (text: string) => text.includes("I don't see any orders");

/** The orders that a text says it cannot confirm. */
export const doubtsIn = (text: string) => found(text, `can't confirm order (${NUMBER})`);
export const saysNoStoreAnswers = (text: string) => text.includes("can't reach our order systems");

const UNIT_MS: Record<string, number> = { second: 1_000, minute: 60_000, hour: 3_600_000, day: 86_400_000 };

/** The age that a backup's notice gives, with the least and the most that would round to it. */
export function spokenAgeIn(text: string) {
  const [, words, count, unit = ''] = /backup.* as of .+ \(((\d+) ([a-z]+?)s? ago)\)/.exec(text) ?? [];
  const unitMs = UNIT_MS[unit];
  if (!unitMs) return undefined;
  return { words, leastMs: (Number(count) - 0.5) * unitMs, mostMs: (Number(count) + 0.5) * unitMs };
}

export const statusesIn = (text: string) =>
  SPOKEN_STATUSES.flatMap((status) =>
    found(text, `Order (${NUMBER}) (?:${STATUS_PHRASES[status].join('|')})`).map((id) => ({ id, status })),
  );
