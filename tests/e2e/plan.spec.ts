import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { openIncident, sidewaysOverflow } from '../support/pages';
import { largePlan, planText } from '../support/plans';

test('leads with what is destroyed, shows values, filters, and leads to the calls', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, planText('plan-google-debug'));
  await expect(page.getByText(/^Planned: 1 to destroy, 2 to replace/)).toBeVisible();
  await page.getByRole('link', { name: 'See the changes' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    /^1 to destroy, 2 to replace, 2 to update/,
    'Destroyed or replaced',
    'Other changes',
  ]);
  const bucket = page.getByRole('listitem').filter({ hasText: 'google_storage_bucket.assets' });
  await expect(bucket).toContainText('Forced by location: "EU" → "US"');
  await bucket.getByText(/^\d+ values$/).click();
  await expect(bucket.getByRole('row', { name: /storage_class/ })).toContainText('"STANDARD""NEARLINE"');
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysOverflow(page)).toBe(0);

  const changes = page
    .getByRole('main')
    .getByRole('listitem')
    .filter({ hasText: /line \d/ });
  await page.getByRole('link', { name: /^Replace/ }).click();
  await expect(changes).toHaveCount(2);
  await page.getByLabel('Filter changes').fill('nearline');
  await page.keyboard.press('Enter');
  await expect(changes).toHaveCount(1);
  await bucket.getByRole('link', { name: /\d calls?$/ }).click();
  await expect(page.getByRole('grid')).toContainText('-assets');
  await expect(page.getByRole('grid')).not.toContainText('/topics/');
});

test('says which changes an apply failed at or never started', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, planText('terraform-plan') + planText('terraform-apply'), '/plan');
  await page.getByRole('link', { name: /^Never started/ }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'terraform_data.' })).toHaveText([/terraform_data\.later/]);
});

test('explains a permanent diff, on a share link too', async ({ page, baseURL }) => {
  const log = readFileSync('tests/fixtures/findings/subscription-read-back.log.gz');
  const path = await openIncident(page, baseURL, log, '/plan');
  const change = page.getByRole('listitem').filter({ hasText: 'This change keeps coming back' });
  await expect(change).toContainText('You send 25 for ack_deadline_seconds');
  await expect(change).toContainText('ack_deadline_seconds = 60');
  await expect(change).toContainText('ignore_changes = [ack_deadline_seconds]');
  await expectAccessible(page);

  const share = await (await page.request.post(`/api/v1${path}/shares`, { data: { standIns: true } })).json();
  await page.request.post(`/api/v1/shares/${share.id}/publish`, { data: { expiresInDays: 7 } });
  await page.goto(`${share.url}/plan`);
  await expect(change).toContainText('the API returns 60');
  expect(await page.content()).not.toMatch(new RegExp(`brambleton|${path}`));
});

test('pages through 10,000 changes', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, largePlan(10_000), '/plan');
  await expect(page.getByRole('heading', { name: '10 to replace, 9,990 to create' })).toBeVisible();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('51–100 of 10,000')).toBeVisible();
  await page.getByLabel('Filter changes').fill('work-4242"');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([/module\.team\[42\]/]);
});
