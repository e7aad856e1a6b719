import { expect, test } from 'vitest';
import { read } from './read.ts';
import { STYLE, serialOf, workbook } from './workbook.ts';

const HEADER = ['Order', 'Date', 'Total', 'Item'];
const SERIAL = serialOf('2026-03-04T14:30:00Z');
const readSheets = (sheets, options = {}, book = {}) => read('orders.xlsx', workbook(sheets, book), options);
const oneOrder = (id) => [HEADER, [id, '', 5, 'Tea']];

test('dates, numbers and texts are read as the sheet shows them', async () => {
  const runs = '<is><r><t>緑</t></r><r><t>茶_x000A_&amp;</t></r><rPh><t>リョクチャ</t></rPh></is>';
  const rows = [
    ['Orders in March'],
    [],
    HEADER,
    [1001, { value: SERIAL, style: STYLE.date }, 1.234, { type: 'inlineStr', xml: runs }],
    [
      { value: 42, style: STYLE.orderNumber },
      SERIAL,
      { style: STYLE.withWord, xml: '<f>0.1+0.2</f><v>0.30000000000000004</v>' },
    ],
  ];

  const { orders } = await readSheets({ March: rows }, { timeZone: 'Asia/Shanghai' });

  const common = { status: 'unknown', placedAt: '2026-03-04T06:30:00Z' };
  expect(orders).toEqual([
    { ...common, id: '1001', total: '1.234', items: [{ name: '緑茶\n&' }] },
    { ...common, id: 'A-0042', total: '0.30' },
  ]);
});

test('a workbook that counts its days from 1904 gives the same dates', async () => {
  const rows = [HEADER, [1, { value: SERIAL - 1_462, style: STYLE.date }], [2, SERIAL - 1_462]];

  const { orders } = await readSheets({ Mac: rows }, {}, { from1904: true });

  expect(orders.map(({ placedAt }) => placedAt)).toEqual(['2026-03-04T14:30:00Z', '2026-03-04T14:30:00Z']);
});

test('an error, a formula with no result and a number too long to be kept whole are reported', async () => {
  const rows = [
    HEADER,
    [1, '', { type: 'e', value: '#N/A' }],
    [2, '', { xml: '<f>B1</f><v/>' }],
    [1.23456789012345e18, '', 5],
  ];

  const { orders, skipped } = await readSheets({ Orders: rows });

  expect([orders, skipped.map(({ row }) => row)]).toEqual([[], [2, 3, 4]]);
});

test('the one visible sheet with orders is found, and the others are named', async () => {
  const sheets = { Notes: [['Read me']], Old: oneOrder('old'), Orders: oneOrder('new') };

  const { orders, findings } = await readSheets(sheets, {}, { hidden: ['Old'] });

  expect(orders).toMatchObject([{ id: 'new' }]);
  expect([...findings.unused]).toEqual(['the sheet "Notes"', 'the sheet "Old"']);
});

test('of several sheets with orders, one must be chosen', async () => {
  const sheets = { May: oneOrder('m'), June: oneOrder('j') };

  await expect(readSheets(sheets)).rejects.toThrow(/"May", "June" all look like orders.*--sheet/);
  await expect(readSheets(sheets, { sheet: 'July' })).rejects.toThrow(/no sheet "July", only "May", "June"/);
  expect((await readSheets(sheets, { sheet: 'june' })).orders).toMatchObject([{ id: 'j' }]);
});

test.each([
  [
    'unpacks to a thousand times its size',
    `<worksheet>${'<row/>'.repeat(2_000_000)}</worksheet>`,
    /unpacks to \d+ bytes/,
  ],
  ['has an endless text', `<worksheet>${'x'.repeat(2_000_000)}</worksheet>`, /a text of over/],
  ['is nested without end', '<a>'.repeat(100), /nested more than/],
  ['defines entities', '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', /undefined entity/],
  ['is cut short', '<worksheet><sheetData><row>', /unclosed tag/],
])('a sheet that %s is refused', async (_name, xml, cause) => {
  await expect(readSheets({ Orders: [] }, {}, { parts: { 'xl/worksheets/0.xml': xml } })).rejects.toThrow(
    cause,
  );
});

test('half a download is refused', async () => {
  await expect(read('orders.xlsx', workbook({ Orders: oneOrder(1) }).slice(0, 300))).rejects.toThrow(
    /no XLSX workbook/,
  );
});

function readFormatted(format, rows) {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format.replaceAll('"', '&quot;')}"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="4"/></cellXfs></styleSheet>`;
  return readSheets({ Orders: rows }, {}, { parts: { 'xl/styles.xml': styles } });
}

test.each([
  ['[$£-809]#,##0.00', { GBP: '21.59' }],
  ['#,##0.00\\ "€";[Red]\\-#,##0.00\\ "€"', { EUR: '21.59' }],
  ['\\€0', { EUR: '21.59' }],
  ['[$KWD] 0.000', { KWD: '21.589' }],
  ['[$$-409]#,##0.00', { XXX: '21.59' }],
  ['General', { XXX: '21.5892' }],
])('a total in the format %s is %o', async (format, totals) => {
  const { summary } = await readFormatted(format, [HEADER, [1, '', { value: 21.5892, style: 1 }]]);

  expect(summary.totals).toEqual(totals);
});

test('a built-in format rounds too, and a currency column counts above a format', async () => {
  const { summary, warnings } = await readFormatted('"€"0.00', [
    ['Order', 'Currency', 'Total'],
    [1, 'USD', { value: 5, style: 1 }],
    [2, 'USD', { value: 1.005, style: 2 }],
  ]);

  expect(summary.totals).toEqual({ USD: '6.01' });
  expect(warnings).toEqual([expect.stringMatching(/^Row 2: .*formatted as EUR, but read in USD/)]);
});
