import { expect, type Page, test } from '@playwright/test';
import { linkWith, openIncident } from '../support/pages';
import { labLog } from '../support/server';

const LOG = labLog('sa-read-after-create');
const RESOURCE = 'module.platform.google_service_account.workload["returns"]';

const paramsWith = async (page: Page, pattern: RegExp) =>
  Object.fromEntries(new URL(await linkWith(page, pattern)).searchParams);

/** What the router does on a busy page, when it finishes drawing one change after the next has been made. */
const stepAddressBack = (page: Page) => page.evaluate(() => history.replaceState(history.state, '', location.pathname));

test('the raw log keeps a filter that a late router took out of the address', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, LOG, '/log');
  await page.getByLabel('Resource').selectOption(RESOURCE);
  await linkWith(page, /resource=/);
  await expect(page.getByRole('region', { name: 'Log lines' })).toContainText('workload["returns"]');
  await stepAddressBack(page);

  await page.getByLabel('Level').selectOption('error');
  expect(await paramsWith(page, /level=/)).toEqual({ level: 'error', resource: RESOURCE });
  await expect(page.getByLabel('Resource')).toHaveValue(RESOURCE);
});

test('the timeline keeps a filter that a late router took out of the address', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, LOG);
  await page.getByLabel('Filter calls').fill('method:post');
  await linkWith(page, /q=/);
  await expect(page.getByText('6 of 26 calls')).toBeVisible();
  await stepAddressBack(page);

  await page.getByRole('radio', { name: 'In order' }).click();
  expect(await paramsWith(page, /group=/)).toMatchObject({ group: 'flat', q: 'method:post' });
  await expect(page.getByLabel('Filter calls')).toHaveValue('method:post');
});

test('a changed view gives way to a link, and comes back with the Back button', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, LOG);
  await page.getByLabel('Filter calls').fill('method:post');
  await expect(page.getByText('6 of 26 calls')).toBeVisible();
  await page.getByRole('row').filter({ hasText: 'POST' }).first().click();
  await linkWith(page, /call=/);

  await page.getByRole('link', { name: /Log lines/ }).click();
  await expect(page.locator('[data-line][aria-current]').first()).toBeVisible();
  await page.getByLabel('Level').selectOption('debug');
  expect(Object.keys(await paramsWith(page, /level=/)).sort()).toEqual(['level', 'line']);

  await page.goBack();
  await expect(page.getByLabel('Filter calls')).toHaveValue('method:post');
});
