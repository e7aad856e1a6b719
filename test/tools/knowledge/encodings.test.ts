import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { read } from './samples.ts';

describe('encodings', () => {
  test('a byte order mark decides, so a stray byte after one is refused', async () => {
    await expect(read('a.md', [...Buffer.from('\uFEFFRückgabe, it'), 0x92])).rejects.toThrow(/as UTF-8/);
  });

  test.for([
    ['windows-1252', 'Größe?', 'Es kostet 9 € – mehr nicht.'],
    ['gbk', '可以退货吗？', '可以，七天内。'],
    ['big5', '可以退貨嗎？', '可以，七天內。'],
    ['shift_jis', '送料は？', '無料です。'],
    ['utf16le', 'Abroad?', 'Yes.'],
    ['utf8', 'Ã©?', 'Odd \x1b$B and \uFFFD.'],
  ])('a short file in %s is read', async ([encoding, heading, text]) => {
    expect((await read('a.csv', iconv.encode(`Q;A\n${heading};${text}`, encoding))).sections).toEqual([
      { heading, text },
    ]);
  });

  test.for(['iso-8859-2', 'utf8'])('a page that declares Latin-2 is read when it is %s', async (encoding) => {
    const page = iconv.encode('<meta charset="iso-8859-2"><p>Łódź</p>', encoding);
    expect((await read('a.html', page)).sections).toEqual([{ text: 'Łódź' }]);
  });
});
