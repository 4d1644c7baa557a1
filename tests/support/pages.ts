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

export const clipboardText = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export const sidewaysOverflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
