import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { sidewaysOverflow } from '../support/pages';
import { labLog, startServer, type Server } from '../support/server';
import { failedLog } from '../support/stack-logs';

const PLACE = { repository: 'acme/infra', folder: 'envs/prod' };
const NAME = 'acme/infra//envs/prod';
const [GOOD, SHAKY, MENDED] = ['1a', '2b', '3c'].map((digits) => digits.repeat(20));

/** Counts are global, so it has a server of its own. */
let server: Server;
test.beforeAll(async () => void (server = await startServer()));
test.afterAll(() => server.stop());

async function post(path: string, body: string | Buffer) {
  const response = await fetch(`${server.url}/api/v1/${path}`, { method: 'POST', body: body as BodyInit });
  expect(response.status).toBe(201);
  return response.json();
}

const upload = (log: string | Buffer, query: Record<string, string>) =>
  post(`incidents?${new URLSearchParams(query)}`, log);
const pass = (commit: string) =>
  post(
    'runs',
    JSON.stringify({ ...PLACE, commit, command: 'apply', providers: [{ name: 'google', version: '5.20.0' }] }),
  );

const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');

async function expectFitsPhone(page: Page) {
  const desktop = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await sidewaysOverflow(page)).toBe(0);
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Stacks' })).toBeInViewport();
  await page.setViewportSize(desktop);
}

test('a stack goes from failing to flaky to fixed', async ({ page }) => {
  test.slow();
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Stacks' }).click();
  await expect(page.getByText('No stacks yet')).toBeVisible();

  await pass(GOOD);
  const known = labLog('sa-read-after-create');
  const failure = await upload(known, { ...PLACE, commit: SHAKY, durationMs: '90000', tag: 'nightly' });
  await upload(known, { stack: 'sandbox', durationMs: '1000' });
  await upload(failedLog('the widget press is jammed'), { stack: 'sandbox', durationMs: '600000' });
  await page.reload();
  await expect(page.getByText('google 6.45.0 would have prevented 2 failures in 2 stacks')).toBeVisible();
  await expect(rows(page, 'Stacks')).toHaveText([/^sandboxFailing.*widget press/, /^acme.*prodFailing.*50%.*1m 30s$/]);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.getByRole('link', { name: NAME }).click();
  const state = page.getByRole('main').getByRole('status');
  const changes = page.getByRole('list', { name: 'Changes since the last pass' });
  await expect(state).toContainText('Failing');
  await expect(changes).toContainText('commit 1a1a1a1 → 2b2b2b2');
  await expect(changes).toContainText('google 5.20.0 → 5.25.0');
  await expect(rows(page, 'Runs')).toHaveText([/^Failed.*nightly/, /^Passed/]);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await pass(SHAKY);
  await page.goto(failure.url);
  await expect(changes).toContainText('commit 1a1a1a1 → 2b2b2b2');
  await expect(page.getByText('The same commit passed later.')).toBeVisible();
  await page.getByRole('link', { name: NAME }).click();
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(state).toContainText('Flaky');
  await expect(figure(page, 'Flaky failures')).toHaveText('1');

  await pass(MENDED);
  await page.reload();
  await expect(state).toContainText('Fixed');
  await expect(figure(page, 'Failure rate')).toHaveText('25%');
  await expect(changes).toHaveCount(0);

  await page.getByRole('link', { name: 'All its clusters' }).click();
  await expect(rows(page, 'Clusters')).toHaveText([/1m 30s/]);
  await page.getByRole('combobox', { name: 'Stack' }).selectOption('');
  await expect(rows(page, 'Clusters')).toHaveText([/widget press.*10m/, /1m 31s/]);
  await page.getByRole('link', { name: 'Stacks affected' }).click();
  await expect(rows(page, 'Clusters')).toHaveText([/1m 31s/, /widget press/]);
  await expectFitsPhone(page);
});
