import { expect, test } from 'vitest';
import { countIn } from '../../../server/language/numbers.ts';
import { pooledLanguages } from '../../../server/language/packs/packs.ts';
import { foldWords } from '../../../tools/unicode.ts';

test.each([
  ['en', 'return ٢ of the', 2],
  ['en', 'return 3x', 3],
  ['en', 'return x३', 3],
  ['en', 'return the 2l', undefined],
  ['zh-Hans', '我要退２个', 2],
  ['zh-Hans', '退2月买的', undefined],
])('in %s, the count in "%s" is %s', (tag, text, count) => {
  const { counts } = pooledLanguages().find((language) => language.tag === tag).changeWords;
  expect(countIn(foldWords(text), counts)).toBe(count);
});
