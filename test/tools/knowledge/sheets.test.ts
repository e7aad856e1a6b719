import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { workbook } from '../import/workbook.ts';
import { read } from './samples.ts';

describe('sheets', () => {
  const FAQ = [
    { heading: 'Abroad?', text: 'Yes, to Canada.' },
    { heading: 'My pot broke', text: 'We replace it.' },
  ];
  const ROWS = FAQ.map(({ heading, text }) => [heading, text]);
  const csv = (rows, delimiter) =>
    rows
      .map((row) => row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter))
      .join('\r\n');

  test.for([
    ['no header', ROWS],
    ['a header in Finnish', [['Kysymys', 'Vastaus'], ...ROWS]],
    [
      'a title and empty rows',
      [
        ['Our FAQ', ''],
        ['Exported', '2024-05-01'],
        ['', ''],
        ['They ask', 'We say'],
        ROWS[0],
        ['', ''],
        ROWS[1],
      ],
    ],
    ['a header that asks', [['What do they ask?', 'What do we say?'], ...ROWS]],
    ['the answer first', [['Vastaus', 'Kysymys'], ...ROWS.map((row) => row.toReversed())]],
    [
      'further columns',
      [
        ['Nro', 'Aihe', 'Kysymys', 'Vastaus', 'Notes'],
        ...ROWS.map((row, at) => [
          `${at}`,
          'Orders',
          ...row,
          'Bob says that this must be checked again in May.',
        ]),
      ],
    ],
  ])('with %s', async ([, rows]) => {
    for (const delimiter of ',;\t')
      expect(await read('a.csv', csv(rows, delimiter))).toEqual({ sections: FAQ });
    expect(await read('a.txt', iconv.encode(`\uFEFF${csv(rows, '\t')}`, 'utf16le'))).toEqual({
      sections: FAQ,
    });
    expect(await read('a.xlsx', workbook({ FAQ: rows }))).toEqual({ sections: FAQ });
  });

  test('every sheet of a workbook is read, but for hidden ones and drafts', async () => {
    const sheets = {
      One: [['Q', 'A'], ROWS[0]],
      Two: [['Frage', 'Antwort'], ROWS[1]],
      Old: [['Sale?', 'BF50.']],
      Drafts: [['Gift?', 'GIFT5.']],
    };
    expect(await read('a.xlsx', workbook(sheets, { hidden: ['Old'] }))).toEqual({
      sections: FAQ,
      leftOut: expect.stringMatching(/^2 marked/),
    });
  });

  test.for([
    ['<p>Wash at 30&deg;C.</p><ul><li>Dry flat</li></ul>', 'Wash at 30°C.\n\n- Dry flat'],
    ['If a < b and c > d, or a<b and c>d', 'If a < b and c > d, or a<b and c>d'],
    ['<b>Type</b> <your name> if <5 kg\nor R&D', 'Type <your name> if <5 kg\nor R&D'],
    ['Fish &amp; chips', 'Fish & chips'],
    ['Cafe\u0301\u00A0au lait', 'Café au lait'],
  ])('the cell %j is %j', async ([cell, text]) => {
    expect((await read('a.csv', `Q,A\nHow?,"${cell}"`)).sections).toEqual([{ heading: 'How?', text }]);
  });
});
