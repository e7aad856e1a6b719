import { describe, expect, test } from 'vitest';
import { readCsv } from './read.ts';

const idsOf = ({ orders }) => orders.map(({ id }) => id);

describe('a second header', () => {
  const FIRST = ['Order,Status,Total,Shipping', '1,shipped,90,5'];

  test.each([
    'Order,Status,Shipping,Total',
    'Status,Order,Total,Shipping',
    'ORDER NO,Total,Status,Shipping',
    'Order,Status,Email,Total',
    'Order,Status,Total (EUR),Shipping',
    'Order,Stand,Porto,Summe',
  ])('with the columns %s refuses the file', async (header) => {
    const saved = [];

    await expect(readCsv([...FIRST, header, '2,shipped,5,80'], { saved })).rejects.toThrow(
      /rows 1 and 3 are both headers/,
    );
    expect(saved).toEqual([]);
  });

  test('with the same fields in the same places is skipped', async () => {
    const { summary, skipped } = await readCsv([...FIRST, 'order no,STATUS,total,Postage', '2,shipped,80,5']);

    expect([summary.totals, skipped]).toEqual([{ XXX: '170.00' }, [{ row: 3, reason: 'the header again' }]]);
  });

  test('that only groups the columns is a title', async () => {
    const result = await readCsv(['Order,,Amount,', ...FIRST]);

    expect([idsOf(result), result.skipped]).toEqual([['1'], []]);
  });
});

test('an order that was sorted above the header is listed as skipped', async () => {
  const { skipped } = await readCsv(['Orders 2026,', '1,shipped', 'Order,Status', 'P2,shipped']);

  expect(skipped).toEqual([{ row: 2, reason: expect.stringContaining('above the header') }]);
});

describe('a quote', () => {
  const HEADER = 'Order,Status,Item,Total';

  test.each([
    ['in the same column', '3,shipped,Screen 24",30'],
    ['in a later column', '3,shipped,Screen,30"'],
    ['in an earlier column', '3,shipped",Screen,30'],
  ])('that a later row closes %s is noticed', async (_where, closing) => {
    const result = await readCsv([
      HEADER,
      '1,shipped,"Screen 27,10',
      '2,shipped,Lead,20',
      closing,
      '4,shipped,Mug,5',
    ]);

    expect(idsOf(result)).toEqual(['4']);
    expect(result.skipped).toEqual([{ row: 2, reason: expect.stringMatching(/opens a quote.*down to 4/) }]);
  });

  test('may hold several lines with commas', async () => {
    const result = await readCsv(['Order,Address,Total', '1,"Hauptstr. 1, Hof\n10115 Berlin, Germany",5']);

    expect([idsOf(result), result.skipped]).toEqual([['1'], []]);
  });
});

test('a subtotal is no order, whatever it is called', async () => {
  const labels = ['Subtotal December', 'Q4 total', 'Total orders: 4', '12月小计', 'December', 'Week 52'];

  const result = await readCsv([
    'Order,Status,Item,Qty,Total',
    'SUM-1,shipped,Total Gym,1,10',
    'A2,,,,5',
    ...labels.map((label) => `${label},,,1,15`),
  ]);

  expect(idsOf(result)).toEqual(['A2', 'SUM-1']);
  expect(result.skipped.map(({ reason }) => reason)).toEqual(
    labels.map(() => expect.stringContaining('total')),
  );
});

test("a total that is each line's amount is warned of, even where the lines cost the same", async () => {
  const rows = ['1,Tea,1,10,10', '1,Cap,2,5,10', '2,Tea,1,10,20', '2,Cap,1,10,20'];

  const { warnings } = await readCsv(['Order,Item,Qty,Price,Total', ...rows]);

  expect(warnings).toEqual([expect.stringMatching(/^Row 2: .*each of its lines costs/)]);
});
