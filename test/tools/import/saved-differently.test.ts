import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from './read.ts';
import { STYLE, serialOf, workbook } from './workbook.ts';

const HEADER = ['Order number', 'Status', 'Order date', 'Currency', 'Total', 'Item name', 'Quantity'];

const order = fc.record({
  number: fc.integer({ min: 1, max: 99_999 }),
  status: fc.constantFrom('pending', 'shipped', 'delivered'),
  minutes: fc.integer({ min: 0, max: 3_000_000 }),
  cents: fc.integer({ min: 1, max: 999_999_999 }),
  items: fc.uniqueArray(
    fc.record({
      name: fc.constantFrom('Mug', 'Tea; green', 'Pegs, steel', '12" plate', '绿茶', 'Two\nlines', 'a|b\tc'),
      quantity: fc.integer({ min: 1, max: 20 }),
    }),
    { minLength: 1, maxLength: 3, selector: ({ name }) => name },
  ),
});

const intl = (locale, options) => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', ...options }).format;

const habits = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', 'xlsx'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  mark: fc.constantFrom('', '\uFEFF'),
  above: fc.constantFrom([], [['Orders, all of them'], []]),
  letterCase: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
  numbers: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'),
  dates: fc.constantFrom('sv-SE', 'en-US', 'en-GB', 'de-DE', 'zh-CN'),
  month: fc.constantFrom('numeric', 'short'),
  columns: fc.shuffledSubarray([...HEADER.keys()], { minLength: HEADER.length }),
  repeatsOrder: fc.boolean(),
  sortsByItem: fc.boolean(),
  hasEmptyRows: fc.boolean(),
});

const placedAtOf = ({ minutes }) => new Date(Date.UTC(2020, 0) + minutes * 60_000);

function saved(orders, habit) {
  const isWorkbook = habit.delimiter === 'xlsx';
  const dateOf = isWorkbook
    ? (date) => ({ value: serialOf(date.toISOString()), style: STYLE.date })
    : intl(habit.dates, {
        year: 'numeric',
        month: habit.dates === 'sv-SE' ? 'numeric' : habit.month,
        day: 'numeric',
        hour: 'numeric',
        minute: 'numeric',
      });
  const amountOf = isWorkbook
    ? Number
    : new Intl.NumberFormat(habit.numbers, { minimumFractionDigits: 2 }).format;
  const cased = (text) => text[habit.letterCase]();

  const rows = orders.flatMap((one) =>
    one.items.map(({ name, quantity }, index) => {
      const own = [cased(one.status), dateOf(placedAtOf(one)), cased('Eur'), amountOf(one.cents / 100)];
      return [one.number, ...(index === 0 || habit.repeatsOrder ? own : ['', '', '', '']), name, quantity];
    }),
  );
  if (habit.sortsByItem) rows.sort((left, right) => left[5].localeCompare(right[5]));

  const table = [HEADER.map(cased), ...rows]
    .map((cells) => habit.columns.map((column) => cells[column]))
    .flatMap((cells) => (habit.hasEmptyRows ? [cells, cells.map(() => '')] : [cells]));
  if (isWorkbook) return workbook({ Orders: [...habit.above, ...table] });

  const needsQuotes = (cell) => /["\n]/.test(cell) || String(cell).includes(habit.delimiter);
  const lineOf = (cells) =>
    cells.map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(habit.delimiter);
  return habit.mark + [...habit.above, ...table].map(lineOf).join(habit.lineEnd);
}

const sorted = (orders) =>
  orders
    .map((one) => ({
      ...one,
      items: one.items.toSorted((left, right) => left.name.localeCompare(right.name)),
    }))
    .sort((left, right) => left.id - right.id);

test('the same orders import alike however they are saved, or the flag that is missing is named', async () => {
  const orders = fc.uniqueArray(order, { minLength: 1, maxLength: 5, selector: ({ number }) => number });

  const property = fc.asyncProperty(orders, habits, async (given, habit) => {
    const content = saved(given, habit);

    const result = await read('orders', content).catch((refusal) => {
      expect(refusal.message).toMatch(/--date-order dmy or --date-order mdy/);
      expect(Math.max(...given.map((one) => placedAtOf(one).getUTCDate()))).toBeLessThanOrEqual(12);
      return read('orders', content, { dateOrder: habit.dates === 'en-US' ? 'mdy' : 'dmy' });
    });

    const expected = given.map((one) => ({
      id: String(one.number),
      status: one.status,
      placedAt: placedAtOf(one).toISOString().replace('.000', ''),
      currency: 'EUR',
      total: (one.cents / 100).toFixed(2),
      items: one.items,
    }));
    expect([result.skipped, result.warnings]).toEqual([[], []]);
    expect(sorted(result.orders)).toEqual(sorted(expected));
  });

  await fc.assert(property, { seed: 20_260_915, numRuns: 150 });
});
