import { LRUCache } from 'lru-cache';

/** Cached formats, since building one costs far more than using it. */
const formats = new LRUCache<string, Intl.NumberFormat>({ max: 100 });

/** Formats an amount for a locale. `Intl` takes the decimal string as it is, so no amount passes through a float. */
export function formatMoney(amount: string, currency: string, locale: string): string {
  const decimals = amount.split('.')[1]?.replace(/0+$/, '').length ?? 0;
  const key = `${locale} ${currency} ${decimals}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, {
      style: 'currency',
      currency,
      // Never rounded, even where a currency usually has fewer decimals than this amount.
      ...(decimals > 0 && { minimumFractionDigits: Math.min(Math.max(decimals, 2), 20) }),
    });
  formats.set(key, format);
  return format.format(amount as Intl.StringNumericLiteral);
}
