import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentOn, contrast, textOn, usableColor } from '../../web/widget/color.ts';

const anyColor = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

test('measures contrast as WCAG does', () => {
  expect(contrast('#000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#fff', '#767676')).toBeCloseTo(4.54);
});

test('any colour gets readable text on it, and a readable accent in both schemes', () => {
  fc.assert(
    fc.property(anyColor, fc.constantFrom('#ffffff', '#1a1d20'), (color, surface) => {
      expect(contrast(color, textOn(color))).toBeGreaterThanOrEqual(4.5);
      expect(contrast(accentOn(surface, color), surface)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 20_260_915, numRuns: 500 },
  );
});

test('what is no hex colour never reaches a style', () => {
  expect(usableColor('#0AF')).toBe('#0AF');
  for (const given of ['red', '#12345', '#fff;position:fixed'])
    expect(usableColor(given)).toBe(usableColor());
});
