import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expectAccessible } from '../support/accessibility';
import { freshStorage } from '../support/backends';
import { googleLog } from '../support/google-log';
import { clipboardText, openHome, openIncident, sidewaysOverflow } from '../support/pages';
import { labLog, startServer } from '../support/server';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function pickFile(page: Page, name: string, home = '/') {
  await openHome(page, home);
  const file = { name: `${name}.log`, mimeType: 'text/plain', buffer: gunzipSync(labLog(name)) };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(file.name);
}

const KNOWN = [
  {
    log: 'run-operations-denied',
    id: 'gcp-run-operations-get-denied',
    says: ['b/307707059', 'The update was accepted', 'only because nothing is left to change'],
    workarounds: [/at project level.*Inferred.*roles\/run\.viewer/s, /depends_on.*time_sleep.*unconfirmed/],
    calls: 3,
    cause: /GET.*operations.*poll 1.*403/,
  },
  {
    log: 'sa-read-after-create',
    id: 'gcp-sa-read-after-create',
    says: ['b/341145887', 'You run 5.25.0; this is fixed in 6.45.0', '5.32.0 only added'],
    workarounds: [/Upgrade the provider to 6\.45\.0/, /Import the account that now exists/],
    calls: 26,
    cause: /GET.*sa-bookings.*404/,
  },
  {
    log: 'sa-new-project',
    id: 'gcp-sa-new-project',
    says: ['this is fixed in 3.23.0'],
    workarounds: [/depend on the project's services/, /Sleep 60 seconds.*Reported not to work/],
    calls: 13,
    cause: /GET.*sa-bookings.*404/,
  },
  {
    log: 'run-annotations',
    id: 'gcp-run-annotations-inconsistent-plan',
    says: ['b/272367163', 'one failure, and no API call failed'],
    workarounds: [/data source be read during plan/, /List the keys.*ignore_changes/s],
    calls: 5,
    cause: null,
  },
  {
    log: 'service-agent-not-ready',
    id: 'gcp-service-agent-not-ready',
    says: ['service agent that did not exist yet'],
    workarounds: [/google_project_service_identity/],
    calls: 17,
    cause: /POST.*setIamPolicy.*400/,
  },
  {
    log: 'sa-read-after-create-second-apply',
    id: 'gcp-sa-already-exists',
    says: ['The create got a 409'],
    workarounds: [/Import the account/],
    calls: 6,
    cause: /POST.*serviceAccounts.*409/,
  },
];

const claim = (page: Page, id: string) => page.locator(`:is(h2, h3) a[href="/catalogue/${id}"]`);

for (const { log, id, says, workarounds, calls, cause } of KNOWN) {
  test(`${log} gets the workaround for ${id}, and its timeline`, async ({ page }) => {
    await pickFile(page, log);
    await expect(claim(page, id)).toBeVisible();
    for (const text of says) await expect(page.getByText(text).first()).toBeVisible();
    const listed = page.getByRole('list', { name: 'Workarounds' }).locator('> li');
    for (const hasText of workarounds) await expect(listed.filter({ hasText })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Evidence' }).getByRole('link').first()).toBeVisible();

    const timeline = page.getByRole('region', { name: 'Timeline' });
    await expect(timeline.getByRole('status')).toHaveText(`${calls} calls`);
    const causes = timeline.getByRole('row').filter({ hasText: 'cause' });
    if (cause) await expect(causes.first()).toHaveText(cause);
    else await expect(causes).toHaveCount(0);
  });
}

for (const log of ['healthy-retries', 'iam-concurrent-changes', 'run-operations-denied-second-apply']) {
  test(`${log} has no failure`, async ({ page, baseURL }) => {
    await openIncident(page, baseURL, labLog(log));
    await expect(page.getByRole('heading', { name: 'No failure in this log' })).toBeVisible();
    await expect(page.getByRole('grid')).toBeVisible();
    await expect(page.getByRole('row').filter({ hasText: 'cause' })).toHaveCount(0);
  });
}

for (const log of ['iam-member-typo', 'other-resource-absent', 'run-create-denied', 'api-disabled']) {
  test(`the look-alike ${log} is shown as a failure, but none of those`, async ({ page, baseURL }) => {
    await openIncident(page, baseURL, labLog(log));
    await expect(page.getByRole('heading', { name: 'What failed' })).toBeVisible();
    for (const { id } of KNOWN) await expect(claim(page, id)).toHaveCount(0);
  });
}

test('an incident is still there after a restart', async ({ page }) => {
  const storage = await freshStorage();
  let server = await startServer({ storage });
  try {
    await pickFile(page, 'sa-new-project', server.url);
    await server.stop();
    server = await startServer({ storage });
    await page.goto(server.url);
    await page.getByRole('link', { name: 'sa-new-project.log' }).click();
    await expect(claim(page, 'gcp-sa-new-project')).toBeVisible();
    await page.getByRole('row').filter({ hasText: 'cause' }).first().click();
    await expect(page.getByRole('group', { name: 'Body' })).toContainText('"code": 404');
  } finally {
    await server.stop();
    await storage.dispose();
  }
});

test('a snippet is filled from the log and copied, and the grounds are there to read', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('sa-read-after-create'));
  await expect(page.getByRole('link', { name: 'terraform-provider-google#18087' }).first()).toHaveAttribute(
    'href',
    'https://github.com/hashicorp/terraform-provider-google/issues/18087',
  );
  const workaround = page.locator('details', { hasText: 'Import the account that now exists' });
  await workaround.locator('summary').press('Enter');
  await workaround.getByRole('button', { name: 'Copy HCL' }).click();
  expect(await clipboardText(page)).toContain(
    'to = module.platform.google_service_account.workload["bookings"]\n  id = "projects/juniperly-stg-6873/serviceAccounts/sa-bookings@',
  );

  await page.getByText('Cause, lab results and sources').click();
  await expect(page.getByRole('listitem').filter({ hasText: /^passes.*6\.45\.0/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('list', { name: 'Evidence' }).getByRole('link').first().click();
  await expect(page.locator('[data-line][aria-current]')).toBeVisible();
});

test('the story tells the decisive calls, and opens each', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('sa-read-after-create'), '?q=status:200');
  const steps = page.getByRole('list', { name: 'Story' }).getByRole('listitem');
  await expect(steps).toHaveText([
    /Create 200/,
    /Read 404/,
    /\+\d+ms.*Read 200/,
    /Read 404/,
    /Dropped from state/,
    /reports the failure/,
  ]);
  await steps.nth(3).getByRole('link', { name: 'Read' }).click();
  await expect(page.getByRole('region', { name: 'Call detail' })).toContainText('Caused a failure');
  await expect(page.getByRole('row', { selected: true })).toBeInViewport();
});

test('a failure that matches nothing leads to its calls', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('parallel-tf1.11-debug'));
  await page
    .getByRole('navigation', { name: 'Failures' })
    .getByRole('link', { name: /failedPrecondition/ })
    .click();
  await expect(page.getByRole('heading', { name: 'If that is not enough' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'the calls of this resource' }).click();
  await expect(page.getByRole('region', { name: 'Call detail' })).toContainText('Precondition check failed');
  await expect(page.getByText('1 of 94 calls')).toBeInViewport();

  await page.reload();
  await expect(page.getByRole('heading', { name: 'If that is not enough' })).toBeVisible();
});

const reasoningLog = (name: string) => readFileSync(`tests/fixtures/findings/${name}.log.gz`);
const answer = (page: Page) =>
  page
    .getByRole('main')
    .getByRole('heading', { level: 2 })
    .filter({ has: page.locator('code') })
    .first();

test('the page opens with the answer: a denial, a rejected value, a typo, a run that was cut off', async ({
  page,
  baseURL,
}) => {
  await openIncident(page, baseURL, reasoningLog('aws-denied'));
  await expect(answer(page)).toContainText(/arn:aws:.* \w+:\w+/);
  await page.getByRole('button', { name: 'Copy JSON' }).first().click();
  expect(JSON.stringify(JSON.parse(await clipboardText(page)))).toContain('"Effect":"Allow"');
  await expect(page.getByText(/^main\.tf:\d+/)).toBeVisible();

  await openIncident(page, baseURL, reasoningLog('log-group-odd-one'));
  await expect(page.getByRole('heading', { name: 'What was sent' })).toBeVisible();
  await expect(page.locator('pre mark')).toContainText('logGroupClass');
  await expectAccessible(page);

  await openIncident(page, baseURL, reasoningLog('topic-typo'));
  await expect(answer(page)).toContainText(/archive-evnets.*archive-events/);
  await page
    .getByText(/^Seen at/)
    .getByRole('link', { name: /404/ })
    .click();
  await expect(page.getByRole('region', { name: 'Call detail' })).toContainText('archive-evnets');

  await openIncident(page, baseURL, reasoningLog('table-cut-off'));
  await expect(answer(page)).toContainText('aws_dynamodb_table');
  await expect(page.getByText(/No failure/)).toHaveCount(0);
});

test('hundreds of failures are paged', async ({ page, baseURL }) => {
  // Numbers are left out of a fingerprint, so each failure needs a word of its own.
  const word = (n: number) => String.fromCharCode(103 + Math.floor(n / 20), 103 + (n % 20));
  const errors = Array.from({ length: 400 }, (_, n) => ({
    summary: `The ${word(n)} gadget is jammed`,
    address: `google_x.y${n}`,
  }));
  await openIncident(page, baseURL, googleLog([], errors));
  const failures = page.getByRole('navigation', { name: 'Failures' });
  await expect(failures.getByRole('heading')).toHaveText('400 failures');
  await expect(failures.getByRole('listitem')).toHaveCount(8);
  await failures.getByRole('link', { name: 'Next' }).click();
  await expect(failures).toContainText('9–16 of 400');
  await expect(failures.getByRole('link', { name: 'google_x.y8' })).toHaveAttribute('aria-current', 'true');
});

test('the page says what was removed, and what could not be read', async ({ page, baseURL }) => {
  const text = gunzipSync(labLog('secrets')).toString();
  await openIncident(page, baseURL, text.slice(0, text.lastIndexOf('---[ RESPONSE ]') + 600));
  await expect(page.getByText(/\d+ secrets were removed before this log was stored/)).toBeVisible();
  await expect(page.getByText('Parts of this log could not be read')).toBeVisible();
  await expectAccessible(page);
});

test('the diagnosis fits a phone, and so does a call', async ({ page, baseURL }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openIncident(page, baseURL, labLog('run-operations-denied'));
  await expect(claim(page, 'gcp-run-operations-get-denied')).toBeInViewport();
  expect(await sidewaysOverflow(page)).toBe(0);
  await page.getByRole('row').filter({ hasText: 'cause' }).click();
  await expect(page.getByRole('region', { name: 'Call detail' }).getByRole('heading', { level: 3 })).toBeInViewport();
  expect(await sidewaysOverflow(page)).toBe(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('grid')).toBeFocused();
  await expectAccessible(page);
});
