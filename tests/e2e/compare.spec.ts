import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { openIncident, sidewaysOverflow } from '../support/pages';
import { labLog, upload } from '../support/server';

test('two incidents diverge at the grant that failed the first time', async ({ page, baseURL }) => {
  const second = await upload(baseURL!, labLog('service-agent-not-ready-second-apply'), 'The second apply');
  await openIncident(page, baseURL, labLog('service-agent-not-ready'), '/compare');
  await expect(page.getByRole('list', { name: 'Recent incidents' })).toContainText('The second apply');
  await expectAccessible(page);

  const link = page.getByLabel('Link of another incident');
  await link.fill('nothing-like-it');
  await link.press('Enter');
  await expect(page.getByText('There is no such incident')).toBeVisible();
  await link.fill(second.url);
  await link.press('Enter');
  await expect(page.getByText(/first diverge at google_project_iam_member/)).toBeVisible();
  await expect(page.getByText('The same setIamPolicy got 400 in A and 200 in B.')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await sidewaysOverflow(page)).toBe(0);

  await page
    .getByRole('row', { name: /First difference/ })
    .first()
    .getByRole('link')
    .last()
    .click();
  await expect(page).toHaveURL(new RegExp(`/incidents/${second.id}\\?.*call=\\d`));
});

test('the runs of one log are compared in order, and the choice lives in the URL', async ({ page, baseURL }) => {
  const log = Buffer.concat([labLog('sa-read-after-create'), labLog('sa-read-after-create-second-apply')]);
  await openIncident(page, baseURL, log, '/compare');
  await expect(page.getByText(/The same POST \S+serviceAccounts got 200 in A and 409 in B/)).toBeVisible();

  await page.getByLabel('Run for B').selectOption('0');
  await expect(page.getByText('The runs do not diverge')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Show the 6 with none' }).press('Enter');
  await expect(page.getByText('Same in both')).toHaveCount(6);
});
