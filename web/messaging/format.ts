export type Format = ReturnType<typeof createFormat>;

export function createFormat(wanted: string) {
  const locale = usableLocale(wanted);
  const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const time = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
  const dateAndTime = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });

  return {
    locale,
    money(amount: string, currency?: string): string {
      if (!currency) return amount;
      // Given the string itself, Intl keeps digits that a float would lose.
      const style = new Intl.NumberFormat(locale, { style: 'currency', currency, maximumFractionDigits: 20 });
      return style.format(amount as Intl.StringNumericLiteral);
    },
    date: (instant: string) => date.format(new Date(instant)),
    /** The time alone for today, otherwise with its day. */
    time(instant: string): string {
      const at = new Date(instant);
      return (date.format(at) === date.format() ? time : dateAndTime).format(at);
    },
    fileSize: (bytes: number) =>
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
