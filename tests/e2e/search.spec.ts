import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { sidewaysOverflow } from '../support/pages';
import { labLog, upload } from '../support/server';
import { startSite, type Site } from '../support/two-servers';

const SECRET = `ya29.${'a0AfB_byC1x'.repeat(8)}`;
const LOCKED = `╷
│ Error: googleapi: Error 409: KeyRing projects/acme/locations/us/keyRings/main already exists.
│ 
│   with google_kms_key_ring.main,
╵
Authorization: Bearer ${SECRET}
`;

let server: Site;
test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeAll(async () => {
  server = await startSite();
  await upload(server.url, labLog('run-operations-denied'), 'deploy <img src=x onerror=alert(1)>');
  for (let number = 1; number <= 23; number++) {
    await upload(server.url, `Error: widget ${number} has loose sprockets\n`, `nightly ${number}`);
  }
});
test.afterAll(() => server.stop());

const box = (page: Page) => page.getByRole('combobox', { name: 'Search' });
const list = (page: Page, name: string) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

/** The key does nothing until React has taken over the page. */
async function focusBox(page: Page, path: string, key = 'Control+k') {
  await page.goto(server.url + path);
  await expect(async () => {
    await page.keyboard.press(key);
    await expect(box(page)).toBeFocused({ timeout: 500 });
  }).toPass();
}

async function paste(page: Page, text: string) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press('Control+v');
}

test('the box is reached by keyboard from every section, and offers results while typing', async ({ page }) => {
  const { incidents } = await (await fetch(`${server.url}/api/v1/search?q=deploy`)).json();
  for (const path of ['/', '/clusters', `/incidents/${incidents[0].id}/log`, '/catalogue']) await focusBox(page, path);
  await focusBox(page, '/incidents', '/');
  await page.keyboard.type('operations.ge');
  const offers = page.getByRole('listbox').getByRole('option');
  await expect(offers.first()).toContainText('reading its operation was denied');
  await expect(offers.last()).toContainText('deploy <img');
  await page.keyboard.press('ArrowDown');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/catalogue\/gcp-run-operations-get-denied$/);
});

test('filters are completed, and the query lives in the URL', async ({ page }) => {
  await focusBox(page, '/incidents');
  await page.keyboard.type('deploy reso');
  await page.getByRole('option', { name: /^resource:/ }).click();
  await page.keyboard.type('run_v2_serv');
  await expect(page.getByRole('option').first()).toHaveText('resource:google_cloud_run_v2_service');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/search\?q=deploy\+resource%3Agoogle_cloud_run_v2_service$/);

  await page.reload();
  await expect(box(page)).toHaveValue('deploy resource:google_cloud_run_v2_service');
  await expect(list(page, 'Incidents').getByRole('link')).toHaveText(['deploy <img src=x onerror=alert(1)>']);
  await expect(list(page, 'Incidents').locator('mark')).toHaveText(['deploy']);
  await expect(page.locator('main img')).toHaveCount(0);
  await expectAccessible(page);
});

test('results are paged', async ({ page }) => {
  await page.goto(`${server.url}/search?q=sprockets`);
  await expect(list(page, 'Clusters')).toContainText(['23 failures']);
  await expect(list(page, 'Incidents')).toHaveCount(5);
  await page.getByRole('link', { name: 'More incidents' }).click();
  await expect(list(page, 'Incidents')).toHaveCount(20);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(list(page, 'Incidents').getByRole('link')).toHaveText(['nightly 3', 'nightly 2', 'nightly 1']);
  await expect(page.getByText('21–23 of 23')).toBeVisible();
});

for (const [size, text] of Object.entries({
  short: LOCKED,
  long: 'acme_widget.a: Still creating... [10s elapsed]\n'.repeat(1000) + LOCKED,
})) {
  test(`a ${size} pasted error is diagnosed, and its secret reaches no URL`, async ({ page }) => {
    const urls: string[] = [];
    page.on('request', (request) => urls.push(request.url()));
    await focusBox(page, '/');
    await paste(page, text);
    const diagnosis = page.getByRole('region', { name: 'Diagnosis' });
    await expect(diagnosis).toContainText('KMS key ring or key outlived its destroy');
    await page.reload();
    await expect(diagnosis).toContainText('to = google_kms_key_ring.main');
    expect(page.url()).toContain('REDACTED');
    expect([...urls, page.url()].join()).not.toContain('a0AfB');
    await expectAccessible(page);

    await page
      .getByRole('navigation', { name: 'Kinds of result' })
      .getByRole('link', { name: /Known issues/ })
      .click();
    await expect(diagnosis).toBeHidden();
    await expect(list(page, 'Known issues').first()).toContainText('Diagnosis');

    await box(page).focus();
    await paste(page, text.replace(/googleapi.*/, 'widget 99 has loose sprockets'));
    await expect(diagnosis).toContainText('No known issue matches this error');
    await expect(list(page, 'Clusters')).toContainText(['23 failures']);
  });
}

test('an address with a secret, odd parameters or no match still gives a helpful page', async ({ page }) => {
  await page.goto(`${server.url}/search?q=${SECRET}`);
  await expect(page).toHaveURL(/REDACTED/);
  await page.goto(`${server.url}/search?q=zebra%00%22(&page=-1&kind=odd`);
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${server.url}/search?long=abc`);
  await expect(page.getByText('This link has lost its query')).toBeVisible();
});

test('the route gives the three lists, in pages', async () => {
  const get = (query: string) => fetch(`${server.url}/api/v1/search?${query}`);
  expect(await (await get('q=run.operations.get&limit=1')).json()).toMatchObject({
    knownIssues: [{ id: 'gcp-run-operations-get-denied' }],
    clusters: [{ id: expect.any(String) }],
    incidents: [{ id: expect.any(String) }],
  });
  expect(await (await get('q=nightly')).json()).toMatchObject({ nextPage: 2 });
  expect((await (await get('q=nightly&page=2')).json()).incidents).toHaveLength(3);
  expect(await (await get('')).json()).toMatchObject({ knownIssues: [], clusters: [], incidents: [], nextPage: null });
  expect((await get('page=0')).status).toBe(400);
});

test('the catalogue is browsed by provider, class and service, and by an older link’s family', async ({ page }) => {
  await page.goto(`${server.url}/catalogue`);
  await expect(list(page, 'AWS').first()).toBeVisible();
  await page
    .getByRole('navigation', { name: 'Provider' })
    .getByRole('link', { name: /Google Cloud/ })
    .click();
  await expect(list(page, 'AWS')).toHaveCount(0);
  await page
    .getByRole('navigation', { name: 'Class' })
    .getByRole('link', { name: /Provider bug/ })
    .click();
  await expect(page).toHaveURL(/\/catalogue\?provider=google&class=provider-bug$/);
  await page
    .getByRole('navigation', { name: 'Service' })
    .getByRole('link', { name: /Cloud Run/ })
    .click();
  await expect(list(page, 'Google Cloud').filter({ hasNotText: 'Cloud Run · Provider bug' })).toHaveCount(0);
  await expectAccessible(page);

  await page.goto(`${server.url}/catalogue?provider=google&family=provider-bug`);

  await page.getByRole('link', { name: 'Cloud Run annotations appeared between plan and apply' }).click();
  await expect(page).toHaveURL(/\/catalogue\/gcp-run-annotations-inconsistent-plan$/);
  await expect(list(page, 'Workarounds').filter({ hasText: 'Confirmed by the reporter' })).toContainText(
    'The error returns when a tool adds another key.',
  );
  await expect(page.getByRole('heading', { name: 'Lab results' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Certain when' })).toBeVisible();
  await expectAccessible(page);
  await list(page, 'Look-alikes')
    .getByRole('link', { name: /tags_all/ })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('tags_all changed between plan and apply');
});

test('an entry leads to its cluster, and an unknown one is not found', async ({ page }) => {
  await page.goto(`${server.url}/catalogue/gcp-run-operations-get-denied`);
  await page.getByRole('link', { name: /Seen 1 time/ }).click();
  await expect(page).toHaveURL(/\/clusters\/\w+$/);
  expect((await page.goto(`${server.url}/catalogue/no-such-entry`))?.status()).toBe(404);
});

test('the pages fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  for (const path of ['/search', '/search?q=run.operations.get', '/catalogue', '/catalogue/gcp-sa-read-after-create']) {
    await page.goto(server.url + path);
    expect(await sidewaysOverflow(page), path).toBe(0);
  }
});
