import { describe, expect, test } from 'vitest';
import { readCsv } from './read.ts';

const column = (title, values, options = {}) =>
  readCsv([`Order;${title}`, ...values.map((value, index) => `${index + 1};${value}`)], options);

const dates = async (values, options = {}) =>
  (await column('Date', values, options)).orders.map(({ placedAt }) => placedAt);
const totals = async (values, options = {}) =>
  (await column('Total', values, options)).orders.map(({ total }) => total);

describe('dates', () => {
  test.each([
    '2026-09-15T14:30:00Z',
    '2026-09-15 09:30:00 -0500',
    '2026-09-15T22:30:00.000+08:00',
    '2026-09-15 14:30:00 UTC',
    '2026/9/15 14:30',
    '15.09.2026, 14:30',
    '9/15/2026 2:30 PM',
    '9/15/26 14:30',
    '15-Sep-26 14:30',
    '15. September 2026 14:30',
    '15 sept. 2026 14:30',
    'September 15th, 2026 at 2:30 p.m.',
    'Tue, 15 Sep 2026 14:30:00 GMT',
    'Tue Sep 15 2026 16:30:00 GMT+0200 (Central European Summer Time)',
    '2026年9月15日 下午2:30',
    '２０２６年９月１５日14时30分',
    '20260915 14:30',
    '46280.6041666667',
    '1789482600',
    '1789482600000',
  ])('%s is read', async (written) => {
    expect(await dates([written])).toEqual(['2026-09-15T14:30:00Z']);
  });

  test.each(['2026-02-30', '31/31/2026', '2026-09-15 25:00', '2026-09-15 14:30 EST', 'soon', '42'])(
    '%s is reported',
    async (written) => {
      expect(await column('Date', [written])).toMatchObject({
        orders: [],
        skipped: [{ row: 2, reason: expect.stringContaining(`"${written}": expected a date`) }],
      });
    },
  );

  test('a later row settles the order of day and month for the whole file', async () => {
    expect((await dates(['03/04/2026', '13/04/2026']))[0]).toBe('2026-04-03T00:00:00Z');
    expect((await dates(['03/04/2026', '04/13/2026']))[0]).toBe('2026-03-04T00:00:00Z');
  });

  test.each([
    [['04/04/2026', '03/04/2026'], /"03\/04\/2026" on row 3 .*--date-order dmy or --date-order mdy/],
    [
      ['03/04/2026', '13/04/2026', '04/13/2026'],
      /has both: "04\/13\/2026" on row 4 and "13\/04\/2026" on row 3/,
    ],
    [['22/04/16'], /--date-order dmy or --date-order ymd/],
  ])('%j is refused before anything is saved', async (values, cause) => {
    const saved = [];

    await expect(dates(values, { saved })).rejects.toThrow(cause);
    expect(saved).toEqual([]);
  });

  test('a flag settles it, and a row that goes against the flag is reported', async () => {
    expect(await column('Date', ['03/04/2026', '04/13/2026'], { dateOrder: 'dmy' })).toMatchObject({
      orders: [{ placedAt: '2026-04-03T00:00:00Z' }],
      skipped: [{ row: 3 }],
    });
  });

  test("a time without a zone is in the shop's, summer time included, and the import says so", async () => {
    const { orders, findings } = await column('Date', ['2026-01-15 12:00', '2026-07-15 12:00'], {
      timeZone: 'Europe/Berlin',
    });

    expect(orders).toMatchObject([
      { placedAt: '2026-01-15T11:00:00Z' },
      { placedAt: '2026-07-15T10:00:00Z' },
    ]);
    expect([...findings.conventions]).toEqual([expect.stringMatching(/in Europe\/Berlin; --time-zone/)]);
  });
});

describe('numbers', () => {
  test.each([
    '1234.5',
    '1,234.50',
    '1.234,50',
    '1\u00a0234,5',
    "1'234.50",
    '$1,234.50',
    '1.234,50 €',
    '１２３４．５',
    '1.2345E+03',
  ])('%s is read', async (written) => {
    expect(await totals([written])).toEqual(['1234.50']);
  });

  test('signs, brackets and lakhs are read', async () => {
    expect(await totals(['-$5.00', '(5.00)', '1,23,456.00'])).toEqual(['-5.00', '-5.00', '123456.00']);
  });

  test.each(['n/a', 'about 12', '12 kg', '1,23,4', '1-2', '12%', '.'])('%s is reported', async (written) => {
    expect(await column('Total', [written])).toMatchObject({ orders: [], skipped: [{ row: 2 }] });
  });

  test('1.234 is settled by another value or a flag, and is otherwise refused', async () => {
    expect(await totals(['1.234', '9,50'])).toEqual(['1234.00', '9.50']);
    expect(await totals(['1.234', '0.500'])).toEqual(['1.234', '0.50']);
    expect(await totals(['12，50', '1，234'])).toEqual(await totals(['12,50', '1,234']));
    expect(await totals(['1.234'], { decimal: 'comma' })).toEqual(['1234.00']);
    await expect(totals(['7', '1.234'])).rejects.toThrow(
      /"1.234" on row 3 .*--decimal point or --decimal comma/,
    );
  });

  test('a sign gives the currency only if no other has it, and may not contradict the column', async () => {
    const { summary, skipped } = await column('Total;Currency', ['€5;', '$7;', 'USD 9;usd', '£3;EUR']);

    expect(summary.totals).toEqual({ EUR: '5.00', XXX: '7.00', USD: '9.00' });
    expect(skipped).toEqual([{ row: 5, reason: 'Total on row 5 is in GBP, and its order in EUR' }]);
  });

  test('order numbers lose what a spreadsheet adds, and keep their leading zeros', async () => {
    const ids = ['007', '="008"', "'009", '10.0', '1,100', '1.2E+01'];

    const { orders } = await readCsv(['Order;Status', ...ids.map((id) => `${id};shipped`)]);

    expect(orders.map(({ id }) => id)).toEqual(['007', '008', '009', '10', '1100', '12']);
  });
});

test.each([
  ['12,- €', '12.00'],
  ['€ 1.234,–', '1234.00'],
  ['EUR 12.--', '12.00'],
])('%s has no cents', async (written, total) => {
  const { orders } = await readCsv(['Order;Total', `1;${written}`]);

  expect(orders).toMatchObject([{ total, currency: 'EUR' }]);
});

test('beside an ID, the number is what customers know', async () => {
  expect((await readCsv(['ID,Number,Status', '77,1001,shipped'])).orders).toMatchObject([{ id: '1001' }]);
});

test('the advice for an unknown status does not guess what it means', async () => {
  const { orders, warnings } = await readCsv(['Order,Status', '1,Not shipped', '2,Never sent']);

  expect(orders.map(({ status }) => status)).toEqual(['processing', 'unknown']);
  expect(warnings).toEqual([expect.stringContaining('{ STATUS: ["Never sent"] }')]);
});
