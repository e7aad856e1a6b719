import type { DateOrder } from '../tables/dates.ts';
import { Notation } from '../tables/notation.ts';
import type { DecimalMark } from '../tables/numbers.ts';

/** How the shop writes dates and numbers. What a file's own values show comes first, as it may be a supplier's. */
export interface ShopLocale {
  timeZone: string;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
}

export function notationOf(locale: ShopLocale, serialEpochMs?: number): Notation {
  const dateOrder = { setting: 'analyst.dateOrder:', fallback: locale.dateOrder };
  return new Notation(dateOrder, { setting: 'analyst.decimal:', fallback: locale.decimal }, serialEpochMs);
}
