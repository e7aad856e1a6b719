import { expect, test } from 'vitest';
import { countIn, numberIn } from '../../../server/language/numbers.ts';
import { endsOf, mentions, splitAt } from '../../../server/language/words.ts';

test.each([
  ['Ｃａｎｃｅｌ, please!', 'cancel', true],
  ['it was cancelled', 'cancel', false],
  ['cancelled, so cancel', 'cancel', true],
  ['my T-shirt', 't shirt', true],
  ['order A-10421', 'A-1042', false],
  ['我要退货了', '退货', true],
  ['订单A-1042呢', 'A-1042', true],
  ['anything', '!', false],
])('whether %j mentions %j is %s', (text, phrase, isFound) => {
  expect(mentions(text, phrase)).toBe(isFound);
});

test('splits at whole words, and keeps the rest as it was typed', () => {
  expect(splitAt('Sandals AND a Band，cap', ['and', '，'])).toEqual(['Sandals ', ' a Band', 'cap']);
});

test('gives offsets in the text as it was typed', () => {
  const text = 'İİ it’s 4 Main St';
  expect(endsOf(text, ["it's"]).map((end) => text.slice(end))).toEqual([' 4 Main St']);
});

test('reads a count in digits before one in words', () => {
  const phrases = [['one'], ['two', 'pair']];
  expect(countIn('one box of 12', phrases)).toBe(12);
  expect(countIn('a pair of', phrases)).toBe(2);
  expect(numberIn('someone', phrases)).toBeUndefined();
});
