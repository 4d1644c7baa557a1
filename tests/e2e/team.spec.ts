import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test, type Browser, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { cleanEnv } from '../support/backends';
import { startOidcProvider } from '../support/oidc';
import { incidentReady } from '../support/pages';
import { watchPolicy } from '../support/policy';
import type { Server } from '../support/server';
import { ADMIN, PASSWORD, setupLink, startTeamServer } from '../support/team';

test.describe.configure({ mode: 'serial', timeout: 300_000 });

let provider: Awaited<ReturnType<typeof startOidcProvider>>;
let server: Server;
let admin: Page, viewer: Page;
let incidentUrl: string;
const faults: string[] = [];

async function newPerson(browser: Browser) {
  const page = await (await browser.newContext({ baseURL: server.url })).newPage();
  page.on('pageerror', ({ message }) => faults.push(message));
  await watchPolicy(page, faults);
  return page;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const shownCode = (page: Page) => page.getByRole('dialog').locator('pre').first().innerText();

async function invite(email: string, role: string) {
  await admin.goto('/admin');
  await button(admin, 'Invite').click();
  await admin.getByLabel('E-mail').fill(email);
  await admin.getByLabel('Role', { exact: true }).selectOption(role);
  await button(admin, 'Make the link').click();
  return shownCode(admin);
}

test.beforeAll(async ({ browser }) => {
  provider = await startOidcProvider();
  server = await startTeamServer({ env: provider.env });
  [admin, viewer] = [await newPerson(browser), await newPerson(browser)];
});
test.afterEach(() => expect(faults).toEqual([]));
test.afterAll(async () => {
  await Promise.all([admin.close(), viewer.close()]);
  provider.stop();
  await server.stop();
});

test('the printed link creates the first admin, once', async () => {
  await admin.goto('/');
  await expect(admin.getByRole('heading', { name: 'Faultline has no admin yet' })).toBeVisible();
  await admin.goto(setupLink(server));
  await admin.getByLabel('Your name').fill(ADMIN.name);
  await admin.getByLabel('E-mail').fill(ADMIN.email);
  await admin.getByLabel('Password').fill('short');
  await button(admin, 'Create the admin').click();
  await expect(admin.getByText('Password must be at least 12 characters.')).toBeVisible();
  await expectAccessible(admin);
  await admin.getByLabel('Password').fill(PASSWORD);
  await button(admin, 'Create the admin').click();
  await expect(button(admin, `Account: ${ADMIN.name}`)).toBeVisible();

  await viewer.goto(setupLink(server));
  await expect(viewer.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});

test('a token lets the command upload until it is revoked', async () => {
  await button(admin, `Account: ${ADMIN.name}`).click();
  await admin.getByRole('menuitem', { name: 'Account and tokens' }).click();
  await button(admin, 'New token').click();
  await admin.getByRole('dialog').getByLabel('Name').fill('CI');
  await expectAccessible(admin);
  await button(admin, 'Make token').click();
  const env = { ...cleanEnv(), FAULTLINE_SERVER: server.url, FAULTLINE_TOKEN: await shownCode(admin) };
  await button(admin, 'Done').click();

  const command = ['dist/cli/main.js', 'upload', 'tests/fixtures/lab/sa-new-project.log.gz'];
  const upload = () => promisify(execFile)(process.execPath, command, { env: env as never });
  incidentUrl = /Incident: (\S+)/.exec((await upload()).stdout)![1]!;
  const account = admin.url();
  await admin.goto(incidentUrl);
  await expect(admin.getByText(`Token “CI” of ${ADMIN.name}`)).toBeVisible();
  await admin.goto(`${server.url}/admin/tokens`);
  await expect(admin.getByRole('row', { name: /CI/ })).toContainText(ADMIN.email);
  await admin.goto(account, { waitUntil: 'networkidle' });
  await expect(admin.getByRole('row', { name: /CI/ })).toContainText(/just now|minutes? ago/);
  await expectAccessible(admin);

  await admin.setViewportSize({ width: 390, height: 1400 });
  await expect(button(admin, 'Revoke the token “CI”')).toBeInViewport({ ratio: 1 });
  await admin.setViewportSize({ width: 1360, height: 900 });
  await button(admin, 'Revoke the token “CI”').click();
  await button(admin, 'Revoke').click();
  await expect(admin.getByText('No API tokens')).toBeVisible();
  await expect(upload()).rejects.toThrow(/401: This API token is unknown, revoked or expired/);
});

test('an invited viewer joins, and comes back to the page that they asked for', async () => {
  await viewer.goto(await invite('vic@team.example', 'viewer'));
  await expectAccessible(admin);
  await expect(viewer.getByText('You are invited to Faultline as a viewer.')).toBeVisible();
  await viewer.getByLabel('Your name').fill('Vic Viewer');
  await viewer.getByLabel('Password').fill(PASSWORD);
  await expectAccessible(viewer);
  await button(viewer, 'Join').click();
  await button(viewer, 'Account: Vic Viewer').click();
  await viewer.getByRole('menuitem', { name: 'Sign out' }).click();
  await viewer.waitForURL('/sign-in');

  await viewer.goto(`${incidentUrl}?call=1#timeline`);
  await viewer.getByLabel('E-mail').fill('vic@team.example');
  await viewer.getByLabel('Password').fill('not the password');
  await button(viewer, 'Sign in').click();
  await expect(viewer.getByText('The e-mail address or the password is wrong.')).toBeVisible();
  await expectAccessible(viewer);
  await viewer.getByLabel('Password').fill(PASSWORD);
  await button(viewer, 'Sign in').click();
  await expect(viewer).toHaveURL(`${incidentUrl}?call=1#timeline`);
});

test('a viewer is refused what members and admins do, until promoted', async () => {
  await incidentReady(viewer);
  await button(viewer, 'Share').click();
  await expect(viewer.getByText('A member can make one.')).toBeVisible();
  await expect(button(viewer, 'Preview a public link')).toHaveCount(0);
  expect((await viewer.request.delete(incidentUrl.replace('/incidents', '/api/v1/incidents'))).status()).toBe(403);
  await viewer.goto('/admin');
  await expect(viewer.getByRole('heading', { name: 'Your role cannot open that page' })).toBeVisible();
  await expectAccessible(viewer);

  await admin.reload();
  await expectAccessible(admin);
  await admin.getByLabel(`Role of ${ADMIN.email}`).selectOption('viewer');
  await expect(admin.getByRole('heading', { name: 'Make yourself a viewer?' })).toBeVisible();
  await button(admin, 'Change role').click();
  await expect(admin.getByText('The team needs an admin who can sign in.')).toBeVisible();
  await button(admin, 'Cancel').click();
  await expect(admin.getByLabel(`Role of ${ADMIN.email}`)).toHaveValue('admin');
  await admin.getByLabel('Role of vic@team.example').press('ArrowDown');
  await button(admin, 'Change role').click();
  await expect(admin.getByRole('dialog')).toBeHidden();
  await expect(admin.getByLabel('Role of vic@team.example')).toHaveValue('member');
  await viewer.goto(incidentUrl);
  await expect(button(viewer, 'Delete incident')).toBeVisible();
});

test('an invited person joins by single sign-on, and a stranger cannot', async ({ browser }) => {
  const person = await newPerson(browser);
  provider.become('sam@team.example', { name: 'Sam Signon' });
  await person.goto('/');
  await button(person, 'Continue with single sign-on').click();
  await expect(person.getByText('Nobody with that e-mail address has been invited.')).toBeVisible();
  await person.goto(await invite('sam@team.example', 'member'));
  await button(person, 'Continue with single sign-on').click();
  await expect(button(person, 'Account: Sam Signon')).toBeVisible();

  await person.context().clearCookies();
  await person.goto(`${incidentUrl}#timeline`);
  await button(person, 'Continue with single sign-on').click();
  await expect(person).toHaveURL(`${incidentUrl}#timeline`);
  await person.close();
});

test('a link that is shown once survives a stray click and Escape', async () => {
  const link = await invite('ida@team.example', 'viewer');
  await admin.mouse.click(5, 5);
  admin.once('dialog', (question) => question.dismiss());
  await admin.keyboard.press('Escape');
  expect(await shownCode(admin)).toBe(link);
  await button(admin, 'Done').click();
});

test('an ended session is renewed in another tab, and what was typed is then saved', async () => {
  await viewer.goto(incidentUrl);
  await incidentReady(viewer);
  await button(viewer, 'Edit').click();
  await viewer.getByLabel('Notes').fill('Typed at length.');
  await viewer.context().clearCookies();
  await button(viewer, 'Save').click();
  const opened = viewer.waitForEvent('popup');
  await viewer.getByRole('dialog', { name: 'Your session has ended' }).getByRole('link', { name: 'Sign in' }).click();
  const tab = await opened;
  await expect(button(tab, 'Sign in')).toBeEnabled();
  await tab.getByLabel('E-mail').fill('vic@team.example');
  await tab.getByLabel('Password').fill(PASSWORD);
  await button(tab, 'Sign in').click();
  await tab.waitForURL('/');
  await tab.close();
  await button(viewer, 'Save').click();
  await expect(viewer.getByRole('note')).toHaveText('Typed at length.');
});

test('a share link is previewed, opened signed out, then revoked', async ({ browser }) => {
  await admin.goto(incidentUrl);
  await incidentReady(admin);
  await button(admin, 'Share').click();
  await button(admin, 'Preview a public link').click();
  await expect(admin.frameLocator('iframe').getByText('Preview: not public yet')).toBeVisible();
  await expectAccessible(admin);
  await button(admin, 'Make it public').click();
  const link = await admin.getByRole('list', { name: 'Public links' }).getByRole('link').innerText();
  await expectAccessible(admin);

  const vendor = await newPerson(browser);
  await vendor.goto(link);
  await expect(vendor.getByRole('main')).toContainText('example-project-001');
  await expect(vendor.getByRole('navigation', { name: 'Main' })).toHaveCount(0);
  await expectAccessible(vendor);
  await vendor.getByRole('link', { name: 'Raw log', exact: true }).click();
  await expect(vendor.getByRole('main')).toContainText('Terraform version');
  await expect(vendor.locator('body')).not.toContainText(/tidewater|Avery/);

  await button(admin, 'Revoke this link').click();
  await button(admin, 'Revoke').click();
  await expect(button(admin, 'Preview a public link')).toBeVisible();
  expect((await vendor.goto(link))?.status()).toBe(404);
  await vendor.close();

  await admin.goto('/admin/activity');
  await expect(admin.getByRole('list', { name: 'Activity' })).toContainText(
    /revoked a public link to sa-new-project.*made a public link to/,
  );
  await expectAccessible(admin);
});
