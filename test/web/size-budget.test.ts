import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { WIDGET_LANGUAGES, wordsFile } from '../../server/protocol/widget.ts';
import { checkSizes } from '../../web/widget/size-budget.ts';
import { scratchFiles } from '../support/scratch.ts';

/** Random bytes do not compress. */
const build = (loaderBytes, chatBytes, wordsBytes = [0]) =>
  scratchFiles({
    'widget.js': randomBytes(loaderBytes),
    'chat.js': randomBytes(chatBytes),
    ...Object.fromEntries(
      WIDGET_LANGUAGES.map((tag, at) => [wordsFile(tag), randomBytes(wordsBytes[at] ?? 0)]),
    ),
  });

test('allows 3 kB for the loader, and 40 kB with the chat and the largest language', () => {
  expect(() => checkSizes(build(2_900, 34_900, [2_000, 2_000, 2_000]))).not.toThrow();
  expect(() => checkSizes(build(3_001, 100))).toThrow('The loader is');
  expect(() => checkSizes(build(2_900, 34_900, [2_000, 2_300, 2_000]))).toThrow('The whole widget is');
});
