import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { googleLog } from '../support/google-log';
import { clipboardText, incidentReady, linkWith, openIncident } from '../support/pages';
import { labLog } from '../support/server';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const timeline = (page: Page) => page.getByRole('region', { name: 'Timeline' });
const count = (page: Page) => timeline(page).getByRole('status').first();
const detail = (page: Page) => page.getByRole('region', { name: 'Call detail' });
const row = (page: Page, hasText: string | RegExp) => page.getByRole('row').filter({ hasText });
const filter = (page: Page, words: string) => page.getByLabel('Filter calls').fill(words);

test('filter words narrow the calls, and text is found in bodies', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('sa-read-after-create'));
  await filter(page, 'method:post');
  await expect(count(page)).toHaveText('6 of 26 calls');
  await filter(page, 'status:4xx -is:cause');
  await expect(count(page)).toHaveText('2 of 26 calls');
  await filter(page, 'method:post "runs BOOKINGS"');
  await expect(count(page)).toHaveText('1 of 26 calls');
  await row(page, 'POST').click();
  await expect(detail(page).locator('mark')).toHaveText('Runs bookings');

  await filter(page, 'duration:slow');
  await expect(timeline(page).getByRole('alert')).toContainText('duration:>500ms');
  await filter(page, 'host:nowhere');
  await page.getByRole('button', { name: 'Show all calls' }).click();
  await expect(count(page)).toHaveText('26 calls');

  await page.getByRole('rowheader', { name: /"returns"/ }).click();
  await expect(count(page)).toHaveText('5 of 26 calls');
});

test('a link opens on the zoom, filter, layout and call that its sender saw', async ({ page, baseURL, context }) => {
  await openIncident(page, baseURL, labLog('parallel-tf1.11-debug'));
  const strip = page.getByTestId('overview');
  const { width } = (await strip.boundingBox())!;
  await strip.dragTo(strip, { sourcePosition: { x: width * 0.3, y: 10 }, targetPosition: { x: width * 0.5, y: 10 } });
  await expect(count(page)).toHaveText(/^\d+ of 94 calls$/);
  await page.getByRole('radio', { name: 'In order' }).click();
  await filter(page, 'method:get');
  await expect(row(page, /^P[A-Z]+/)).toHaveCount(0);
  await expect(page.getByRole('rowheader')).toHaveCount(0);
  await row(page, 'GET').nth(2).click();
  await page.getByRole('radio', { name: 'Request' }).click();
  const link = await linkWith(page, /side=request/);

  const receiver = await context.newPage();
  await receiver.goto(link);
  await expect(receiver.getByRole('row', { selected: true })).toBeInViewport();
  await expect(detail(page)).toContainText('User-Agent');
  await expect(timeline(receiver)).toHaveText((await timeline(page).textContent())!);

  await incidentReady(receiver);
  await receiver.getByRole('button', { name: 'Reset zoom' }).click();
  await filter(receiver, '');
  await expect(count(receiver)).toHaveText('94 calls');
});

test('retries and the waits before them are marked', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('healthy-retries'), '?q=is:retry');
  await expect(row(page, /retry 1.*after a wait of/).first()).toBeVisible();
});

test('a guessed pair is marked, with its reason', async ({ page, baseURL }) => {
  const calls = ['429 Too Many Requests', '503 Service Unavailable'].map((status, n) => ({
    path: `/v1/projects/p/topics/topic-${n}`,
    status,
  }));
  await openIncident(page, baseURL, googleLog(calls, [], { atOnce: true }));
  await row(page, 'guess').first().click();
  await expect(detail(page)).toContainText(/may belong to another request.*request/);
  await expectAccessible(page);
});

test('a log of several runs opens on the last that failed', async ({ page, baseURL }) => {
  const runs = ['sa-read-after-create', 'run-operations-denied', 'run-operations-denied-second-apply'];
  await openIncident(page, baseURL, Buffer.concat(runs.map(labLog)));
  const picker = page.getByLabel('Run', { exact: true });
  await expect(picker.locator(':checked')).toHaveText('Run 2 of 3 · apply · failed');
  await expect(count(page)).toHaveText('3 calls');
  await picker.selectOption('2');
  await expect(page.getByRole('heading', { name: 'No failure in this run' })).toBeVisible();
  await picker.selectOption('0');
  await expect(page.getByText('b/341145887').first()).toBeVisible();
  await filter(page, 'method:post');
  await expect(count(page)).toHaveText('6 of 26 calls');
  await page.goto(await linkWith(page, /q=method/));
  await expect(count(page)).toHaveText('6 of 26 calls');
});

test('a call shows its error, headers and folding body, as curl and in the log', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('run-operations-denied'));
  await row(page, 'cause').click();
  await expect(detail(page)).toContainText(/The API’s error: PERMISSION_DENIED.*run\.operations\.get/);
  await detail(page).getByText('Headers').click();
  await expect(detail(page).getByText('Content-Type', { exact: true })).toBeVisible();
  const body = page.getByRole('group', { name: 'Body' });
  await expect(body).toContainText('"code": 403');
  await body.getByRole('button', { name: /"error"/ }).click();
  await expect(body).not.toContainText('"code"');
  await expectAccessible(page);
  await page.goto(await linkWith(page, /fold=/));
  await incidentReady(page);
  await expect(detail(page).getByText('Content-Type', { exact: true })).toBeVisible();
  await expect(body).toContainText('folded');
  await expect(body).not.toContainText('"code"');

  await detail(page).getByRole('button', { name: 'Previous' }).click();
  await expect(page).not.toHaveURL(/fold=/);
  await expect(page.getByRole('row', { selected: true })).toContainText('PATCH');
  await expect(detail(page).getByRole('heading', { level: 3 })).toContainText('PATCH');
  await page.getByRole('button', { name: 'Copy as curl' }).click();
  await expect.poll(() => clipboardText(page)).toMatch(/^curl --request PATCH.*run\.googleapis\.com.*--data-raw/s);

  await detail(page)
    .getByRole('link', { name: /Log lines/ })
    .click();
  await expect(page.locator('[data-line][aria-current]').filter({ hasText: '200 OK' })).toBeInViewport();
});

test('the timeline works by keyboard alone', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, labLog('sa-read-after-create'));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('link', { name: 'Jump to the timeline' }).press('Enter');
  await press('Tab');
  await expect(page.getByLabel('Filter calls')).toBeFocused();
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab');
  await expect(page.getByRole('grid')).toBeFocused();
  await press('ArrowDown', 'Enter');
  await expect(detail(page).getByRole('heading', { level: 3 })).toContainText('POST');
  await press('ArrowDown');
  await expect(detail(page)).toContainText('404 Not Found');
  await press('Tab', 'Escape');
  await expect(detail(page)).toHaveCount(0);
  await expect(page.getByRole('grid')).toBeFocused();

  await press('Shift+Tab', ...Array(8).fill('PageDown'));
  await expect(page.getByRole('slider', { name: 'Zoom end' })).toBeFocused();
  await expect(count(page)).toHaveText(/^\d+ of 26 calls$/);
});

test('thousands of calls load as they are scrolled to', async ({ page, baseURL }) => {
  const calls = Array.from({ length: 5000 }, (_, n) => ({ path: `/v1/projects/p/topics/topic-${n}` }));
  const path = await openIncident(page, baseURL, googleLog(calls), '?call=3210');
  await expect(page.getByRole('row', { selected: true })).toContainText('topic-3210');
  await expect(page.getByRole('row', { selected: true })).toBeInViewport();
  await page.getByRole('grid').press('Home');
  await page.getByRole('grid').evaluate((grid) => grid.scrollTo(0, 70 * 28));
  await expect(row(page, /topic-72\D/)).toBeInViewport();
  await expect(row(page, /topic-82\D/)).toBeInViewport();
  await page.getByRole('grid').press('End');
  await expect(row(page, 'topic-4999')).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(100);
  expect((await (await page.request.get(path)).body()).length).toBeLessThan(500_000);
});

test('a 15 MB body loads when asked for, and unfolds in parts', async ({ page, baseURL }) => {
  const items = Array.from({ length: 100_000 }, (_, n) => ({ name: `topic-${n}`, note: 'lorem ipsum '.repeat(10) }));
  const body = JSON.stringify({ blob: 'some words '.repeat(100_000), items });
  await openIncident(page, baseURL, googleLog([{ path: '/v1/projects/p/topics', body }]), '?call=0');
  await page.getByRole('button', { name: /Load the body \(1[56].* MB\)/ }).click();
  const shown = page.getByRole('group', { name: 'Body' });
  await expect(shown).toContainText('"topic-0"');
  await expect(shown.getByRole('button', { name: /more characters/ })).toBeVisible();
  await shown.getByRole('button', { name: 'Show more (99,800 left)' }).click();
  await shown.getByRole('button', { name: /^Fold/ }).last().click();
  await expect(shown).toContainText('"topic-399"');
});

test('a word of the filter is shown however deep in a body it lies', async ({ page, baseURL }) => {
  const items = Array.from({ length: 900 }, (_, n) => ({
    spec: { name: `topic-${n}`, note: `${'x '.repeat(n === 700 ? 2000 : 1)}n${n}e` },
  }));
  await openIncident(
    page,
    baseURL,
    googleLog([{ path: '/v1/projects/p/topics', body: JSON.stringify({ items }) }]),
    '?call=0&q=n700e',
  );
  const body = page.getByRole('group', { name: 'Body' });
  await expect(body.locator('mark')).toHaveText('n700e');
  await expect(body).not.toContainText('topic-699');
});

test('markup in a log is shown as text', async ({ page, baseURL }) => {
  const markup = '<img src=x onerror=document.title=1></script><b>bold</b>[link](/x)';
  const call = {
    path: '/v1/<b>bold</b>',
    status: '400 Bad',
    header: `X-Note: ${markup}`,
    body: JSON.stringify({ error: { message: markup } }),
  };
  await openIncident(
    page,
    baseURL,
    googleLog([call], [{ summary: markup, address: 'google_x.y["<b>bold</b>"]' }]),
    '?call=0&q=<b>',
  );
  await expect(detail(page).getByText(markup)).toHaveCount(3);
  await expect(page.getByText(markup, { exact: true }).first()).toBeVisible();
  const injected = page.locator('main').locator('img, b:text("bold"), a[href="/x"]');
  await expect(injected).toHaveCount(0);
  await page.goto('/incidents');
  await expect(page.getByText(markup).first()).toBeVisible();
  await expect(injected).toHaveCount(0);
});

test('a link with values that make no sense still opens', async ({ page, baseURL }) => {
  const path = await openIncident(
    page,
    baseURL,
    labLog('api-disabled'),
    '?run=9&failure=x&from=5000000&to=-1&group=no',
  );
  await expect(count(page)).toHaveText('7 calls');
  await page.goto(`${path}?call=99`);
  await incidentReady(page);
  await expect(detail(page)).toContainText('no such call');
});
