import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';
import type { ConsoleWindow } from './console-window.ts';
import { photograph } from './fixture.ts';

/** Checks the page, or a part of it, in both themes, and leaves its pictures in `test/screenshots`. */
export async function inspect({ page }: ConsoleWindow, name: string, part = 'html'): Promise<void> {
  await expect.poll(() => page.getByRole('status', { name: 'Loading' }).count()).toBe(0);

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page })
      .include(part)
      .setLegacyMode()
      .options({ resultTypes: ['violations'] });
    // Only colours differ between the themes.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);

    const serious = (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(serious, `${name}, ${colorScheme}`).toEqual([]);
    await photograph(page, `console-${name}-${colorScheme}`);
  }
}
