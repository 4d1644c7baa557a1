import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { openIncident } from '../support/pages';
import { labLog } from '../support/server';

test('the bug report is previewed with stand-ins, and downloads as it was shown', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('sa-new-project'));
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: 'Bug report' }).press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Bug report' });
  const report = dialog.locator('pre');
  await expect(report).toContainText('example-project-001');
  await expect(report).not.toContainText('tidewater');
  await expectAccessible(page);

  await dialog.getByLabel('Also swap these words').fill('service account');
  await expect(dialog.getByRole('link', { name: 'Download' })).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Swap' }).click();
  await expect(report).toContainText('example-word-1');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe(await report.textContent());

  await dialog.getByRole('checkbox').uncheck();
  await expect(report).toContainText('tidewater');
  page.once('dialog', (question) => question.accept());
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Export' })).toBeFocused();
});

test('a public link swaps the words that are added in its preview', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('sa-new-project'));
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Preview a public link' }).click();
  const shown = page.frameLocator('iframe').getByRole('main');
  await expect(shown).toContainText('sa-invoices');

  const words = page.getByLabel('Also swap these words');
  await words.fill('ab');
  await words.press('Enter');
  await expect(words).toHaveAttribute('aria-invalid', 'true');
  await words.fill('invoices');
  await expect(page.getByRole('button', { name: 'Make it public' })).toBeDisabled();
  await words.press('Enter');
  await expect(shown).toContainText('sa-example-word-1');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Make it public' }).click();
  const link = new URL(await page.getByRole('list', { name: 'Public links' }).getByRole('link').innerText());
  const log = await (await page.request.get(`/api/v1${link.pathname}/log`)).text();
  expect(log).toContain('billingAccounts/000000-000000-000001');
  expect(log).not.toMatch(/invoices|tidewater/);
});
