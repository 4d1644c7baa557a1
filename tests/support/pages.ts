import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { upload } from './server';

/** Input that comes before React has taken over the page is lost. Only the browser writes a time as "just now". */
export const incidentReady = (page: Page) => page.getByText(/^Uploaded (just now|.* ago)$/).waitFor();

export async function openHome(page: Page, url = '/') {
  await page.goto(url);
  await expect(page.locator('main [inert]')).toHaveCount(0);
}

/** Uploads through the API, opens the incident with `rest` after its path, and gives that path. */
export async function openIncident(page: Page, baseURL: string | undefined, log: string | Buffer, rest = '') {
  const path = `/incidents/${(await upload(baseURL!, log)).id}`;
  await page.goto(path + rest);
  await incidentReady(page);
  return path;
}

/** The page's address, read in the same instant as it matches: it trails the view, and may step back for a moment. */
export async function linkWith(page: Page, pattern: RegExp) {
  const link = await page.waitForFunction((wanted) => (wanted.test(location.href) ? location.href : ''), pattern);
  return link.jsonValue();
}

/** The schemes differ in their colours alone, so these are the only rules that can judge them differently. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Passes axe as the page stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The default mode opens a second page for each run, which only a frame from another origin needs.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // All rules run, but only violations are described. Describing each element that passes takes half of axe's time.
    axe.options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(COLOUR_RULES);
    let { violations } = await axe.analyze();
    // While Next refreshes a page, its title is gone for a moment.
    if (violations.length === 1 && violations[0]!.id === 'document-title') {
      await expect(page).toHaveTitle(/./);
      ({ violations } = await axe.analyze());
    }
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}

export const clipboardText = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export const sidewaysOverflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
