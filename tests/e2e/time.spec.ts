import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { openIncident, sidewaysOverflow } from '../support/pages';
import { labLog } from '../support/server';

test('shows where the time went, sorts by a part of it, and leads to the calls', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('healthy-retries'), '/time');
  await expect(page.getByRole('heading', { name: /^The run took \d/ })).toBeVisible();
  await expect(page.getByText(/^[1-9]\d* retries, with the pause/)).toBeVisible();
  await expect(page.getByRole('table', { name: 'The longest chain' })).toContainText('workload["gateway"]');
  const first = page.getByRole('table', { name: 'Slowest resources' }).locator('tbody tr').first();
  await expect(first).toContainText('google_service_account.workload["gateway"]');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Retries' }).press('Enter');
  await expect(page).toHaveURL(/sort=retries/);
  await expect(first).toContainText('google_pubsub_topic.events["gateway"]');
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysOverflow(page)).toBe(0);
  await first.getByRole('link').click();
  await expect(page.getByRole('grid')).toContainText('/topics/');
  await expect(page.getByRole('grid')).not.toContainText('serviceAccounts');
});

test("uses the console's own durations where there is no debug log", async ({ page, baseURL }) => {
  const output =
    'x_thing.a: Creating...\nx_thing.a: Creation complete after 1m5s [id=a]\n\nApply complete! Resources: 1 added, 0 changed, 0 destroyed.\n';
  await openIncident(page, baseURL, output, '/time');
  await expect(page.getByRole('row', { name: /x_thing\.a/ })).toContainText('1m 5s');
  await expect(page.getByText('no clock and no HTTP calls')).toBeVisible();
  await expect(page.getByText('sleeps, locks, local work')).toHaveCount(0);
});

test('says so when nothing is timed', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, '╷\n│ Error: Invalid reference\n╵\n', '/time');
  await expect(page.getByText('Nothing in this run is timed')).toBeVisible();
});
