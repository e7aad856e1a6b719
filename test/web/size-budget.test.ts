import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkSizes } from '../../web/widget/size-budget.ts';
import { scratchFiles } from '../support/scratch.ts';

/** Random bytes do not compress. */
const build = (loaderBytes: number, ...others: number[]) =>
  scratchFiles({
    'widget.js': randomBytes(loaderBytes),
    ...Object.fromEntries(others.map((bytes, index) => [`${index}.js`, randomBytes(bytes)])),
  });

test('allows 3 kB for the loader and 40 kB for everything together', () => {
  expect(() => checkSizes(build(2_900, 36_900))).not.toThrow();
  expect(() => checkSizes(build(3_001, 100))).toThrow('The loader is');
  expect(() => checkSizes(build(2_900, 20_000, 17_200))).toThrow('The whole widget is');
});
