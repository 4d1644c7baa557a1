import { expect, test as base, type Page } from '@playwright/test';
import { sqliteFile, withSqliteLock } from '@/lib/platform/storage/sqlite';
import { expectAccessible } from '../support/accessibility';
import { bucketNotEmpty, certificateRefused, poolFull, poolLocked, teamEntry } from '../support/failures';
import { sidewaysOverflow } from '../support/pages';
import { startServer, upload, type Server } from '../support/server';
import { startSite } from '../support/two-servers';

/** Counts and entries are global, so each test has a server of its own. */
const test = base.extend<{ server: Server; send: (log: string, name?: string) => Promise<string> }>({
  // eslint-disable-next-line no-empty-pattern
  async server({}, use) {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  send: ({ baseURL }, use) => use(async (log, name) => `/incidents/${(await upload(baseURL!, log, name)).id}`),
});

/** For what two servers must agree on. The other tests keep to SQLite, which spares them a second server. */
const onTwoServers = test.extend({
  // eslint-disable-next-line no-empty-pattern
  async baseURL({}, use) {
    const site = await startSite();
    await use(site.url);
    await site.stop();
  },
});

test.slow();

/** Input that comes before React has taken over the page is lost. */
async function open(page: Page, path: string) {
  await page.goto(path);
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main h1') ?? {}).some((key) => key.startsWith('__reactFiber')),
  );
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const dialogButton = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const rows = (page: Page) => page.getByRole('table', { name: 'Clusters' }).locator('tbody tr');
const items = (page: Page, name: string) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

onTwoServers(
  'two alike failures cluster, someone writes an entry, both show its workaround, and search finds it',
  async ({ page, send }) => {
    const incidents = [await send(poolFull('web-1')), await send(poolFull('db-22'))];
    await send(poolLocked('web-1'));
    await open(page, incidents[1]!);
    await page.getByRole('link', { name: 'Seen 1 time before' }).click();
    await expect(items(page, 'Incidents')).toHaveCount(2);
    const clusterLink = page.url();
    await page.getByLabel('Add a note').fill('Began with the **new region**.');
    await button(page, 'Save note').click();
    await expect(items(page, 'Notes').locator('strong')).toHaveText('new region');
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Write an entry' }).click();
    await expect(page.getByText('Would match 2 failures')).toBeVisible();
    await expect(page.getByText('Tried on all that are stored: 3.')).toBeVisible();
    await button(page, 'Save entry').click();
    await expect(page.getByLabel('What happened', { exact: true })).toBeFocused();
    await expect(page.getByLabel('What happened', { exact: true })).toHaveAccessibleDescription(/cannot be empty/);

    const pattern = page.getByLabel('The error has all of, pattern 1');
    const suggested = await pattern.inputValue();
    await pattern.fill('lease (unclosed');
    await expect(pattern).toHaveAccessibleDescription(/Not a valid pattern/);
    await expectAccessible(page);
    await pattern.fill('something else');
    await expect(page.getByText('It would not match the failure that you started from.')).toBeVisible();
    await pattern.fill(suggested);

    page.once('dialog', (question) => question.dismiss());
    await page.getByRole('link', { name: 'Clusters', exact: true }).click();
    await page.getByLabel('Title').fill('Address pool is exhausted');
    await page.getByLabel('What happened', { exact: true }).fill('Old previews hold *every* block.');
    await page.getByLabel('Workaround in one line').fill('Run the janitor to release stale leases.');
    await button(page, 'Save entry').click();
    await expect(page).toHaveURL('/catalogue/address-pool-is-exhausted');
    await expect(page.getByRole('link', { name: 'Seen 2 times here' })).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeHidden();

    for (const incident of incidents) {
      await page.goto(incident);
      await expect(page.getByRole('list', { name: 'Workarounds' })).toContainText('Run the janitor');
    }
    await page.goto(clusterLink);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Address pool is exhausted');
    await expect(items(page, 'Notes')).toContainText('Began with the new region.');
    await page.goto('/clusters?view=unexplained');
    await expect(rows(page)).toHaveText([/frozen/]);

    await page.goto('/search?q=janitor');
    await page.getByRole('main').locator('a[href="/catalogue/address-pool-is-exhausted"]').first().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Address pool is exhausted');
  },
);

onTwoServers('clusters are merged, resolved, regress, are split and ignored', async ({ page, send }) => {
  for (const log of [poolFull('a-1'), poolFull('a-2'), poolLocked('a-1'), certificateRefused('a-1')]) await send(log);
  await open(page, '/clusters?view=unexplained');
  await expect(rows(page).first()).toContainText('no free block');
  const oldLink = await page.getByRole('link', { name: /frozen/ }).getAttribute('href');
  await page.getByLabel(/^Select .*no free block/).check();
  await page.getByLabel(/^Select .*frozen/).check();
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await expectAccessible(page);
  await dialogButton(page, 'Merge').click();
  await expect(items(page, 'Incidents')).toHaveCount(3);

  await open(page, oldLink!);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('no free block');
  await button(page, 'Resolve').click();
  await expect(button(page, 'Reopen')).toBeVisible();
  await open(page, await send(poolLocked('a-2')));
  await expect(page.getByText('Regressed', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Seen 3 times before' }).click();

  await items(page, 'Messages').filter({ hasText: 'frozen' }).getByRole('checkbox').check();
  await button(page, 'Split off').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('frozen');
  await expect(page).toHaveURL(oldLink!);
  await expect(items(page, 'Incidents')).toHaveCount(2);
  await expect(items(page, 'Similar clusters')).toContainText('no free block');
  await button(page, 'Ignore').click();
  await expect(button(page, 'Reopen')).toBeVisible();
  await page.setViewportSize({ width: 375, height: 800 });
  expect(await sidewaysOverflow(page)).toBe(0);
  await page.goto('/clusters?view=ignored');
  await expect(rows(page)).toHaveText([/frozen/]);
  expect(await sidewaysOverflow(page)).toBe(0);
  await open(page, '/clusters?view=ignored');
  await page.getByLabel('Class of failure').selectOption('Rate limit');
  await expect(page.getByText('No ignored clusters of this class')).toBeVisible();
});

test('an entry is edited, exported, deleted, imported and restored', async ({ page, request }) => {
  const hidden = { values: { lease: ["lease '(\\S+)'"] } };
  await request.post('/api/v1/entries', { data: teamEntry('pool', ['no free block'], hidden) });
  await open(page, '/entries/pool/edit');
  await button(page, 'Edit as YAML').click();
  const yaml = page.getByRole('textbox', { name: 'YAML' });
  await yaml.fill((await yaml.inputValue()).replace('About pool', 'Pool <b>exhausted</b>'));
  await dialogButton(page, 'Apply').click();
  await expect(page.getByLabel('Title')).toHaveValue('Pool <b>exhausted</b>');
  await button(page, 'Save entry').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pool <b>exhausted</b>');
  expect((await (await request.get('/api/v1/entries/pool')).json()).entry).toMatchObject(hidden);

  await open(page, '/entries');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ]);
  await open(page, '/entries/pool/edit');
  await button(page, 'Delete').click();
  await dialogButton(page, 'Delete').click();
  await expect(items(page, 'Recently deleted')).toHaveCount(1);
  await button(page, 'Import').click();
  await page
    .getByLabel('YAML file')
    .setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from('id: x') });
  await dialogButton(page, 'Import').click();
  await expect(page.getByLabel('YAML file')).toHaveAccessibleDescription(/Entry 1 is not valid/);
  await page.getByLabel('YAML file').setInputFiles(await download.path());
  await dialogButton(page, 'Import').click();
  await expect(page.getByText('1 new, 0 replaced')).toBeVisible();
  await dialogButton(page, 'Done').click();
  await expect(items(page, 'Team entries')).toHaveCount(1);
  await expectAccessible(page);

  await open(page, '/entries/pool/history');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Imported', 'Deleted', 'Edited', 'Created']);
  await expectAccessible(page);
  await button(page, 'Restore this version').last().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('About pool');
});

test('a team note on a built-in entry shows with its incidents', async ({ page, send }) => {
  const incident = await send(bucketNotEmpty('acme-logs'));
  await open(page, '/catalogue/gcp-bucket-not-empty');
  await button(page, 'Add a team note').click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Audit logs must be archived first.');
  await dialogButton(page, 'Save note').click();
  await expect(button(page, 'Edit team note')).toBeVisible();
  await page.goto(incident);
  await expect(page.getByText('Audit logs must be archived first.')).toBeVisible();
});

test('a re-match shows its progress, and the page follows when it ends', async ({ page, request, server, send }) => {
  const setJob = (columns: string) =>
    withSqliteLock(sqliteFile(server.storage.dataDir), ({ runScript }) =>
      runScript(`UPDATE "Job" SET ${columns} WHERE "name" = 'rematch';`),
    );
  const state = async () => (await (await request.get('/api/v1/catalogue/rematch')).json()).state;
  await send(poolFull('a-1'));
  await expect.poll(state).toBe('idle');
  // A real run is over too soon to be seen, so the job is made to look held by another server.
  await setJob(`"leaseUntil" = '2999-01-01T00:00:00.000+00:00', "done" = 200, "total" = 800`);
  await request.post('/api/v1/entries', { data: teamEntry('pool', ['no free block']) });

  await open(page, '/clusters');
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '25');
  await expect(page.getByText('200 of 800 failures')).toBeVisible();
  await expectAccessible(page);
  await setJob('"leaseUntil" = NULL');
  await expect(rows(page)).toHaveText([/About pool/]);
  await expect(page.getByRole('progressbar')).toBeHidden();
});
