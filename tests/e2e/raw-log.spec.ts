import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, type Page, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { clipboardText, incidentReady, linkWith, openIncident, sidewaysOverflow } from '../support/pages';
import { labLog } from '../support/server';

const LOG = labLog('sa-read-after-create');
const TEXT = gunzipSync(LOG).toString();
const LINES = TEXT.trimEnd().split('\n');
const linesWith = (text: string) => LINES.flatMap((line, index) => (line.includes(text) ? index + 1 : []));

const pane = (page: Page) => page.getByRole('region', { name: 'Log lines' });
const line = (page: Page, number: number) => page.locator(`[data-line="${number}"]`);
const selected = (page: Page) => page.locator('[data-line][aria-current]');
const lineInUrl = (page: Page) => () => new URL(page.url()).searchParams.get('line');

async function goTo(page: Page, text: string) {
  await page.keyboard.press('g');
  await page.keyboard.type(`${text}\n`);
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a link opens on its range, which can be changed by mouse and keyboard and copied', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, LOG, '/log?line=1200-1202');
  await expect(selected(page)).toHaveText(LINES.slice(1199, 1202));
  await expect(line(page, 1200)).toBeInViewport();

  await line(page, 1203).click({ position: { x: 10, y: 10 } });
  await line(page, 1205).click({ position: { x: 10, y: 10 }, modifiers: ['Shift'] });
  await page.keyboard.press('Shift+ArrowDown');
  await expect.poll(lineInUrl(page)).toBe('1203-1206');
  await page.getByRole('button', { name: 'Copy text' }).click();
  await expect.poll(() => clipboardText(page)).toBe(LINES.slice(1202, 1206).join('\n'));

  await goTo(page, '999999');
  await expect(page.getByText(/^The log ends at line/)).toBeVisible();
  await expect(line(page, LINES.length)).toBeInViewport();
});

test('e, E and the marks on the scrollbar lead to the errors, and on to the call', async ({ page, baseURL }) => {
  await openIncident(page, baseURL, LOG, '/log');
  await page.keyboard.press('E');
  await expect(selected(page)).toHaveText(/Error: Provider produced inconsistent result/);
  await expect(selected(page)).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press('e');
  await page.keyboard.press('e');
  await expect(page.getByText(/^Error 2 of \d+$/)).toBeVisible();

  await pane(page).press('Home');
  await expect(line(page, 1)).toBeInViewport();
  await page
    .getByTitle(/^Error at line/)
    .first()
    .click({ position: { x: 4, y: 0 } });
  await expect(selected(page)).toHaveText(/Google API Response Details/);
  await page.getByRole('link', { name: 'Open this call' }).click();
  await expect(page).toHaveURL(/\?call=\d+$/);
});

test('search and filters live in the URL', async ({ page, baseURL }) => {
  const hits = linesWith('404 Not Found');
  await openIncident(page, baseURL, LOG, '/log');
  await page.keyboard.press('/');
  await page.keyboard.type('404 not found\n');
  await expect(line(page, hits[0]!).locator('mark')).toBeInViewport();
  await page.keyboard.press('Escape');
  await page.keyboard.press('n');
  await expect(page.getByText(`Match 2 of ${hits.length}`)).toBeVisible();

  await page.getByLabel('Only matches').check();
  await page.goto(await linkWith(page, /only=true/));
  await incidentReady(page);
  await expect(page.locator('[data-line]')).toHaveCount(hits.length);
  await expect(selected(page)).toHaveAttribute('data-line', String(hits[1]));

  await page.getByLabel('Level').selectOption('error');
  await expect(page.getByText('No line passes this filter')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Show all lines' }).click();

  await page.getByLabel('Resource').selectOption('module.platform.google_service_account.workload["returns"]');
  await page.getByLabel('Level').selectOption('error');
  await expect(pane(page)).toContainText('workload["returns"]');
  await expect(pane(page)).not.toContainText('bookings');
});

test('a very long line is text, and can be read and searched to its end', async ({ page, baseURL }) => {
  const long = `<b>bold</b> ${'filler '.repeat(300_000)}the-very-end`;
  await page.setViewportSize({ width: 390, height: 800 });
  await openIncident(page, baseURL, `${TEXT}${long}\n`, '/log?q=the-very-end');
  await page.keyboard.press('n');
  await expect(selected(page)).toContainText(/^<b>bold<\/b> filler.*more characters/);
  const whole = page.getByRole('group', { name: 'The whole line' });
  await expect(whole.locator('mark')).toHaveText('the-very-end');
  await page.getByRole('button', { name: 'Earlier' }).click();
  await expect(whole.locator('mark')).toHaveCount(0);
  expect(await sidewaysOverflow(page)).toBe(0);
});

test('a log taller than any element scrolls line by line, everywhere', async ({ page, baseURL }) => {
  test.slow();
  const total = LINES.length + 2_000_000;
  const filler = Array.from({ length: total - LINES.length }, (_, index) => `n${LINES.length + index + 1}\n`);
  await openIncident(page, baseURL, gzipSync(TEXT + filler.join(''), { level: 1 }), '/log?line=1900000');
  await expect(selected(page)).toHaveText('n1900000');
  const height = (await selected(page).boundingBox())!.y;

  // 27,000 rows in all, which is further than the scroller reaches without moving its window.
  for (const target of [1_909_000, 1_918_000, 1_927_000]) {
    await pane(page).evaluate((element) => element.scrollBy(0, 9000 * 20));
    await expect(line(page, target)).toHaveText(`n${target}`);
    expect((await line(page, target).boundingBox())!.y).toBe(height);
  }

  await pane(page).press('End');
  await expect(line(page, total)).toBeInViewport();
  await page.getByRole('scrollbar').click({ position: { x: 4, y: 200 } });
  await expect(page.locator('[data-line]').first()).toHaveText(/^n\d{6}$/);
  expect(await page.locator('[data-line]').count()).toBeLessThan(200);
});

test('lines that failed to load can be asked for again', async ({ page, baseURL }) => {
  await page.route(/\/lines\?/, (route) => route.abort(), { times: 1 });
  await openIncident(page, baseURL, LOG, '/log');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(line(page, 1)).toHaveText(LINES[0]!);
});
