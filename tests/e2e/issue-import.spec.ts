import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { expectAccessible } from '../support/accessibility';
import { startGitHub } from '../support/github';
import { clipboardText, incidentReady, openHome } from '../support/pages';
import { labLog, startServer } from '../support/server';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("an issue's logs are chosen and imported, a cancelled one is not, and the reply can be copied", async ({
  page,
}) => {
  const github = await startGitHub();
  const server = await startServer({ env: github.env });
  try {
    const log = gunzipSync(labLog('run-operations-denied')).toString();
    const slow = github.addAttachment('slow.log', '');
    const download = new Promise<ServerResponse>((resolve) =>
      github.routes.set(slow.path, (_, response) => response.write(log, () => resolve(response))),
    );
    const { link } = github.addIssue(`Debug output: ${github.addGist({ 'debug.log': log }).link}`, [
      '```\nError: Invalid index\n```',
      `[slow.log](${slow.link}) ${github.url}/gist/octo/${'0'.repeat(32)}`,
    ]);
    await openHome(page, server.url);
    await page.getByText('GitHub link').click();
    await page.getByLabel('Link to a GitHub gist or issue').fill(link);
    const fetchList = () => page.getByRole('button', { name: 'Fetch and analyse' }).click();

    await fetchList();
    await page.getByRole('checkbox', { name: /slow\.log/ }).check();
    await page.getByRole('button', { name: 'Analyse 1 log' }).click();
    const dropped = once(await download, 'close');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await dropped;

    await fetchList();
    await expect(page.getByRole('checkbox', { name: /no such gist/ })).toBeDisabled();
    await page.getByRole('checkbox', { name: /debug\.log/ }).check();
    await page.getByRole('checkbox', { name: /Invalid index/ }).check();
    await page.getByRole('button', { name: 'Analyse 2 logs' }).click();
    const diagnoses = page.getByRole('link', { name: 'Open the diagnosis' });
    await expect(diagnoses).toHaveCount(2);
    await expectAccessible(page);
    expect((await (await page.request.get(`${server.url}/api/v1/incidents`)).json()).incidents).toHaveLength(2);

    await diagnoses.first().click();
    await incidentReady(page);
    await expect(page.getByRole('link', { name: 'Issue', exact: true })).toHaveAttribute('href', link);
    await page.getByRole('button', { name: 'Reply' }).click();
    await page.getByRole('button', { name: 'Copy the reply' }).click();
    await expect.poll(() => clipboardText(page)).toMatch(/b\/307707059.*roles\/run\.viewer/s);
    await expectAccessible(page);
  } finally {
    github.stop();
    await server.stop();
  }
});
