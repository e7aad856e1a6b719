import { expect, test } from 'vitest';
import { SAMPLE_BYTES } from '../../../tools/decode.ts';
import { read } from './read.ts';

const table = (name) => `Order,Item\n1,${name}\n`;
const utf16 = (text) => Buffer.from(text, 'utf16le');
const hex = (digits) => Buffer.from(digits, 'hex');

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${table('Größe 茶')}`)],
  ['UTF-16', utf16(`\ufeff${table('Größe 茶')}`)],
  ['UTF-16, high byte first', utf16(`\ufeff${table('Größe 茶')}`).swap16()],
  ['UTF-16 without a mark', utf16(table('Größe 茶'))],
])('%s is read without a word', async (_name, bytes) => {
  expect(await read('a.csv', bytes)).toMatchObject({
    orders: [{ items: [{ name: 'Größe 茶' }] }],
    warnings: [],
  });
});

test.each([
  ['windows-1252', Buffer.from(table('Größe \x80 O\x92Neill'), 'latin1'), 'Größe € O’Neill'],
  ['gb18030', hex('b6a9b5a5bac52cc9ccc6b70a312cb2e80a'), '茶'],
  ['cp932', hex('928d95b694d48d862c8fa4956996bc0a312c82a89283835a836283670a'), 'お茶セット'],
])('%s is detected, and the guess is named', async (encoding, bytes, name) => {
  const { orders, warnings } = await read('a.csv', bytes);

  expect(orders).toMatchObject([{ items: [{ name }] }]);
  expect(warnings).toEqual([expect.stringMatching(`read as ${encoding}, which gives ".+".*--encoding`)]);
});

test('a named encoding is no guess', async () => {
  const result = await read('a.csv', Buffer.from(table('\xa3\xf3d\x9f'), 'latin1'), {
    encoding: 'windows-1250',
  });

  expect(result).toMatchObject({ orders: [{ items: [{ name: 'Łódź' }] }], warnings: [] });
});

test('text whose start does not show its encoding is read as UTF-8, or refused with the flag', async () => {
  const text = `Order,Note,Item\n1,${'x'.repeat(SAMPLE_BYTES)},Café\n`;

  expect((await read('a.csv', text)).orders).toMatchObject([{ items: [{ name: 'Café' }] }]);
  await expect(read('a.csv', Buffer.from(text, 'latin1'))).rejects.toThrow(/not UTF-8.*--encoding/);
});

test.each([
  ['a byte order mark overrules the name', Buffer.from(`\ufeff${table('Größe €')}`), 'windows-1252'],
  ['latin1 is Windows-1252', Buffer.from(table('Größe \x80'), 'latin1'), 'latin1'],
])('%s', async (_name, bytes, encoding) => {
  expect((await read('a.csv', bytes, { encoding })).orders).toMatchObject([{ items: [{ name: 'Größe €' }] }]);
});

test.each(['ansi', 'hex'])('the name %s is no encoding, and is refused', async (encoding) => {
  await expect(read('a.csv', table('Mug'), { encoding })).rejects.toThrow(
    new RegExp(`not ${encoding.toUpperCase()} text.*--encoding`),
  );
});
