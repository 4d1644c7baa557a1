import { expect, test as base, type Page } from '@playwright/test';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { expectAccessible } from '../support/accessibility';
import { bucketNotEmpty, poolFull, teamEntry } from '../support/failures';
import { startGitHub } from '../support/github';
import { clipboardText, incidentReady, openHome, openIncident, sidewaysOverflow } from '../support/pages';
import { labLog, startServer, upload, type Server } from '../support/server';

let github: Awaited<ReturnType<typeof startGitHub>>;
let server: Server;

/**
 * Playwright also asks for `baseURL` before `beforeAll`, when there is no server yet.
 * With a worker's fixture instead, this file would run last, while the other workers stand idle.
 */
// eslint-disable-next-line no-empty-pattern
const test = base.extend({ baseURL: ({}, use) => use(server?.url) });
test.beforeAll(async () => {
  github = await startGitHub();
  server = await startServer({ env: github.env });
});
test.afterAll(() => Promise.all([github.stop(), server.stop()]));
test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.slow();

const PHONE = { width: 390, height: 800 };
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Views of this incident' }).getByRole('link', { name });

async function writeEntryFor(page: Page, log: string) {
  const { id } = await upload(server.url, log);
  await page.goto(`/incidents/${id}`);
  await page.getByRole('link', { name: 'Write an entry' }).click();
  await expect(page.getByText(/^Would match/)).toBeVisible();
}

test('an unsaved entry outlives Enter, Escape, Back and a search, and its second author is warned', async ({
  page,
  request,
}) => {
  await writeEntryFor(page, poolFull('web-1'));
  const title = page.getByLabel('Title');
  await page.getByLabel('What happened', { exact: true }).fill('Old previews hold every block.');
  await page.getByLabel('Workaround in one line').fill('Run the janitor.');
  await title.fill('Pool is exhausted');
  await title.press('Enter');

  await button(page, 'Edit as YAML').click();
  const yaml = page.getByRole('textbox', { name: 'YAML' });
  await yaml.fill(`${await yaml.inputValue()}service: Leases\n`);
  page.once('dialog', (question) => question.dismiss());
  await page.keyboard.press('Escape');
  await button(page, 'Apply').click();
  await expect(page.getByLabel('Service')).toHaveValue('Leases');
  expect((await request.get('/api/v1/entries/pool-is-exhausted')).status()).toBe(404);

  await page.goBack();
  await page.getByRole('link', { name: 'Write an entry' }).click();
  await expect(title).toHaveValue('Pool is exhausted');
  await page.getByRole('combobox', { name: 'Search' }).fill('janitor');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/search/);
  await page.goBack();
  await expect(page.getByText('Your unsaved changes are back.')).toBeVisible();

  await request.post('/api/v1/entries', { data: teamEntry('pool', ['no free block']) });
  await page.getByLabel('Provider', { exact: true }).selectOption('Another provider…');
  await page.getByLabel('Its name in Terraform').pressSequentially('awscc');
  await page.getByLabel('Class', { exact: true }).selectOption('Quota or capacity');
  await page.getByLabel('Win where a built-in entry fits too').check();
  await expect(page.getByText('has already written an entry for this failure')).toBeVisible();
  await button(page, 'Save entry').click();
  await expect(button(page, 'Save anyway')).toBeVisible();
  await button(page, 'Save anyway').click();
  await page.waitForURL('/catalogue/pool-is-exhausted');
  expect((await (await request.get('/api/v1/entries/pool-is-exhausted')).json()).entry).toMatchObject({
    provider: 'awscc',
    class: 'quota-or-capacity',
    service: 'Leases',
    workarounds: [{ standing: 'inferred' }],
    rule: { precedence: 10 },
  });
});

test('a rule of classes and facts needs no pattern, and shows the built-in entries that it would take over', async ({
  page,
}) => {
  await page.goto('/entries/new');
  await expect(page.getByText('Once the rule is complete')).toBeVisible();
  await page.getByLabel('Add class').selectOption('Permission denied');
  await page.getByLabel('Add fact').selectOption('permission');
  await page.getByLabel('Pattern for the permission').fill('\\w+');
  const builtIn = page.getByRole('list', { name: 'Built-in entries that the rule touches' });
  await expect(builtIn).toContainText('Leaves');
  await page.getByLabel('Win where a built-in entry fits too').check();
  await expect(builtIn).toContainText('Takes over');
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  expect(await sidewaysOverflow(page)).toBe(0);

  await button(page, 'Discard changes').click();
  await button(page, 'Discard').click();
  await expect(page.getByLabel('Pattern for the permission')).toBeHidden();
});

test('the chosen run stays through the tabs, and Compare finds another incident', async ({ page }) => {
  await upload(server.url, labLog('api-disabled'), 'Thursday rollout');
  const log = Buffer.concat([labLog('sa-read-after-create'), labLog('sa-read-after-create-second-apply')]);
  await openIncident(page, server.url, log, '?failure=0');
  await tab(page, 'Time spent').click();
  await page.waitForURL(/time\?run=0/);
  await expect(page.getByLabel('Run', { exact: true })).toHaveValue('0');
  await tab(page, 'Raw log').click();
  await page.waitForURL(/log\?run=0/);
  const prefixes = page.getByLabel('Line prefixes');
  await expect(prefixes).toBeChecked();
  await page.setViewportSize(PHONE);
  await expect(prefixes).not.toBeChecked();
  await page.goto(`${page.url()}&prefixes=true`);
  await incidentReady(page);
  await expect(prefixes).toBeChecked();

  await tab(page, 'Compare').click();
  await expect(page.getByLabel('Run for A')).toHaveValue('0');
  await page.getByRole('link', { name: 'Choose another incident' }).click();
  await page.getByLabel('Find an incident').fill('thursday');
  const found = page.getByRole('list', { name: 'Incidents found' }).getByRole('link');
  await expect(found).toHaveText([/Thursday rollout/]);
  await found.click();
  await expect(page.getByRole('group', { name: 'Run B' })).toContainText('Thursday rollout');
});

test('a loading call hides the last one, a failed one is tried again, and copying needs no secure origin', async ({
  page,
  context,
}) => {
  // On plain HTTP a browser offers no clipboard object.
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await openIncident(page, server.url, labLog('run-operations-denied'), '?group=flat&call=0');
  const panel = page.getByRole('region', { name: 'Call detail' });
  await expect(button(page, 'Copy as curl')).toBeVisible();
  await panel.getByRole('button', { name: 'Copy link' }).click();
  await expect(panel.getByText('Copied')).toBeAttached();
  const reader = await context.newPage();
  await reader.goto('/api/health');
  expect(await clipboardText(reader)).toBe(page.url());
  await reader.close();

  let fail = () => {};
  const failing = new Promise<void>((resolve) => (fail = resolve));
  await page.route('**/exchanges/*', (route) => failing.then(() => route.abort()), { times: 1 });
  await page.locator('#timeline').getByRole('row').last().click();
  await expect(panel).toHaveAttribute('aria-busy', 'true');
  await expect(button(page, 'Copy as curl')).toBeHidden();
  await expect(panel).not.toContainText('googleapis');
  fail();
  await button(page, 'Try again').click();
  await expect(button(page, 'Copy as curl')).toBeVisible();
});

test('a cancelled gist is not stored, Back lists an upload, its notes are kept, and its export leads on', async ({
  page,
  request,
}) => {
  const count = async () => (await (await request.get('/api/v1/incidents')).json()).incidents.length;
  const before = await count();
  const gist = github.addGist({ 'debug.log': bucketNotEmpty('logs') });
  const asked = new Promise<ServerResponse>((resolve) => github.routes.set(gist.apiPath, (_, reply) => resolve(reply)));
  await openHome(page);
  await page.getByText('GitHub link').click();
  await page.getByLabel('Link to a GitHub gist or issue').fill(gist.link);
  await button(page, 'Fetch and analyse').click();
  const dropped = once(await asked, 'close');
  await button(page, 'Cancel').click();
  await dropped;
  expect(await count()).toBe(before);

  await page.getByText('File', { exact: true }).click();
  const file = { name: 'friday.log', mimeType: 'text/plain', buffer: Buffer.from(bucketNotEmpty('logs')) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.waitForURL(/\/incidents\//);
  await incidentReady(page);
  const api = page.url().replace('/incidents', '/api/v1/incidents');
  await page.goBack();
  await page.getByRole('link', { name: 'friday.log' }).click();

  await button(page, 'Edit').click();
  await page.getByLabel('Notes').fill(`${'>'.repeat(5000)} deep`);
  await page.mouse.click(5, 5);
  await button(page, 'Save').click();
  await expect(page.getByRole('note')).toContainText('deep');

  await request.delete(api);
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'HAR' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'See all incidents' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Incidents');
});
