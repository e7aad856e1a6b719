import Sqlite from 'better-sqlite3';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addFile } from '../../../../tools/analysis/contents.ts';
import { Passages } from '../../../../tools/analysis/passages.ts';
import { Tables } from '../../../../tools/analysis/tables.ts';
import { csvOf } from '../../../../tools/tables/write-csv.ts';
import { scratchFile } from '../../../support/scratch.ts';
import { STYLE, serialOf, workbook } from '../../../tools/import/workbook.ts';

function shelf(habits = {}) {
  const database = new Sqlite(':memory:');
  const [tables, passages] = [new Tables(database), new Passages(database)];
  const add = (name, content) =>
    addFile(scratchFile(name, content), tables, passages, { timeZone: 'Asia/Shanghai', ...habits });
  return { add, passages };
}

async function table(content, habits = {}) {
  const file = await shelf(habits).add(typeof content === 'string' ? 'a.csv' : 'a.xlsx', content);
  if (file.problem) return file;
  const [{ columns, firstRows: rows, notes }] = file.tables;
  return { names: columns.map(({ name }) => name), types: columns.map(({ type }) => type), rows, notes };
}

const CLEAN = {
  names: ['Supplier', 'Day', 'Amount'],
  types: ['text', 'date', 'number'],
  rows: [
    ['Alder', '2026-09-03', 1234.5],
    ['Birch', '2026-09-15', -20],
  ],
};

test.for([
  ['clean', 'Supplier,Day,Amount\nAlder,2026-09-03,1234.5\nBirch,2026-09-15,-20\n'],
  ['German', '\uFEFFSupplier;Day;Amount\r\nAlder;03.09.2026;1.234,50 €\r\nBirch;15.09.2026;-20,00 €\r\n'],
  ['American', 'Supplier,Day,Amount\nAlder,9/3/2026,"$1,234.50"\nBirch,9/15/2026,($20.00)'],
  ['Chinese', 'Supplier\tDay\tAmount\nAlder\t2026年9月3日\t1234.5元\nBirch\t2026年9月15日\t-20元'],
  [
    'titled',
    'Sales,,\nMade:,today,\n,,\nSupplier,Day,Amount\n\nAlder,3 Sep 2026,1234.5\n,,\nBirch,15 Sep 2026,-20',
  ],
  ['accounts', 'Supplier;Day;Amount\nAlder;3. Sept. 2026; 1.234,50 EUR \nBirch;15 września 2026;20,00- €'],
  ['Swiss', "Supplier;Day;Amount\nAlder;03.09.2026;Fr. 1'234.50\nBirch;15.09.2026;Fr. -20.00"],
  ['unquoted commas', 'Supplier,Day,Amount\nAlder,2026-09-03,1.234,50\nBirch,2026-09-15,-20,00'],
  [
    'below facts that are as wide',
    'Made by,Kim,2026-10-01\n\nSupplier,Day,Amount\nAlder,2026-09-03,1234.5\nBirch,2026-09-15,-20',
  ],
  ['only serial dates', 'Supplier,Day,Amount\nAlder,46268,1234.5\nBirch,46280,-20'],
  [
    'right below facts',
    'Made by,Kim,Sales team\nSupplier,Day,Amount\nAlder,2026-09-03,1234.5\nBirch,2026-09-15,-20',
  ],
  ['ruled', 'Supplier,Day,Amount\n,-,$\nAlder,2026-09-03,1234.5\nBirch,2026-09-15,-20\n---'],
  ['shifted', ',Supplier,Day,Amount,\n,Alder,2026-09-03,1234.5,\n,Birch,2026-09-15,-20,'],
  [
    'printed',
    'Supplier,Day,Amount\nAlder,2026-09-03,1234.5\nSupplier,Day,Amount\nBirch,2026-09-15,-20\nTotal:,,1214.5\n\nPage 1 of 1',
  ],
  [
    'a date without its format',
    `Supplier,Day,Amount\nAlder,${serialOf('2026-09-03')},1234.5\nBirch,2026-09-15,-20`,
  ],
  [
    'a workbook',
    workbook({
      Empty: [],
      About: [['Exported from the till'], ['Do not edit this']],
      Sales: [
        ['Sales'],
        CLEAN.names,
        ['Alder', { value: serialOf('2026-09-03'), style: STYLE.date }, 1234.5],
        ['Birch', '2026-09-15', '-20'],
      ],
    }),
  ],
])('a table reads the same: %s', async ([, content]) => {
  expect(await table(content)).toMatchObject(CLEAN);
});

describe('a row of totals', () => {
  const under = (...lines) =>
    table(['who,unit,sales', 'Alder,USD,100', 'Birch,USD,200.5', ...lines].join('\n'));

  test.for(['Total,USD,300.5', 'Total sales,,"$300.50"', '合计,-,300.5', ',,300.5'])(
    'is left out: %s',
    async (line) => {
      expect(await under(line)).toMatchObject({
        rows: { length: 2 },
        notes: [expect.stringMatching(/left out.*: row 4\b/)],
      });
    },
  );

  test('is left out after each group, and after all', async () => {
    const { rows } = await under(
      'North total,USD,300.5',
      'Cedar,USD,5',
      'Elm,USD,6',
      'South total,USD,11',
      'Total,USD,311.5',
    );
    expect(rows.map(([who]) => who)).toEqual(['Alder', 'Birch', 'Cedar', 'Elm']);
  });

  test('is kept, and named, if it does not add up', async () => {
    expect(await under('Total,EUR,70', 'Cedar,USD,370.5', ',,9')).toMatchObject({
      rows: { length: 5 },
      notes: [expect.stringMatching(/kept.*: row 4, Total/), expect.stringMatching(/kept.*: row 5, Cedar/)],
    });
  });
});

test.for([
  ['by its word, in Finnish', 'A;100|B;200|Yhteensä;300', 'A B'],
  ['by several columns', 'A;10;100|B;20;200|C;40;400|Iomlán;70;700', 'A B C'],
  ['by several groups', 'Jan;10|Feb;25|Mar;4|Q1;39|Apr;7|May;8|Jun;9|Q2;24|Year;63', 'Jan Feb Mar Apr May'],
  ['by the grand total', 'Jan;10|Feb;25|Mar;4|Q1;39|Apr;7|Total;46', 'Jan Feb Mar Apr'],
  ['above its group', 'East;70|A;30|B;40|West;9|C;9|Grand Total;79', 'A B C'],
  ['above several groups', 'East;70|A;30|B;40|West;55|C;50|D;5', 'A B C D'],
  ['above nested groups', 'EU;75|DE;70|A;30|B;40|FR;5|C;5|US;8|NY;8|D;8|Total général;83', 'A B C D'],
  ['but not in a row that the grand total counts', 'A;x;10|B;y;20|C;;30|Total;;60', 'A B C'],
  ['in the first row', 'Gesamt netto;300|A;100|B;200', 'A B'],
  ['by the total of subtotals', 'A;10|B;20|Thuaidh;30|C;5|D;7|Theas;12|Iomlán;42', 'A B C D'],
  ['by a label that recurs', 'A;10|B;20|Fo-iomlán;30|C;5|D;7|Fo-iomlán;12', 'A B C D'],
  ['by a cell that each lacks', 'A;x;10|B;x;20|;x;30|C;y;5|D;y;8|;y;13|;;43', 'A B C D'],
  ['over nested groups', 'A;1|Summe a;1|B;2|Summe b;2|Summe ab;3|C;4|Summe c;4|Gesamt;7', 'A B C'],
  ['but not in the sum of two others', 'A;1;12,25|B;2;7,50|C;3;19,75', 'A B C'],
  ['nor in a row that only lacks a cell', 'A;x;100|B;y;200|C;;300|D;z;50', 'A B C D'],
  ['nor in small counts', 'A;1|B;1|C;1|D;3', 'A B C D'],
  ['nor in a row with a code', 'A1;100|A2;200|A3;400|A4;700', 'A1 A2 A3 A4'],
  ['nor in a supplier called Total', 'Shell;100|Total;250|Aral;70', 'Shell Total Aral'],
])('a total is found %s', async ([, lines, names]) => {
  const rows = lines.split('|');
  const header = ['who', 'b', 'c'].slice(0, rows[0].split(';').length).join(';');
  expect((await table([header, ...rows].join('\n'))).rows.map(([who]) => who).join(' ')).toBe(names);
});

test.for([
  ['lacks a cell', 'A;x;100|B;y;200|Iomlán;;300', 'row 4, Iomlán', 2],
  ['has many parts', 'A;100|B;200|C;400|Iomlán;700', 'row 5, Iomlán', 3],
  ['is no month', 'Apr-27;15|May-27;60|Jun-27;5|Q2;80', 'row 5, Q2', 3],
  ['comes first', 'Tents;80|A;15|B;60|C;5', 'row 2, Tents', 3],
])('a row that adds up and only %s is asked about', async ([, lines, example, parts]) => {
  const rows = lines.split('|');
  const text = [['who', 'b', 'c'].slice(0, rows[0].split(';').length).join(';'), ...rows].join('\n');

  expect(await table(text)).toMatchObject({
    problem: expect.stringContaining(`${example}. Add --sums totals or --sums data`),
    questions: [{ habit: 'sums', example }],
  });
  expect((await table(text, { sums: 'totals' })).rows).toHaveLength(parts);
  expect((await table(text, { sums: 'data' })).rows).toHaveLength(parts + 1);
});

test.for([
  ['who,n\nA,15\nB,60\nGrand Total,90', '"n"'],
  ['who,m,n\nA,1,15\nB,2,60\nGrand Total,3,90', '"n"'],
])('kept rows that miss the grand total are warned of: %j', async ([text, column]) => {
  expect((await table(text)).notes[1]).toContain(
    `In ${column}, the kept rows add up to 75, not to the "90" of row 4, Grand Total.`,
  );
});

test('a quarter that closes its months is left out, however many follow', async () => {
  const quarters = [1, 2, 3].map((n) => `Ene-2${n};${n}0\nFeb-2${n};31\nMar-2${n};4\nT${n};${n * 10 + 35}`);
  const { notes } = await table(['mes;n', ...quarters].join('\n'));
  expect(notes).toEqual([expect.stringMatching(/left out.*: row 5, T1; row 9, T2; row 13, T3\.$/)]);
});

test('a formula shows a total, and one with no saved result is called that', async () => {
  const unsaved = (formula) => ({ xml: `<f>${formula}</f><v/>` });
  const S = [
    ['who', 'n'],
    ['A', 15],
    ['B', unsaved('B2*2')],
    ['C', 4],
    ['All', unsaved('SUM(B2:B4)')],
  ];

  expect(await table(workbook({ S }))).toMatchObject({
    rows: [
      ['A', 15],
      ['B', null],
      ['C', 4],
    ],
    notes: [
      expect.stringMatching(/left out.*: row 5, All\.$/),
      expect.stringMatching(/formulas with no saved result count as empty: 1, such as on row 3/),
    ],
  });
});

test('a currency with no decimals settles the mark, and an accounting zero is no word', async () => {
  expect((await table('a;b\nx;2,400円')).rows).toEqual([['x', 2400]]);
  expect((await table('a;b\nx;25.000 ₫')).rows).toEqual([['x', 25_000]]);
  expect((await table('a;b\nx;€2,400')).problem).toMatch(/--decimal/);
  expect(await table('a;b\nx;$7.50\ny; $-  ')).toMatchObject({
    rows: [
      ['x', 7.5],
      ['y', 0],
    ],
    notes: ['"b" is in $.'],
  });
});

test.for([
  [
    'Item;Price, net\nLamp;12,50\nDesk;7,25',
    [
      ['Lamp', 12.5],
      ['Desk', 7.25],
    ],
  ],
  ['Price\n12,50\n7,25', [[12.5], [7.25]]],
  [
    'Lamp,12.5\nDesk,7.25',
    [
      ['Lamp', 12.5],
      ['Desk', 7.25],
    ],
  ],
  [
    'Item,38,40\nShirt,5,2\nCoat,1,7',
    [
      ['Shirt', 5, 2],
      ['Coat', 1, 7],
    ],
  ],
  [
    'Day;Sum\n01.07.2026;-   €\n01.08.2026;(5,00) €',
    [
      ['2026-07-01', 0],
      ['2026-08-01', -5],
    ],
  ],
  [
    'Month;Sum\nMärz 2026;1\nMrz 2027;2',
    [
      ['2026-03-01', 1],
      ['2027-03-01', 2],
    ],
  ],
])('%j has its own values', async ([text, rows]) => {
  expect((await table(text)).rows).toEqual(rows);
});

test.for([
  ['a.csv', Buffer.from('Kunde;Betrag\nMüller GmbH;3\nSociété Générale;4', 'latin1')],
  ['a.txt', Buffer.from('\ufeffKunde\tBetrag\r\nMüller GmbH\t3', 'utf16le')],
])("%s is read in Excel's encoding", async ([name, bytes]) => {
  expect((await shelf().add(name, bytes)).tables[0].firstRows[0]).toEqual(['Müller GmbH', 3]);
});

test('merged text reaches each of its rows, and a merged number counts once', async () => {
  const sheet = [
    ['Sales'],
    ['Region', 'Supplier', 'Amount', 'Freight'],
    ['North', 'Alder', 10, 7],
    ['', 'Birch', 20],
    ['', 'Subtotal', 30],
    ['South', 'Cedar', 5],
    ['', 'Elm', 6],
  ];
  const { rows, notes } = await table(workbook({ sheet }, { merged: ['A1:D1', 'A3:A5', 'D3:D4'] }));

  expect(rows).toEqual([
    ['North', 'Alder', 10, 7],
    ['North', 'Birch', 20, null],
    ['South', 'Cedar', 5, null],
    [null, 'Elm', 6, null],
  ]);
  expect(notes[0]).toMatch(/merged/);
});

test('a header of two rows names its columns by both', async () => {
  expect(
    await table('Agent,Q1,,Q2,\n,Tickets,CSAT,Tickets,CSAT\nAda,5,4,6,3\nKim,7,5,8,4\nAverage,6,4.5,7,3.5'),
  ).toMatchObject({
    names: ['Agent', 'Q1 Tickets', 'Q1 CSAT', 'Q2 Tickets', 'Q2 CSAT'],
    rows: { length: 2 },
  });
});

test('a time in a workbook is no fraction of a day', async () => {
  const cells = [
    { value: 1.5625, style: STYLE.hours },
    { value: 330 / 86_400, style: STYLE.duration },
  ];
  expect(await table(workbook({ S: [['Hours', 'Handling'], cells] }))).toMatchObject({
    rows: [['37:30:00', '00:05:30']],
    notes: [expect.stringMatching(/"Hours" holds times as text/), expect.stringMatching(/"Handling"/)],
  });
});

test('a row with a word for its number is no header', async () => {
  expect((await table('who,unit,n\nA,x,5\n\nB,y,pending\nC,z,7\nD,z,8')).names).toEqual(['who', 'unit', 'n']);
});

test('a caption above two columns is no header', async () => {
  expect((await table('Month:,September\n\nsupplier,sales\nAlder,5')).names).toEqual(['supplier', 'sales']);
  expect((await table('Supplier:,Sales:\nAlder,5')).names).toEqual(['Supplier:', 'Sales:']);
});

describe('a column', () => {
  const column = (...cells) => table(['id;x', ...cells.map((cell, at) => `r${at};${cell}`)].join('\n'));

  test.for([
    [['00123', '456'], 'text', ['00123', '456']],
    [['A-1042', 'A-7'], 'text', ['A-1042', 'A-7']],
    [['4111111111111111', '5'], 'text', ['4111111111111111', '5']],
    [['+15125550100', '+15125550101'], 'text', ['+15125550100', '+15125550101']],
    [['12%', '7.5%'], 'number', [0.12, 0.075]],
    [['S', 'M', '38', '40'], 'text', ['S', 'M', '38', '40']],
    [['-', '-', '7'], 'number', [null, null, 7]],
    [['$5.00', '$(12.00)', '$ -'], 'number', [5, -12, 0]],
    [['12%', '0'], 'number', [0.12, 0]],
    [['5', '', 'n/a', '#DIV/0!', '6'], 'number', [5, null, null, null, 6]],
    [
      ['2026-09-15T20:00:00Z', '2026-09-15 08:30'],
      'datetime',
      ['2026-09-16 04:00:00', '2026-09-15 08:30:00'],
    ],
  ])('of %j is %s', async ([cells, type, values]) => {
    const { types, rows } = await column(...cells);
    expect([types[1], rows.map((row) => row[1])]).toEqual([type, values]);
  });

  test.for([
    [['5', '6', 'tbd'], /words count as empty: 1, such as "tbd" on row 4/],
    [['5', '6', '7 or 8'], /is text, because of "7 or 8" on row 4/],
    [['5', '6', 'lots'], /is text, because of "lots" on row 4/],
    [[...Array(10).fill('5'), 'lots'], /words count as empty: 1, such as "lots"/],
    [['12%', '15'], /is text, because it mixes % and plain numbers/],
    [['$5', '€6'], /is text, because it mixes \$ and €/],
  ])('of %j says what would spoil a sum', async ([cells, note]) => {
    expect((await column(...cells)).notes).toEqual([expect.stringMatching(note)]);
  });

  test('keeps the decimals that a workbook hides', async () => {
    const { rows } = await table(workbook({ S: [['x'], [{ value: 0.004, style: STYLE.withWord }]] }));
    expect(rows).toEqual([[0.004]]);
  });

  test('gets a name of its own, whatever the header says', async () => {
    const { names } = await table(',"a ""b""",x,X\n1,2,3,4');
    expect(names).toEqual(['column_1', 'a "b"', 'x', 'X_2']);
  });
});

test("what can be read in two ways is refused, until the shop's habit settles it", async () => {
  expect((await table('a,b\nx,01/02/2026')).problem).toMatch(/"01\/02\/2026" on row 2.*--date-order dmy/);
  expect((await table('a;b\nx;1.234')).problem).toMatch(/"1.234" on row 2.*--decimal point/);

  const habits = { dateOrder: 'dmy', decimal: 'comma' };
  expect((await table('a;b\n01/02/2026;1.234', habits)).rows).toEqual([['2026-02-01', 1234]]);
  expect((await table('a;b\n01/02/2026;1.234\n01/20/2026;1.5', habits)).rows[0]).toEqual([
    '2026-01-02',
    1.234,
  ]);
});

test.for([
  ['a.csv', 'a,b\n1,2\n3,4\n5,6,7', /row 4 has more cells than the header/],
  ['a.csv', Buffer.from(`${'a,b\n'.repeat(50_001)}é,1`, 'latin1'), /^it is not UTF-8 text. Save it as XLSX/],
  ['a.csv', 'a,b,c\nLamp,3,12,50', /row 2 has more cells than the header/],
  ['a.csv', 'a,b,c\nLee,1,2\nLee, Ann,3,12', /row 3 has more cells than the header/],
  ['a.csv', '', /it is empty/],
  ['a.csv', 'a,b\n1,"2\n3,4', /row 2 opens a quote/],
  ['a.xlsx', 'PK\x03\x04 and no more', /no XLSX workbook/],
  ['a.pdf', 'text', /damaged, or not a PDF/],
  ['a.docx', 'text', /format is not supported/],
])('%s that cannot be read says why: %#', async ([name, content, problem]) => {
  expect((await shelf().add(name, content)).problem).toMatch(problem);
});

test('a table is named after its file, and after its sheet if there are several', async () => {
  const { add } = shelf();
  const rows = [['x'], [1]];
  const files = [
    await add('销售 2026.csv', 'x\n1'),
    await add('销售 2026.xlsx', workbook({ S: rows, Old: rows }, { hidden: ['Old'] })),
    await add('b.xlsx', workbook({ North: rows, South: rows })),
  ];
  expect(files.flatMap(({ tables }) => tables.map(({ name }) => name))).toEqual([
    '销售 2026',
    '销售 2026_2',
    'b_North',
    'b_South',
  ]);
});

test('a short document is given whole, and a long one is searched, in that file alone', async () => {
  const { add, passages } = shelf();
  const filler = Array.from({ length: 20 }, (_, at) => `## Part ${at}\n\nNothing of note.`).join('\n\n');
  await add('short.md', 'The targets are secret.');
  await add('long.md', `${filler}\n\n## Goals\n\nThe target is 5.\n\n## 任务\n\n九月的销售任务是三万元。`);

  expect(passages.find('short.md', '目标')).toMatchObject({ isWhole: true, excerpts: { length: 1 } });
  expect(passages.find('long.md', 'What are the "targets"?').excerpts).toMatchObject([
    { text: 'The target is 5.' },
  ]);
  expect(passages.find('long.md', '銷售任務').excerpts).toMatchObject([{ title: '任务' }]);
  expect(passages.find('long.md', '?').excerpts).toEqual([]);
});

describe('an export', () => {
  test('keeps numbers and text as they are', () => {
    const rows = [[-5, 'a, "b"\nc', null, '珠海 A-1']];
    expect(csvOf({ columns: ['n', 't', 'e', '名'], rows })).toBe(
      '\uFEFFn,t,e,名\r\n-5,"a, ""b""\nc",,珠海 A-1\r\n',
    );
  });

  test('has no text that begins a formula, wherever a spreadsheet cuts it', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'=+-@＝＋－＠\u3000\u200b ;,"\t\r\na1'),
      maxLength: 8,
    });
    const property = fc.property(text, text, (name, cell) => {
      const records = parse(csvOf({ columns: [name, 'x'], rows: [[cell, 'y']] }), { bom: true });
      expect(records.flat().map((one) => one.replaceAll("'", ''))).toEqual([name, 'x', cell, 'y']);
      for (const part of records.flat().flatMap((one) => [one, ...one.split(/[;\t\r\n]/)]))
        expect(part).not.toMatch(/^[\s\u200b]*[=+\-@＝＋－＠]/);
    });
    fc.assert(property, { seed: 10, numRuns: 500 });
  });
});
