import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import type { Result, RunOptions } from 'axe-core';

/** In the page. */
declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The schemes differ in their colours alone, so these are the only rules that can judge them differently. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Axe is half a megabyte of script, so each document gets it once. */
async function loadAxe(page: Page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  }
}

async function violationsOn(page: Page, rules: RunOptions): Promise<Result[]> {
  await loadAxe(page);
  // All rules run, but only violations are described. Describing each element that passes takes half of axe's time.
  const options: RunOptions = { ...rules, resultTypes: ['violations'] };
  return page.evaluate(async (given) => (await axe.run(given)).violations, options);
}

/** Passes axe as the page stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const rules = colorScheme === 'dark' ? { runOnly: COLOUR_RULES } : {};
    let violations = await violationsOn(page, rules);
    // While Next refreshes a page, its title is gone for a moment.
    if (violations.length === 1 && violations[0]!.id === 'document-title') {
      await expect(page).toHaveTitle(/./);
      violations = await violationsOn(page, rules);
    }
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}
