import { expect, test } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/accessibility';
import { incidentReady, openIncident } from '../support/pages';
import { labLog, startServer, upload } from '../support/server';

test('an incident is renamed, tagged and annotated', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('api-disabled'));
  await page.getByRole('button', { name: 'Edit', exact: true }).press('Enter');
  await page.getByLabel('Name').fill('Friday’s <b>deploy</b>');
  await page.getByLabel('Tags').fill('x'.repeat(51));
  await page.getByLabel('Notes').fill('Asked **ops**. <img src=x> [run](javascript:void(0))');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Tags')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);

  await page.getByLabel('Tags').fill('friday, a&b, friday,');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Friday’s <b>deploy</b>');
  await page.reload();
  await incidentReady(page);
  const notes = page.getByRole('note');
  await expect(notes).toHaveText('Asked ops. <img src=x> run');
  await expect(notes.locator('strong')).toHaveText('ops');
  await expect(notes.locator('a, img')).toHaveCount(0);

  await page.getByRole('link', { name: 'a&b' }).click();
  await expect(page.getByRole('list', { name: 'Incidents' }).getByRole('listitem')).toHaveText([/Friday’s <b>deploy/]);
});

test('deleting asks first, and then leaves nothing at the link', async ({ page, baseURL }) => {
  const path = await openIncident(page, baseURL, labLog('api-disabled'));
  const remove = page.getByRole('button', { name: 'Delete incident' });
  await remove.click();
  await page.keyboard.press('Escape');
  await expect(remove).toBeFocused();
  await remove.click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Incidents');
  await expect(page.locator(`a[href="${path}"]`)).toHaveCount(0);

  expect((await page.goto(path))!.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Nothing is at this address' })).toBeVisible();
  await expectAccessible(page);
});

test('the export menu downloads the HAR and the log', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('run-operations-denied'));
  await page.getByRole('button', { name: 'Export' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const exports = { HAR: /"version": ?"1\.2"/, 'Redacted log': /Terraform version: 1\.5\.7/ };
  for (const [name, content] of Object.entries(exports)) {
    await page.getByRole('button', { name: 'Export' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name }).press('Enter'),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(content);
  }
});

test('the list of incidents starts empty, and is paged', async ({ page }) => {
  const server = await startServer();
  try {
    await page.goto(`${server.url}/incidents`);
    await expect(page.getByText('No incidents here yet')).toBeVisible();
    for (let n = 0; n < 32; n++) await upload(server.url, labLog('run-annotations-logpath.console'), `log ${n}.`);
    await page.reload();
    const listed = page.getByRole('list', { name: 'Incidents' }).getByRole('listitem');
    await expect(listed).toHaveCount(30);
    await page.getByRole('link', { name: 'Older' }).click();
    await expect(listed).toContainText(['log 1.', 'log 0.']);
    await expect(listed).toHaveCount(2);
    await expectAccessible(page);
    expect((await page.goto(`${server.url}/incidents?cursor=nonsense`))!.status()).toBe(404);
  } finally {
    await server.stop();
  }
});
