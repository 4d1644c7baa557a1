import { expect, test, type Page } from '@playwright/test';
import { gunzipSync } from 'node:zlib';
import { expectAccessible } from '../support/accessibility';
import { startGitHub } from '../support/github';
import { openHome } from '../support/pages';
import { labLog, startServer, type Server } from '../support/server';

let github: Awaited<ReturnType<typeof startGitHub>>;
let server: Server;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeAll(async () => {
  github = await startGitHub();
  server = await startServer({ env: github.env });
});
test.afterAll(async () => {
  await server.stop();
  github.stop();
});
test.beforeEach(({ page }) => openHome(page, server.url));

const labText = (name: string) => gunzipSync(labLog(name)).toString();
const refusal = (page: Page) => page.getByRole('main').getByRole('alert');
const pick = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel('Choose a file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function pasteOnPage(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(dropped)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('h1', 'dragover', { dataTransfer });
  await expect(page.getByText('Let go to analyse it')).toBeVisible();
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

test('bad input names its cause, says how to capture a log, and stores nothing', async ({ page }) => {
  const png = Buffer.from(
    '89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000a49444154789c6300010000050001',
    'hex',
  );
  const inputs = [
    ['empty.log', Buffer.alloc(0), /empty/],
    ['broken.log.gz', Buffer.concat([labLog('api-disabled').subarray(0, 10), Buffer.alloc(500, 0xff)]), /gzip/],
    ['screenshot.png', png, /image|png/i],
    ['recipe.txt', Buffer.from('Two eggs, some flour.\nStir.\n'), /Terraform/],
  ] as const;
  const stored = async () => (await (await fetch(`${server.url}/api/v1/incidents`)).json()).incidents.length;
  const before = await stored();
  for (const [name, buffer, cause] of inputs) {
    await pick(page, name, buffer);
    await expect(refusal(page)).toContainText(`Could not take ${name}`);
    await expect(refusal(page).locator('p + div')).toContainText(cause);
    await expect(refusal(page)).toContainText('TF_LOG=DEBUG');
  }
  expect(await stored()).toBe(before);
  await expectAccessible(page);
});

test('the sample is diagnosed, and then listed', async ({ page }) => {
  await page.getByRole('button', { name: 'Try a sample' }).click();
  await expect(page.getByText('b/341145887').first()).toBeVisible();
  await page.getByRole('link', { name: 'Faultline' }).click();
  const newest = page.getByRole('list', { name: 'Incidents' }).getByRole('listitem').first();
  await expect(newest).toContainText(/Sample.*Known issue.*read back as missing/);
  await expectAccessible(page);
});

test('one log can be dropped anywhere on the page', async ({ page }) => {
  await drop(page, { 'a.log': 'a', 'b.log': 'b' });
  await expect(refusal(page)).toContainText('one at a time');
  await drop(page, { 'dropped.log': labText('service-agent-not-ready') });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('dropped.log');
});

test('pasted console output is enough for a diagnosis', async ({ page }) => {
  await pasteOnPage(page, labText('run-annotations-logpath.console'));
  await expect(page.getByLabel('Log text')).toHaveValue(/inconsistent final plan/);
  await page.getByRole('button', { name: 'Analyse' }).click();
  await expect(page.getByText('b/272367163').first()).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Failures' })).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'No HTTP calls to show' })).toBeVisible();
});

test('a refused paste is kept, and a long one arrives whole', async ({ page }) => {
  await page.getByRole('radio', { name: 'Paste' }).click();
  await page.getByLabel('Log text').fill('Two eggs');
  await page.getByRole('button', { name: 'Analyse' }).click();
  await expect(refusal(page)).toBeVisible();
  await expect(page.getByLabel('Log text')).toHaveValue('Two eggs');

  await page.getByLabel('Log text').selectText();
  await pasteOnPage(page, labText('parallel-tf1.11-debug'));
  await expect(page.getByText(/characters pasted/)).toBeVisible();
  await page.getByRole('button', { name: 'Analyse' }).click();
  await expect(page.getByText('94 calls')).toBeVisible();
});

test('a gist with several files offers the choice, and a missing one is explained', async ({ page }) => {
  const { link } = github.addGist({ 'main.tf': 'terraform {}', 'debug.log': labText('run-operations-denied') });
  await pasteOnPage(page, `${github.url}/gist/octo/${'0'.repeat(32)}`);
  await page.getByRole('button', { name: 'Fetch and analyse' }).click();
  await expect(refusal(page)).toContainText(/no such gist/);

  await page.getByLabel('Link to a GitHub gist').fill(link);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /main\.tf/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /debug\.log/ }).click();
  await expect(page.getByText('b/307707059').first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Gist', exact: true })).toBeVisible();
});

test('a slow upload shows how far it is, and can be cancelled', async ({ page, context }) => {
  const network = await context.newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 50_000,
  });
  await pick(page, 'slow.log', Buffer.from(labText('parallel-tf1.11-debug').repeat(8)));
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d?$/);
  await expect(page.getByText(/kB of .* MB/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Drop a log anywhere')).toBeVisible();
  await expect(refusal(page)).toHaveCount(0);
});

test('a server that cannot be reached is named as the cause', async ({ page, context }) => {
  await context.setOffline(true);
  await pick(page, 'a.log', labLog('api-disabled'));
  await expect(refusal(page)).toContainText('could not be reached');
});
