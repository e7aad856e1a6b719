import { expect } from 'vitest';
import { violationsIn } from './axe.ts';
import type { ConsoleWindow } from './console-window.ts';
import { photograph } from './fixture.ts';

/** Only colours differ between the themes, so the second theme needs no other rule. */
const COLOR_RULES = { runOnly: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] } };

/** Has axe check the page, or a part of it, in both themes, and photographs each. */
export async function inspect({ page }: ConsoleWindow, name: string, part = 'html'): Promise<void> {
  await expect.poll(() => page.getByRole('status', { name: 'Loading' }).count()).toBe(0);

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const serious = (await violationsIn(page, part, colorScheme === 'dark' ? COLOR_RULES : {}))
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(serious, `${name}, ${colorScheme}`).toEqual([]);
    await photograph(page, `console-${name}-${colorScheme}`);
  }
}
