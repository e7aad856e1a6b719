export interface Format {
  locale: string;
  money(amount: string, currency?: string): string;
  date(instant: string): string;
  /** The time alone for today, otherwise with its day. */
  time(instant: string): string;
  fileSize(bytes: number): string;
}

export function createFormat(wanted: string): Format {
  const locale = usableLocale(wanted);
  const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const time = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
  const dateAndTime = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });

  return {
    locale,
    money(amount, currency) {
      if (!currency) return amount;
      // Given the string itself, Intl keeps digits that a float would lose.
      const style = new Intl.NumberFormat(locale, { style: 'currency', currency, maximumFractionDigits: 20 });
      return style.format(amount as Intl.StringNumericLiteral);
    },
    date: (instant) => date.format(new Date(instant)),
    time(instant) {
      const at = new Date(instant);
      return (date.format(at) === date.format() ? time : dateAndTime).format(at);
    },
    fileSize: (bytes) =>
      bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`,
  };
}

/** A valid language tag for `wanted`, or the browser's. Shops often write `en_GB`, on which Intl throws. */
function usableLocale(wanted: string): string {
  try {
    return new Intl.Locale(wanted.replaceAll('_', '-')).toString();
  } catch {
    return new Intl.DateTimeFormat().resolvedOptions().locale;
  }
}
