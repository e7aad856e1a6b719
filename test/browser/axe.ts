import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Result, RunOptions } from 'axe-core';
import type { Page } from 'playwright-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The violations that axe finds in `part` of the page. Axe is large, so each document gets it only once. */
export async function violationsIn(page: Page, part: string, options: RunOptions = {}): Promise<Result[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE};undefined`);

  return page.evaluate(
    async ({ part, options }) => {
      // Axe skips what an animation still hides, and misjudges the contrast of what is fading in.
      const roots = [document, document.querySelector('holdline-chat')?.shadowRoot];
      for (const animation of roots.flatMap((root) => root?.getAnimations() ?? []))
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();

      return (await window.axe.run(part, { ...options, resultTypes: ['violations'] })).violations;
    },
    { part, options },
  );
}
