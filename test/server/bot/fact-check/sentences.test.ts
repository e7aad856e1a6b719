import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeLength } from './corpus.ts';

test.each([
  ['It has shipped. The total is $299.', 'It has shipped.'],
  ['The total is $299.00 and', ''],
  ['It was placed on Sept. 15 and', ''],
  ['Order No. 1042 has', ''],
  ['Order no. A-1042 has', ''],
  ['See https://shop.example/help?a=1.Next', ''],
  ['It goes to St. Louis by', ''],
  ['1. Order A-1042', ''],
  ['Good news! It', 'Good news!'],
  ['**It has shipped.** The', '**It has shipped.**'],
  ['Your orders:\n- A-10', 'Your orders:\n'],
  ['訂單已出貨。總金額', '訂單已出貨。'],
  ['总额２９９．００', ''],
])('of %j, %j is finished', (text, finished) => {
  expect(text.slice(0, completeLength(text))).toBe(finished);
});

test('more text never takes a finished sentence back', () => {
  const piece = fc.constantFrom(
    '.',
    ' ',
    '\n',
    '!',
    '?',
    '。',
    '*',
    '"',
    '1',
    'A',
    'No',
    'The',
    'word',
    '好',
    '-',
  );

  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const lengths = Array.from(text, (_, index) => completeLength(text.slice(0, index + 1)));
      expect(lengths).toEqual(lengths.toSorted((one, other) => one - other));
    }),
    { numRuns: 1_000 },
  );
});
